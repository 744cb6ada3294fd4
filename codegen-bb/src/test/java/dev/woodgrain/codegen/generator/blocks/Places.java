package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import java.awt.Point;

/** Where sprites are, for the tests that move them. */
final class Places {
    /** A playfield with a wall on every side. */
    static final String ROOM = "X".repeat(32) + "\n" + ("X" + ".".repeat(30) + "X\n").repeat(9) + "X".repeat(32);

    private static final int FIRST_DPC_PLUS_LINE = 36;

    private Places() {}

    static Point placeOf(Playthrough game, Sprite sprite) {
        return new Point(game.xOf(sprite), game.yOf(sprite));
    }

    /** How far the sprite goes in the next frames. */
    static Point travel(Playthrough game, Sprite sprite, int frames) {
        Point from = placeOf(game, sprite);
        Point to = placeOf(game.play(frames), sprite);
        return new Point(to.x - from.x, to.y - from.y);
    }

    /** On the standard kernel, a player's x counts from 1. */
    static int leftOfPlayer(Rig rig, int x) {
        return rig.isDpcPlus() ? x : x - 1;
    }

    static int topLineOfPlayer(Rig rig, int y, int rows) {
        return rig.isDpcPlus() ? FIRST_DPC_PLUS_LINE + y : Playthrough.lineOf(y - rows);
    }

    /** Of the playfield, in steps of y. */
    static int rowHeight(Rig rig) {
        return rig.isDpcPlus() ? 16 : 8;
    }
}
