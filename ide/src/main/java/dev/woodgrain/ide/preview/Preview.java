package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.debug.Restart;
import dev.woodgrain.ide.dialog.Dialogs;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.files.VoxMemoryFile;
import dev.woodgrain.ide.play.Cartridge;
import dev.woodgrain.ide.play.Devices;
import dev.woodgrain.ide.play.Emulation;
import dev.woodgrain.ide.play.Hands;
import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.play.VoxWatch;
import dev.woodgrain.ide.settings.Settings;
import dev.woodgrain.ide.vox.Captions;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The game, playing beside the editor. Pause, sound and the switches belong to the console, so they outlast edits. */
public final class Preview implements AutoCloseable {
    private final Hands hands = new Hands();

    private final ObjectProperty<TvChoice> tv = new SimpleObjectProperty<>(TvChoice.AUTOMATIC);
    private final BooleanProperty paused;
    private final Feed feed;
    private final Emulation emulation;
    private final Playing playing;
    private final PlayerInput input;
    private final GamepadInput gamepads;
    private final Television television;
    private final VBox column;

    /** The last argument is handed the screenshots and recordings that the user wants saved. */
    public Preview(
            Document document,
            Actions actions,
            Settings settings,
            Dialogs dialogs,
            Devices devices,
            VoxMemoryFile voxMemory,
            BiConsumer<FileKind, byte[]> saver) {
        paused = document.inspection().paused();
        KeyMap keys = new KeyMap(settings);
        feed = new Feed(() -> dialogs.mention(Words.of("preview.no-sound")));
        VoxWatch vox = new VoxWatch(voxMemory, fault -> Platform.runLater(() -> dialogs.mention(fault.getMessage())));
        emulation = new Emulation(hands, vox, devices.sound(), feed);
        BooleanProperty voxOffered = settings.flag("preview.atarivox", true);
        voxOffered.subscribe(emulation::setAtariVoxOffered);
        actions.toggle(Action.ATARIVOX, voxOffered);
        Debugging debugging = new Debugging(document, emulation, feed);
        debugging.handle(actions, dialogs, saver);
        playing = new Playing(document);
        input = new PlayerInput(hands, keys);
        gamepads = new GamepadInput(devices.gamepads(), input, dialogs);
        television = television();
        BooleanProperty afresh = settings.flag("preview.start-afresh", false);
        actions.toggle(Action.START_AFRESH, afresh);
        input.suit(Optional.empty());
        playing.cartridge()
                .subscribe((before, now) -> change(
                        before,
                        now,
                        afresh.get() || document.inspection().editsRestart().get()));
        tv.subscribe(this::switchOn);
        voxOffered.subscribe(this::switchOn);

        DoubleProperty volume = settings.number("preview.volume", 0.7);
        Captures captures = new Captures(feed, actions, dialogs, saver);
        handleConsole(actions, settings, volume);
        actions.handle(Action.CHOOSE_KEYS, () -> KeysDialog.show(keys, dialogs));
        FullScreen fullScreen = new FullScreen(this::television, actions);
        actions.handle(
                Action.FULL_SCREEN,
                () -> fullScreen.toggle(television.getScene().getWindow()));

        television.caption(captures.caption(), "recording", "mdi2r-record", Pos.BOTTOM_LEFT);
        television.lay(ejectButton(), Pos.TOP_LEFT);
        layGuides(actions);
        Region ribs = new Region();
        ribs.getStyleClass().add("ribs");
        VBox.setVgrow(ribs, Priority.ALWAYS);
        column = new VBox(
                new Cabinet(
                        television, new TimelineBar(feed.picture(), actions, debugging::goToFrame), actions, volume),
                new Captions(document, feed.picture()),
                new HowToPlay(keys, input, television),
                new SwitchPanel(hands, () -> actions.run(Action.RESTART)),
                ribs,
                new Meters(document.inspection()));
        column.getStyleClass().add("preview");
    }

    public Region node() {
        return column;
    }

    public ObservableValue<Optional<Picture>> picture() {
        return feed.picture();
    }

    public ObjectProperty<Plug> plug() {
        return input.plug();
    }

    public ObjectProperty<TvChoice> tv() {
        return tv;
    }

    /** Holds the game while something covers the preview. */
    public void holdWhile(ObservableValue<Boolean> covered) {
        covered.subscribe(emulation::setUnseen);
    }

