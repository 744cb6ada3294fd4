package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.play.Film;
import dev.woodgrain.ide.play.Photo;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.value.ObservableValue;

/** Saves the picture as a PNG, and a stretch of play as an animated GIF. */
final class Captures {
    private final BooleanProperty recording = new SimpleBooleanProperty();
    private final Feed feed;
    private final Prompts prompts;
    private final BiConsumer<FileKind, byte[]> saver;
    private Film film = new Film();

    Captures(Feed feed, Actions actions, Prompts prompts, BiConsumer<FileKind, byte[]> saver) {
        this.feed = feed;
        this.prompts = prompts;
        this.saver = saver;
        actions.handle(
                Action.SCREENSHOT,
                feed.picture().map(Optional::isPresent),
                () -> feed.picture().getValue().ifPresent(picture -> saver.accept(FileKind.PNG, Photo.png(picture))));
        actions.toggle(Action.RECORD, recording);
        recording.addListener((observed, was, is) -> {
            if (is) {
                start();
            } else {
                finish();
            }
        });
    }

    ObservableValue<String> caption() {
        return recording.map(is -> is ? Words.of("preview.recording", Film.MOST_SECONDS) : "");
    }

    private void start() {
        Film started = new Film();
        film = started;
        feed.tap(picture -> {
            if (!started.add(picture)) {
                Platform.runLater(() -> recording.set(false));
            }
        });
    }

    private void finish() {
        feed.tap(picture -> {});
        Film finished = film;
        film = new Film();
        if (finished.isEmpty()) {
            return;
        }
        prompts.mention(Words.of("preview.developing"));
        Thread darkroom = new Thread(
                () -> {
                    byte[] gif = finished.gif();
                    Platform.runLater(() -> saver.accept(FileKind.GIF, gif));
                },
                "darkroom");
        darkroom.setDaemon(true);
        darkroom.start();
    }
}
