package dev.woodgrain.ide.debug;

import java.util.Set;

/**
 * Where the user wants the game to stop, and which of the costlier things a {@link Sight} is to hold.
 *
 * @param guards the game stops whenever one of these changes
 */
public record Interests(Set<Source> breakpoints, Set<Watched.Key> guards, boolean heat, boolean chips) {
    public static final Interests NONE = new Interests(Set.of(), Set.of(), false, false);
}
