package dev.woodgrain.examples;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import java.util.Comparator;
import java.util.stream.IntStream;

/** A scripted player of Catch the Coin. */
final class CoinCatcher {
    /** In the order of the game's numbers for them. */
    enum Kind {
        BRONZE,
        GOLD,
        DIAMOND,
        BOMB,
        HEART,
        STAR,
        CLOCK
    }

    static final int ITEMS = 3;
    private static final int LONGEST_FALL = 600;
    private static final int BASKET_OFFSET = 4;
    private static final int SAFE_GAP = 30;
    private static final int MIDDLE = 76;

    private final Playthrough game;
    private final Controller controller;

    CoinCatcher(Controller controller) {
        this.controller = controller;
        game = Playthrough.of(Examples.game("catch-the-coin"), controller);
        if (controller == Controller.PADDLES) {
            game.turnPaddle(0, 300);
        }
        game.play(3);
    }

    Playthrough game() {
        return game;
    }

    CoinCatcher pressButton() {
        game.press(controller == Controller.PADDLES ? Control.PADDLE0_FIRE : Control.P0_FIRE, 2)
                .play(2);
        return this;
    }

    /** Turns the next item into this kind, so that a test need not wait for a rare one, and catches it. */
    CoinCatcher take(Kind kind) {
        game.poke("item kind", next(), kind.ordinal());
        return meetNext(true);
    }

    CoinCatcher miss(Kind kind) {
        game.poke("item kind", next(), kind.ordinal());
        return meetNext(false);
    }

    Kind nextKind() {
        return Kind.values()[game.item("item kind", next())];
    }

    /** Plays until the lowest item has been caught or has gone by, and its points are paid. */
    CoinCatcher meetNext(boolean wanted) {
        int item = next();
        int x = game.item("item x", item) - BASKET_OFFSET;
        int target = wanted ? x : x + (x < MIDDLE ? SAFE_GAP : -SAFE_GAP);
        game.playUntil("the item has landed", LONGEST_FALL, () -> {
            steerTo(target);
            return next() != item || game.variable("lives") == 0;
        });
        game.hold(Control.P0_LEFT, false).hold(Control.P0_RIGHT, false).play(2);
        return this;
    }

    /** An item that waits above the screen has a y below 0. */
    int heightOf(int item) {
        return (byte) game.item("item y", item);
    }

    private int next() {
        return IntStream.range(0, ITEMS)
                .boxed()
                .max(Comparator.comparingInt(this::heightOf))
                .orElseThrow();
    }

    private void steerTo(int x) {
        if (controller == Controller.PADDLES) {
            game.turnPaddle(0, 540 - x * 3);
        } else {
            int gap = x - game.xOf(Sprite.PLAYER_0);
            game.hold(Control.P0_LEFT, gap < -2).hold(Control.P0_RIGHT, gap > 2);
        }
    }
}
