package dev.woodgrain.ide.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/**
 * The inside of a game at one moment. It never changes, so any thread may read it.
 *
 * @param samples the last few seconds, the oldest first; each has a value for each of the readings
 * @param running the top blocks of the stacks that have just run
 * @param cost that of the last frame or, during play, of the busiest since the last sight
 * @param isLate whether that frame took too long
 * @param trouble what last went wrong in this play
 */
public record Sight(
        GameMap map,
        Optional<Stop> stop,
        List<Reading> readings,
        List<List<Integer>> samples,
        Set<Source> running,
        FrameCost cost,
        boolean isLate,
        Map<Source, Heat.Cost> heat,
        Optional<Trouble> trouble,
        Optional<Chips> chips,
        Search search) {
    public static final int MOST_SAMPLES = 60;

    /** One value, or one for each item of a list. */
    public record Reading(Watched variable, List<Integer> values) {}

    /** How the last look back through the play stands. */
    public enum Search {
        NONE,
        UNDER_WAY,
        NEVER_SET,
        NO_EARLIER_BLOCK
    }

    /** Empty if the game does not use the variable. */
    public Optional<Reading> readingOf(Source variable) {
        return readings.stream()
                .filter(reading -> reading.variable().source().equals(variable))
                .findFirst();
    }
}
