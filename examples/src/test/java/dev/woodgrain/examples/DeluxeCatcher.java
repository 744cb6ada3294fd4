package dev.woodgrain.examples;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Vox;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.examples.CoinCatcher.Kind;

/** A scripted player of Catch the Coin Deluxe. */
final class DeluxeCatcher {
    static final int ITEMS = 6;
    static final int LOWEST = ITEMS - 1;

    private static final int LONGEST_FALL = 600;
    private static final int BASKET_OFFSET = 4;
    private static final int SAFE_GAP = 30;
    private static final int MIDDLE = 76;
    private static final int GETTING_READY = 40;

    private final Playthrough game;

    /** Switches on, and stays at the title. */
    DeluxeCatcher(Vox vox) {
        game = Playthrough.of(Examples.game("catch-the-coin-deluxe"), Controller.JOYSTICK, vox::attachTo)
                .play(30);
    }

    Playthrough game() {
        return game;
    }

    DeluxeCatcher pressButton() {
        game.press(Control.P0_FIRE, 2).play(GETTING_READY);
        return this;
    }

    DeluxeCatcher take(Kind kind) {
        return meet(kind, true);
    }

    DeluxeCatcher miss(Kind kind) {
        return meet(kind, false);
    }

    Kind nextKind() {
        return Kind.values()[game.item("item kind", LOWEST)];
    }

    /** Plays until the lowest item has gone, and a new one is at the top. */
    DeluxeCatcher meet(Kind kind, boolean wanted) {
        return reach(kind, wanted).finishTheChores();
    }

    /** Turns the lowest item into this kind, moves it into the basket's reach or out of it, and waits for it. */
    DeluxeCatcher reach(Kind kind, boolean wanted) {
        int basket = game.xOf(Sprite.PLAYER_0) + BASKET_OFFSET;
        game.poke("item kind", LOWEST, kind.ordinal());
        game.poke("item x", LOWEST, wanted ? basket : basket + (basket < MIDDLE ? SAFE_GAP : -SAFE_GAP));
        return land(() -> {});
    }

    /** Steers for the lowest item as it is, with the joystick. */
    DeluxeCatcher chase() {
        return land(() -> {
                    int gap = game.item("item x", LOWEST) - BASKET_OFFSET - game.xOf(Sprite.PLAYER_0);
                    game.hold(Control.P0_LEFT, gap < -2).hold(Control.P0_RIGHT, gap > 2);
                })
                .finishTheChores();
    }

    DeluxeCatcher finishTheChores() {
        game.playUntil(
                "the chores are done", LONGEST_FALL, () -> game.variable("chore") == 0 || game.variable("lives") == 0);
        return this;
    }

    private DeluxeCatcher land(Runnable eachFrame) {
        game.playUntil("the item has landed", LONGEST_FALL, () -> {
            eachFrame.run();
            return game.variable("chore") > 0;
        });
        game.hold(Control.P0_LEFT, false).hold(Control.P0_RIGHT, false);
        return this;
    }
}
