package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.play.Emulation;
import dev.woodgrain.ide.play.Picture;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Consumer;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/** Carries pictures from the emulator's thread to the window's. A busy window skips to the newest. */
final class Feed implements Emulation.Viewer {
    private final ObjectProperty<Optional<Picture>> picture = new SimpleObjectProperty<>(Optional.empty());
    private final AtomicBoolean onItsWay = new AtomicBoolean();
    private final Runnable onSilence;
    private Consumer<Boolean> onPause = paused -> {};
    private volatile Optional<Picture> newest = Optional.empty();
    private volatile Consumer<Picture> tap = each -> {};

    Feed(Runnable onSilence) {
        this.onSilence = onSilence;
    }

    ObservableValue<Optional<Picture>> picture() {
        return picture;
    }

    void onPause(Consumer<Boolean> listener) {
        onPause = listener;
    }

    /** Hands every picture to a recorder, on the emulator's thread. */
    void tap(Consumer<Picture> recorder) {
        tap = recorder;
    }

    @Override
    public void show(Optional<Picture> next) {
        newest = next;
        next.ifPresent(tap);
        if (!onItsWay.getAndSet(true)) {
            Platform.runLater(() -> {
                onItsWay.set(false);
                picture.set(newest);
            });
        }
    }

    @Override
    public void setPaused(boolean isPaused) {
        Platform.runLater(() -> onPause.accept(isPaused));
    }

    @Override
    public void foundNoSoundDevice() {
        Platform.runLater(onSilence);
    }
}