    /** Plays any ROM in place of the document's game, until it is ejected or the document is edited. */
    public void play(Path romFile) throws FileFault {
        try {
            playing.insertGuest(String.valueOf(romFile.getFileName()), Cartridge.of(GameFiles.readBytes(romFile)));
        } catch (UnknownCartridgeException e) {
            throw new FileFault(romFile, String.valueOf(e.getMessage()));
        }
        paused.set(false);
        television.requestFocus();
    }

    /** Calls back when the user presses Escape, to leave the game. */
    public void onEscape(Runnable leave) {
        television.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.ESCAPE) {
                leave.run();
                event.consume();
            }
        });
    }

    @Override
    public void close() {
        gamepads.stop();
        emulation.close();
    }

    private void change(Optional<Cartridge> before, Optional<Cartridge> now, boolean afresh) {
        if (now.filter(next -> before.filter(next::playsLike).isPresent()).isEmpty()) {
            input.suit(now);
        }
        now.map(tv.get()::tune).ifPresentOrElse(next -> emulation.update(next, afresh), this::switchOn);
    }

    private void layGuides(Actions actions) {
        BooleanProperty shown = new SimpleBooleanProperty();
        actions.toggle(Action.GUIDES, shown);
        Guides guides = new Guides(feed.picture(), television, shown);
        television.cover(guides);
        television.caption(guides.pointedAt(), "pointed-at", "mdi2c-crosshairs", Pos.BOTTOM_RIGHT);
    }

    private void switchOn() {
        emulation.insert(playing.cartridge().getValue().map(tv.get()::tune));
    }

    private void handleConsole(Actions actions, Settings settings, DoubleProperty volume) {
        BooleanProperty muted = settings.flag("preview.muted", false);
        BooleanProperty blended = settings.flag("preview.blended", true);
        // The ear hears the square of the slider's travel as an even rise.
        Runnable setVolume = () -> emulation.setVolume(muted.get() ? 0 : Math.min(1, volume.get() * volume.get()));
        muted.subscribe(now -> setVolume.run());
        volume.subscribe(now -> setVolume.run());

        blended.subscribe(emulation::setBlended);
        actions.toggle(Action.PAUSE, paused);
        actions.toggle(Action.MUTE, muted);
        actions.toggle(Action.BLEND, blended);

        actions.handle(Action.RESTART, this::switchOn);
        actions.handle(Action.PLAY, () -> {
            paused.set(false);
            television.requestFocus();
        });
    }

    private Television television() {
        Television set = new Television(feed.picture(), input);
        set.caption(
                Bindings.createStringBinding(this::staleness, playing.broken(), playing.cartridge()),
                "out-of-date",
                "mdi2h-history",
                Pos.TOP_LEFT);
        set.caption(
                Bindings.createStringBinding(this::pause, paused, feed.picture()),
                "paused",
                "mdi2p-pause",
                Pos.TOP_RIGHT);
        set.caption(feed.picture().map(Preview::restartReason), "restarted", "mdi2r-restart", Pos.BOTTOM_CENTER);
        return set;
    }

    private static String restartReason(Optional<Picture> picture) {
        return picture.filter(shown -> shown.trouble().isEmpty())
                .flatMap(shown -> shown.status().restart())
                .map(Restart::sentence)
                .orElse("");
    }

    private String staleness() {
        if (!playing.broken().getValue() || !playing.guestName().get().isEmpty()) {
            return "";
        }
        return Words.of(playing.cartridge().getValue().isPresent() ? "preview.out-of-date" : "preview.nothing-yet");
    }

    private String pause() {
        long frame = feed.picture().getValue().map(Picture::frameNumber).orElse(0L);
        return paused.get() ? Words.of("preview.paused", frame) : "";
    }

    private Node ejectButton() {
        Button eject = new Button("", new FontIcon("mdi2e-eject"));
        eject.setId("eject");
        eject.setMnemonicParsing(false);
        eject.getStyleClass().setAll("caption");
        eject.textProperty().bind(playing.guestName().map(name -> Words.of("preview.eject", name)));
        eject.visibleProperty().bind(playing.guestName().isNotEmpty());
        eject.setOnAction(event -> playing.ejectGuest());
        return eject;
    }
}
