package dev.woodgrain.ide.sound;

import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.document.SideBuilder;
import dev.woodgrain.ide.play.Recital;
import dev.woodgrain.ide.play.SamplePlayer;
import dev.woodgrain.ide.tab.TabPlace;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;

/** Lets the user hear what a tab shows. It falls silent when the user turns to another tab or asset. */
public final class Listening {
    public static final int NOTHING_PLAYS = -1;

    private final TabPlace place;
    private final SideBuilder builder;
    private final SamplePlayer player;
    private final IntegerProperty frame = new SimpleIntegerProperty(NOTHING_PLAYS);
    private final AnimationTimer timer = new AnimationTimer() {
        @Override
        public void handle(long now) {
            follow.run();
        }
    };
    private Runnable follow = () -> {};

    public Listening(Editing<?> editing) {
        place = editing.place();
        builder = new SideBuilder(place.document());
        player = new SamplePlayer(place.shared().devices().sound());
        place.showing().subscribe(this::stop);
        editing.onSwitch(this::stop);
    }

    /** The frame that is being heard, counted from 0, or {@link #NOTHING_PLAYS}. */
    public ObservableValue<Integer> frame() {
        return frame.map(Number::intValue);
    }

    public boolean isPlaying() {
        return frame.get() != NOTHING_PLAYS;
    }

    public void play(Recital recital) {
        play(recital, 0);
    }

    public void play(Recital recital, int firstFrame) {
        withRom(recital, builder, place, rom -> {
            player.play(recital.samples(rom, firstFrame));
            follow = () -> follow(recital, firstFrame);
            timer.start();
        });
    }

    public void stop() {
        builder.cancel();
        player.stop();
        timer.stop();
        frame.set(NOTHING_PLAYS);
    }

    /** Calls back once the game has been built, or tells the user why it cannot be. */
    static void withRom(Recital recital, SideBuilder builder, TabPlace place, Consumer<byte[]> use) {
        builder.build(recital.game(), build -> {
            build.rom().ifPresent(use);
            Problem.firstErrorOf(build)
                    .map(Problem::message)
                    .ifPresent(place.shared().dialogs()::mention);
        });
    }

    private void follow(Recital recital, int firstFrame) {
        if (player.isPlaying()) {
            int heard = firstFrame + (int) (player.seconds() * recital.framesASecond());
            frame.set(recital.loops() ? heard % recital.frames() : Math.min(heard, recital.frames() - 1));
        } else {
            timer.stop();
            frame.set(NOTHING_PLAYS);
        }
    }
}
