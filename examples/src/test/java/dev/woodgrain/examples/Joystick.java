package dev.woodgrain.examples;

import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;

/** What the players of all the joystick games do alike. */
final class Joystick {
    private static final int TEXT_COLOUR = 0x0E;

    private Joystick() {}

    /** Switches a game on, looks at its title for a while, and presses fire. */
    static Playthrough start(String name) {
        Playthrough game =
                Playthrough.of(Examples.game(name), Controller.JOYSTICK).play(30);
        return tap(game);
    }

    static Playthrough tap(Playthrough game) {
        return game.press(Control.P0_FIRE, 2).play(2);
    }

    /** Only the signs count: right and down are positive. */
    static Playthrough push(Playthrough game, int right, int down) {
        return game.hold(Control.P0_LEFT, right < 0)
                .hold(Control.P0_RIGHT, right > 0)
                .hold(Control.P0_UP, down < 0)
                .hold(Control.P0_DOWN, down > 0);
    }

    /** The words under the playfield. */
    static String message(Playthrough game) {
        return String.join(" ", new Sight(game).text(TEXT_COLOUR)).strip();
    }
}
