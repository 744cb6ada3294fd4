package dev.woodgrain.ide.document;

import dev.woodgrain.ide.debug.Source;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * What the running game marks on blocks, or on the lines of a program.
 *
 * @param breakpoints with whether the game can stop there
 * @param running the top blocks of stacks
 * @param heat in cycles a frame
 */
public record Highlights(
        Map<Source, Boolean> breakpoints, Set<Source> running, Optional<Source> stoppedAt, Map<Source, Integer> heat) {
    /** Half of what a frame has for the game. */
    private static final double HOTTEST = 1300;

    /** From 0 to 1, on a scale that tells small costs apart too. */
    public static double warmthOf(int cycles) {
        return Math.min(1, Math.sqrt(cycles / HOTTEST));
    }
}
