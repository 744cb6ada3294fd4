package dev.woodgrain.blocks.project;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * The shapes of the score's digits.
 *
 * @param second the font that a block can switch to
 * @param extraGlyphs whether a digit can also be 10 to 15
 * @param redrawn all sixteen glyphs of each font that the user has changed
 */
public record ScoreDigits(Font font, Optional<Font> second, boolean extraGlyphs, Map<Font, List<Picture>> redrawn) {
    public static final int WIDTH = 8;
    public static final int DECIMAL = 10;
    public static final int GLYPHS = 16;
    public static final ScoreDigits USUAL = new ScoreDigits(Font.DEFAULT, Optional.empty(), false, Map.of());

    /** The fonts to start from. */
    public enum Font {
        DEFAULT,
        TWENTY_FIRST_CENTURY,
        ALARM_CLOCK,
        HANDWRITTEN,
        INTERRUPTED,
        RETROPUTER,
        WHIMSEY,
        TINY,
        CUSTOM,
        SQUISH,
        SQUISH_CUSTOM;

        /** Such a font is low enough to stay in sight above a message. */
        public boolean isSquished() {
            return this == SQUISH || this == SQUISH_CUSTOM;
        }

        public int height() {
            return isSquished() ? 5 : 8;
        }
    }

    /** A second font goes with neither a squished font nor the extra glyphs. */
    public ScoreDigits {
        second = font.isSquished() || extraGlyphs ? Optional.empty() : second.filter(other -> !other.isSquished());
        redrawn = Map.copyOf(redrawn);
    }

    public int count() {
        return extraGlyphs ? GLYPHS : DECIMAL;
    }

    public ScoreDigits withFont(Font changed) {
        return new ScoreDigits(changed, second, extraGlyphs, redrawn);
    }

    public ScoreDigits withSecond(Optional<Font> changed) {
        return new ScoreDigits(font, changed, extraGlyphs, redrawn);
    }

    public ScoreDigits withExtraGlyphs(boolean changed) {
        return new ScoreDigits(font, second, changed, redrawn);
    }

    /** With no glyphs, the font is as it came. */
    public ScoreDigits withRedrawn(Font which, List<Picture> glyphs) {
        Map<Font, List<Picture>> changed = new HashMap<>(redrawn);
        changed.put(which, List.copyOf(glyphs));
        changed.remove(which, List.of());
        return new ScoreDigits(font, second, extraGlyphs, changed);
    }
}
