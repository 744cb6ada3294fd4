package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;

/** One of the TIA's collision latches: a bit of a register, and the two things that it watches. */
public record Latch(String register, ScreenObject first, ScreenObject second, int mask) {
    private static final int BIT_7 = 0x80;
    private static final int BIT_6 = 0x40;

    private static final List<Latch> ALL = List.of(
            new Latch("CXM0P", ScreenObject.MISSILE0, ScreenObject.PLAYER1, BIT_7),
            new Latch("CXM0P", ScreenObject.MISSILE0, ScreenObject.PLAYER0, BIT_6),
            new Latch("CXM1P", ScreenObject.MISSILE1, ScreenObject.PLAYER0, BIT_7),
            new Latch("CXM1P", ScreenObject.MISSILE1, ScreenObject.PLAYER1, BIT_6),
            new Latch("CXP0FB", ScreenObject.PLAYER0, ScreenObject.PLAYFIELD, BIT_7),
            new Latch("CXP0FB", ScreenObject.PLAYER0, ScreenObject.BALL, BIT_6),
            new Latch("CXP1FB", ScreenObject.PLAYER1, ScreenObject.PLAYFIELD, BIT_7),
            new Latch("CXP1FB", ScreenObject.PLAYER1, ScreenObject.BALL, BIT_6),
            new Latch("CXM0FB", ScreenObject.MISSILE0, ScreenObject.PLAYFIELD, BIT_7),
            new Latch("CXM0FB", ScreenObject.MISSILE0, ScreenObject.BALL, BIT_6),
            new Latch("CXM1FB", ScreenObject.MISSILE1, ScreenObject.PLAYFIELD, BIT_7),
            new Latch("CXM1FB", ScreenObject.MISSILE1, ScreenObject.BALL, BIT_6),
            new Latch("CXBLPF", ScreenObject.BALL, ScreenObject.PLAYFIELD, BIT_7),
            new Latch("CXPPMM", ScreenObject.PLAYER0, ScreenObject.PLAYER1, BIT_7),
            new Latch("CXPPMM", ScreenObject.MISSILE0, ScreenObject.MISSILE1, BIT_6));

    public static Optional<Latch> between(ScreenObject one, ScreenObject other) {
        return ALL.stream()
                .filter(latch -> EnumSet.of(one, other).equals(EnumSet.of(latch.first, latch.second)))
                .findFirst();
    }

    /** The latch that text such as {@code collision(player1,playfield)} names. */
    static Optional<Latch> spelt(String text) {
        return ALL.stream()
                .filter(latch -> text.equals(spelling(latch.first, latch.second))
                        || text.equals(spelling(latch.second, latch.first)))
                .findFirst();
    }

    private static String spelling(ScreenObject one, ScreenObject other) {
        return "collision(" + one.keyword() + "," + other.keyword() + ")";
    }
}
