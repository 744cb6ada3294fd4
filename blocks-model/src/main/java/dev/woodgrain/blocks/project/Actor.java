package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/**
 * A sprite in a scene. Its place is where it is seen, and so is the same on either kernel.
 *
 * @param x of its left edge, among the 160 pixels of a line
 * @param y of its top, in scanlines below the top of the playfield
 * @param size for a player the console's code for copies and width, and for the others a width in pixels
 * @param height of a missile or the ball, in scanlines
 */
public record Actor(
        Part part,
        int x,
        int y,
        boolean hidden,
        OptionalInt colour,
        OptionalInt size,
        Optional<Id> animation,
        boolean paused,
        boolean flipped,
        int height) {
    public static final int SCREEN_WIDTH = 160;
    public static final int MOST_LINES = 255;
    public static final int USUAL_HEIGHT = 4;
    public static final int LAST_SIZE_CODE = 7;
    public static final List<Integer> SHOT_WIDTHS = List.of(1, 2, 4, 8);

    /** Which of the console's sprites it is. Project files keep the constants' names. */
    public enum Part {
        PLAYER_0,
        PLAYER_1,
        PLAYER_2,
        PLAYER_3,
        PLAYER_4,
        PLAYER_5,
        PLAYER_6,
        PLAYER_7,
        PLAYER_8,
        PLAYER_9,
        MISSILE_0,
        MISSILE_1,
        BALL;

        public boolean isPlayer() {
            return compareTo(PLAYER_9) <= 0;
        }

        public boolean existsOn(Kernel kernel) {
            return kernel == Kernel.DPC_PLUS || !isPlayer() || compareTo(PLAYER_1) <= 0;
        }
    }

    /** An actor that is being changed. */
    public static final class Draft {
        public Part part;
        public int x;
        public int y;
        public boolean hidden;
        public OptionalInt colour;
        public OptionalInt size;
        public Optional<Id> animation;
        public boolean paused;
        public boolean flipped;
        public int height;

        private Draft(Actor from) {
            part = from.part;
            x = from.x;
            y = from.y;
            hidden = from.hidden;
            colour = from.colour;
            size = from.size;
            animation = from.animation;
            paused = from.paused;
            flipped = from.flipped;
            height = from.height;
        }

        private Actor finish() {
            return new Actor(part, x, y, hidden, colour, size, animation, paused, flipped, height);
        }
    }

    /** One that says nothing of its look. */
    public static Actor at(Part part, int x, int y) {
        return new Actor(
                part,
                x,
                y,
                false,
                OptionalInt.empty(),
                OptionalInt.empty(),
                Optional.empty(),
                false,
                false,
                USUAL_HEIGHT);
    }

    /** A changed copy: {@code actor.with(draft -> draft.hidden = true)}. */
    public Actor with(Consumer<Draft> change) {
        Draft draft = new Draft(this);
        change.accept(draft);
        return draft.finish();
    }

    public Actor moved(int right, int down) {
        return with(draft -> {
            draft.x += right;
            draft.y += down;
        });
    }
}
