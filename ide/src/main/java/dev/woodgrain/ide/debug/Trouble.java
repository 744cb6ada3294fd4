package dev.woodgrain.ide.debug;

import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Locale;

/**
 * Something that a game does wrong.
 *
 * @param culprits what is to blame, the most to blame first
 * @param frame the one to rewind to
 * @param detail how many scanlines an overrun took; which variable the stack met; why the processor stopped
 */
public record Trouble(Kind kind, List<Source> culprits, long frame, String detail) {
    /** What has gone wrong. */
    public enum Kind {
        OVERRUN,
        STACK_COLLISION,
        HANG,
        CRASH
    }

    /** What it is, in a few words. */
    public String headline() {
        return Words.of("headline." + kind.name().toLowerCase(Locale.ROOT).replace('_', '-'), detail);
    }

    /** What it is and what would help, in whole sentences that do not name the culprits. */
    public String sentences() {
        return Words.of("trouble." + kind.name().toLowerCase(Locale.ROOT).replace('_', '-'), detail);
    }
}
