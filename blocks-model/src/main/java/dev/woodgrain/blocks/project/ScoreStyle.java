package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.OptionalInt;

/**
 * How the score looks. A project keeps one among its assets once it differs from the usual.
 *
 * @param places how many digits are shown, counted from the right
 * @param padding blank lines above the digits
 * @param aboveText whether a message goes below the score even in a font that is not squished
 */
public record ScoreStyle(
        Id id, ScoreDigits digits, int places, int padding, Colours colours, Bars bars, boolean aboveText)
        implements Asset {
    public static final int FEWEST_PLACES = 5;
    public static final int MOST_PLACES = 6;
    public static final int MOST_PADDING = 2;
    public static final ScoreStyle USUAL =
            new ScoreStyle(new Id("score-style"), ScoreDigits.USUAL, MOST_PLACES, 0, Colours.USUAL, Bars.NONE, false);

    /**
     * The colours at power on.
     *
     * @param background none if it follows the screen's
     * @param shaded whether the digits grow darker towards the bottom
     * @param lines a colour for each of the eight lines, top first, in place of the one colour; or none
     */
    public record Colours(int digits, OptionalInt background, boolean shaded, List<Integer> lines) {
        public static final int LINES = 8;
        public static final Colours USUAL = new Colours(0x0C, OptionalInt.empty(), false, List.of());

        public Colours {
            lines = List.copyOf(lines);
        }

        public boolean varyByLine() {
            return shaded || !lines.isEmpty();
        }

        public Colours withDigits(int changed) {
            return new Colours(changed, background, shaded, lines);
        }

        public Colours withBackground(OptionalInt changed) {
            return new Colours(digits, changed, shaded, lines);
        }

        public Colours withShaded(boolean changed) {
            return new Colours(digits, background, changed, lines);
        }

        public Colours withLines(List<Integer> changed) {
            return new Colours(digits, background, shaded, changed);
        }
    }

    /** The bars' patterns at power on, with bit 0 next to the digits. */
    public record Bars(int left, int right) {
        public static final Bars NONE = new Bars(0, 0);
    }

    public static ScoreStyle of(Project project) {
        return project.assets(ScoreStyle.class).stream().findFirst().orElse(USUAL);
    }

    public boolean givesWayToText() {
        return !aboveText && !digits.font().isSquished();
    }

    public Project putInto(Project project) {
        return project.withOnly(this, USUAL);
    }

    @Override
    public String name() {
        return "score style";
    }

    @Override
    public ScoreStyle as(Id otherId, String otherName) {
        return new ScoreStyle(otherId, digits, places, padding, colours, bars, aboveText);
    }

    public ScoreStyle withDigits(ScoreDigits changed) {
        return new ScoreStyle(id, changed, places, padding, colours, bars, aboveText);
    }

    public ScoreStyle withPlaces(int changed) {
        return new ScoreStyle(id, digits, changed, padding, colours, bars, aboveText);
    }

    public ScoreStyle withPadding(int changed) {
        return new ScoreStyle(id, digits, places, changed, colours, bars, aboveText);
    }

    public ScoreStyle withColours(Colours changed) {
        return new ScoreStyle(id, digits, places, padding, changed, bars, aboveText);
    }

    public ScoreStyle withBars(Bars changed) {
        return new ScoreStyle(id, digits, places, padding, colours, changed, aboveText);
    }

    public ScoreStyle withAboveText(boolean changed) {
        return new ScoreStyle(id, digits, places, padding, colours, bars, changed);
    }
}
