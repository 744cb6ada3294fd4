package dev.woodgrain.ide.paint;

import dev.woodgrain.blocks.catalogue.Category;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.document.Highlights;
import dev.woodgrain.ide.theme.Theme;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.paint.Color;

/**
 * The colours of one block.
 *
 * @param well what dropdowns, buttons and empty sockets are filled with
 * @param paper what typed fields are filled with
 */
public record Dye(Color fill, Color edge, Color well, Color ink, Color paper, boolean isDimmed) {
    /** The ink on paper, and on light blocks. */
    public static final Color DARK_INK = Color.rgb(0x2B, 0x20, 0x16);

    /** What the Web Content Accessibility Guidelines ask of small text. */
    static final double LEGIBLE = 4.5;

    /** A colour with less contrast than this against white would turn muddy if darkened, so it is lightened. */
    private static final double TOO_LIGHT_FOR_WHITE = 3;

    private static final Color NOTE = Color.rgb(0xFF, 0xF4, 0xC2);
    private static final Color NOTE_EDGE = Color.rgb(0xD6, 0xBC, 0x62);
    private static final Color COLD = Color.rgb(0xD4, 0xD9, 0xE0);
    private static final Color WARM = Color.rgb(0xFF, 0xF3, 0xB0);
    private static final Color HOT = Color.rgb(0xFF, 0x50, 0x32);
    private static final int UNKNOWN = 0x77726C;

    private Dye(Color fill, Color edge, Color well, Color ink, Color paper) {
        this(fill, edge, well, ink, paper, false);
    }

    public static Dye of(Optional<Category> category, Theme theme) {
        if (category.equals(Optional.of(Category.COMMENTS))) {
            return note();
        }
        Color colour = colour(category.map(Category::rgb).orElse(UNKNOWN));
        if (theme == Theme.HIGH_CONTRAST) {
            Color pale = colour.interpolate(Color.WHITE, 0.55);
            return new Dye(pale, Color.BLACK, colour.interpolate(Color.WHITE, 0.8), Color.BLACK, Color.WHITE);
        }
        if (contrast(colour, Color.WHITE) < TOO_LIGHT_FOR_WHITE) {
            Color bright = Color.hsb(colour.getHue() + 2, colour.getSaturation() * 0.8, 1);
            return new Dye(bright, shade(colour, 0.88), bright.interpolate(Color.WHITE, 0.42), DARK_INK, Color.WHITE);
        }
        while (contrast(colour, Color.WHITE) < LEGIBLE) {
            colour = colour.deriveColor(0, 1.012, 0.99, 1);
        }
        return new Dye(colour, shade(colour, 0.7), shade(colour, 0.78), Color.WHITE, Color.WHITE);
    }

    /** For the heat map: grey for a block that has not run, and then from cream to red. */
    static Dye ofHeat(int cycles) {
        Color fill = cycles == 0 ? COLD : WARM.interpolate(HOT, Highlights.warmthOf(cycles));
        return new Dye(fill, shade(fill, 0.7), fill.interpolate(Color.WHITE, 0.42), DARK_INK, Color.WHITE);
    }

    static Dye note() {
        return new Dye(NOTE, NOTE_EDGE, NOTE_EDGE.interpolate(NOTE, 0.5), DARK_INK, Color.WHITE);
    }

    private static Color colour(int rgb) {
        return Color.rgb(rgb >> 16 & 0xFF, rgb >> 8 & 0xFF, rgb & 0xFF);
    }

    /** How a colour of the console looks. A PAL game is given the colours that look most like these. */
    public static Color ofConsole(int colour) {
        return colour(Tv.NTSC.rgb(colour));
    }

    /** White or the dark ink, whichever reads better on a colour. */
    public static Color inkOn(Color colour) {
        return contrast(colour, Color.WHITE) > contrast(colour, DARK_INK) ? Color.WHITE : DARK_INK;
    }

    /** For a dropdown whose choice may have a colour of its own. */
    Dye withWell(OptionalInt rgb) {
        return rgb.isEmpty() || isDimmed
                ? this
                : new Dye(fill, edge, colour(rgb.getAsInt()), inkOn(colour(rgb.getAsInt())), paper);
    }

    /** For a value in a block of its own colour, so that it can be seen where each ends. The ink only reads better. */
    Dye nested() {
        boolean isDark = luminance(fill) < luminance(ink);
        return isDark
                ? new Dye(shade(fill, 0.76), shade(edge, 0.8), shade(well, 0.7), ink, paper, isDimmed)
                : new Dye(
                        fill.interpolate(Color.WHITE, 0.3),
                        edge,
                        well.interpolate(Color.WHITE, 0.5),
                        ink,
                        paper,
                        isDimmed);
    }

    /** For a block that is not built: washed out, and still easy to read. */
    Dye dimmed(Theme theme) {
        Color ground = theme.isDark() ? Color.gray(0.17) : Color.gray(0.95);
        Color pale = fill.interpolate(ground, theme.isDark() ? 0.8 : 0.72);
        Color text = theme.isDark() ? Color.gray(0.88) : Color.gray(0.24);
        return new Dye(
                pale,
                pale.interpolate(text, 0.45),
                pale.interpolate(text, 0.1),
                text,
                Color.gray(theme.isDark() ? 0.75 : 0.98),
                true);
    }

    /** From 1, for the same lightness, to 21 for black on white. */
    static double contrast(Color one, Color other) {
        double first = luminance(one) + 0.05;
        double second = luminance(other) + 0.05;
        return Math.max(first, second) / Math.min(first, second);
    }

    private static Color shade(Color colour, double brightness) {
        return colour.deriveColor(0, 1.1, brightness, 1);
    }

    private static double luminance(Color colour) {
        return 0.2126 * linear(colour.getRed())
                + 0.7152 * linear(colour.getGreen())
                + 0.0722 * linear(colour.getBlue());
    }

    private static double linear(double channel) {
        return channel <= 0.04045 ? channel / 12.92 : Math.pow((channel + 0.055) / 1.055, 2.4);
    }
}
