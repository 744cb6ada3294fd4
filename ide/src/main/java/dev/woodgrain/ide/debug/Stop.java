package dev.woodgrain.ide.debug;

import java.util.List;
import java.util.Optional;

/**
 * Why and where a game has stopped within a frame.
 *
 * @param calls the block or line, and then each call that led there, the innermost first
 * @param variable the one that has changed or been set, if that is the reason
 */
public record Stop(Reason reason, List<Source> calls, Optional<Watched> variable) {
    /** For the first three the block is about to run; for the others it has just written the variable. */
    public enum Reason {
        BREAKPOINT,
        STEP,
        TROUBLE,
        CHANGE,
        LAST_SET
    }

    public Source source() {
        return calls.get(0);
    }

    /** The innermost of the calls that is the user's own. */
    public Optional<Source> place() {
        return calls.stream()
                .filter(call -> !(call instanceof Source.OfFeature))
                .findFirst();
    }
}
