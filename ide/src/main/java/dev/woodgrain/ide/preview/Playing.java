package dev.woodgrain.ide.preview;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.document.Built;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.play.Cartridge;
import java.util.Optional;
import java.util.regex.Pattern;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/**
 * Decides which cartridge is in the console: the document's last good build, or a guest. That is the trial of an asset
 * or, until the next edit, a ROM that the user has opened.
 */
final class Playing {
    private static final Pattern MAY_BE_PAL = Pattern.compile("(?i)\\bset\\s+tv\\s+pal");

    private final ObjectProperty<Optional<Cartridge>> cartridge = new SimpleObjectProperty<>(Optional.empty());

    private final BooleanProperty broken = new SimpleBooleanProperty();
    private final StringProperty guestName = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Trial>> trial;
    private final Document document;
    private Optional<Cartridge> lastGood = Optional.empty();

    Playing(Document document) {
        this.document = document;
        trial = document.trial();
        document.latestBuild().subscribe(built -> built.ifPresentOrElse(this::take, this::forget));
        document.game().addListener((observed, before, now) -> {
            if (trial.get().isEmpty()) {
                ejectGuest();
            }
        });
        trial.subscribe((before, now) -> now.ifPresentOrElse(this::tryOut, this::ejectGuest));
    }

    /** That of the document has a map, and changes with it even if the ROM does not. */
    ObservableValue<Optional<Cartridge>> cartridge() {
        return cartridge;
    }

    /** Whether the latest build failed. */
    ObservableValue<Boolean> broken() {
        return broken;
    }

    /** Empty unless a guest is playing. */
    StringProperty guestName() {
        return guestName;
    }

    void insertGuest(String name, Cartridge guest) {
        guestName.set(name);
        cartridge.set(Optional.of(guest));
    }

    void ejectGuest() {
        trial.set(Optional.empty());
        guestName.set("");
        cartridge.set(lastGood);
    }

    private void take(Built latest) {
        Build build = latest.build();
        broken.set(build.rom().isEmpty());
        build.rom().ifPresent(rom -> {
            Cartridge built = cartridgeOf(latest.game(), build, rom);
            boolean isSame = lastGood.filter(built::playsLike)
                    .flatMap(Cartridge::map)
                    .filter(map -> map.game().equals(latest.game()))
                    .isPresent();
            if (!isSame) {
                lastGood = latest.map().map(built::mappedBy);
                document.inspection().map().set(latest.map());
            }
            if (guestName.get().isEmpty()) {
                cartridge.set(lastGood);
            }
        });
    }

    private void tryOut(Trial tried) {
        tried.build()
                .rom()
                .ifPresent(rom ->
                        insertGuest(tried.name(), cartridgeOf(document.game().getValue(), tried.build(), rom)));
    }

    private static Cartridge cartridgeOf(Game game, Build build, byte[] rom) {
        if (game instanceof Game.Blocks blocks) {
            Project project = blocks.project();
            Tv tv = Tv.valueOf(project.options().builtFor().name());
            return new Cartridge(rom, Optional.of(tv), build.readsPaddles(), blocks.controllers());
        }
        // Naming the standard spares the console the trial frames that would delay every edit.
        Optional<Tv> tv = MAY_BE_PAL.matcher(build.basic()).find() ? Optional.empty() : Optional.of(Tv.NTSC);
        return new Cartridge(rom, tv, build.readsPaddles());
    }

    private void forget() {
        lastGood = Optional.empty();
        broken.set(false);
        document.inspection().map().set(Optional.empty());
        ejectGuest();
    }
}
