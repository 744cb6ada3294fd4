package dev.woodgrain.ide.preview;

import dev.woodgrain.codegen.Budget;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.document.Built;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Trial;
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
    private final ObjectProperty<Optional<Budget>> budget = new SimpleObjectProperty<>(Optional.empty());
    private final BooleanProperty broken = new SimpleBooleanProperty();
    private final StringProperty guestName = new SimpleStringProperty("");
    private final ObjectProperty<Optional<Trial>> trial;
    private Optional<Cartridge> lastGood = Optional.empty();

    Playing(Document document) {
        trial = document.trial();
        document.latestBuild().subscribe(built -> built.map(Built::build).ifPresentOrElse(this::take, this::forget));
        document.game().addListener((observed, before, now) -> {
            if (trial.get().isEmpty()) {
                ejectGuest();
            }
        });
        trial.subscribe((before, now) -> now.ifPresentOrElse(this::tryOut, this::ejectGuest));
    }

    /** Changes only when the ROM does, so that moving a stack about does not restart the game. */
    ObservableValue<Optional<Cartridge>> cartridge() {
        return cartridge;
    }

    ObservableValue<Optional<Budget>> budget() {
        return budget;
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

    private void take(Build build) {
        broken.set(build.rom().isEmpty());
        build.rom().ifPresent(rom -> {
            Cartridge built = cartridgeOf(build, rom);
            if (lastGood.filter(built::hasSameRomAs).isEmpty()) {
                lastGood = Optional.of(built);
            }
            budget.set(build.budget());
            if (guestName.get().isEmpty()) {
                cartridge.set(lastGood);
            }
        });
    }

    private void tryOut(Trial tried) {
        tried.build().rom().ifPresent(rom -> insertGuest(tried.name(), cartridgeOf(tried.build(), rom)));
    }

    private static Cartridge cartridgeOf(Build build, byte[] rom) {
        // Naming the standard spares the console the trial frames that would delay every edit.
        Optional<Tv> tv = MAY_BE_PAL.matcher(build.basic()).find() ? Optional.empty() : Optional.of(Tv.NTSC);
        return new Cartridge(rom, tv, build.readsPaddles());
    }

    private void forget() {
        lastGood = Optional.empty();
        broken.set(false);
        budget.set(Optional.empty());
        ejectGuest();
    }
}
