package dev.woodgrain.ide.form;

import java.util.function.LongConsumer;
import javafx.animation.AnimationTimer;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/** Beats once in each television frame, for as long as a node is in a window that shows. */
public final class Heartbeat extends AnimationTimer {
    private static final long NANOSECONDS_IN_A_FRAME = 1_000_000_000 / 60;

    private final LongConsumer onBeat;
    private long lastFrame;

    private Heartbeat(LongConsumer onBeat) {
        this.onBeat = onBeat;
    }

    /** The listener is given the frame's number, counted from any time. */
    public static void install(Node node, LongConsumer onBeat) {
        Heartbeat heart = new Heartbeat(onBeat);
        node.sceneProperty()
                .flatMap(Scene::windowProperty)
                .flatMap(Window::showingProperty)
                .orElse(false)
                .subscribe(shows -> {
                    if (shows) {
                        heart.start();
                    } else {
                        heart.stop();
                    }
                });
    }

    @Override
    public void handle(long now) {
        if (now / NANOSECONDS_IN_A_FRAME != lastFrame) {
            lastFrame = now / NANOSECONDS_IN_A_FRAME;
            onBeat.accept(lastFrame);
        }
    }
}
