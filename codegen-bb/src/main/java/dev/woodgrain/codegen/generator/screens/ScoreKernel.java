package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/**
 * The piece of kernel that draws the score in the Score tab's style.
 *
 * @param font what is added to each digit's place in the table, if the game switches fonts
 * @param background none leaves the screen's
 */
record ScoreKernel(
        ScoreStyle style, Television television, boolean hasBars, Optional<Cell> font, Optional<Cell> background) {
    /** From one glyph in the table to the next, also in a squished font. */
    static final int GLYPH_BYTES = 8;
    /** One to line the players up, two to find the digits, and one to tidy up. */
    private static final int OTHER_LINES = 4;

    static int lines(ScoreStyle style) {
        return OTHER_LINES + style.padding() + style.digits().font().height();
    }

    int left() {
        return isPlain() ? SixCopies.CENTRED : SixCopies.SHIFTED;
    }

    Assembly lineUp() {
        return SixCopies.lineUp(left(), styled("screens/score-colours"));
    }

    Assembly digits() {
        List<Integer> glyphs = new ArrayList<>(bytes(style.digits().font()));
        font.flatMap(switched -> style.digits().second()).ifPresent(second -> glyphs.addAll(bytes(second)));
        int blank = glyphs.size();
        boolean hasSixPlaces = style.places() == ScoreStyle.MOST_PLACES;
        glyphs.addAll(Collections.nCopies(hasSixPlaces ? 0 : GLYPH_BYTES, 0));
        Tables tables = new Tables().addWithinPage("Digits", glyphs);
        if (hasLineColours()) {
            List<Integer> lines = style.colours().lines().subList(0, height());
            tables.add(
                    "Colours",
                    Tables.bottomFirst(lines.stream().map(television::colour).toList()));
        }
        Assembly code = styled("screens/score")
                .withSwitch("IsPlain", isPlain())
                .withSwitch("HasSixPlaces", hasSixPlaces)
                .withSwitch("HasTwoFonts", font.isPresent())
                .withSwitch("HasBackground", background.isPresent())
                .with("Blank", blank)
                .withLines("Padding", Collections.nCopies(style.padding(), "        sta WSYNC"))
                .withParts("SixLines", SixCopies.lines(left()));
        font.ifPresent(cell -> code.withOperand("Font", cell));
        background.ifPresent(cell -> code.withOperand("Background", cell));
        return tables.into(code);
    }

    private Assembly styled(String file) {
        return Assembly.of(file)
                .withSwitch("HasBars", hasBars)
                .withSwitch("IsShaded", isShaded())
                .with("TopRow", height() - 1);
    }

    private List<Integer> bytes(ScoreDigits.Font which) {
        List<Integer> bytes = new ArrayList<>();
        for (Picture glyph : ScoreFonts.glyphs(style.digits(), which)
                .subList(0, style.digits().count())) {
            bytes.addAll(Tables.bottomFirst(Tables.column(glyph, 0)));
            bytes.addAll(Collections.nCopies(GLYPH_BYTES - glyph.height(), 0));
        }
        return bytes;
    }

    private int height() {
        return style.digits().font().height();
    }

    /** A line has time for the bars or for a new colour, and the bars win. */
    private boolean hasLineColours() {
        return !hasBars && !style.colours().lines().isEmpty();
    }

    private boolean isShaded() {
        return !hasBars && !hasLineColours() && style.colours().shaded();
    }

    private boolean isPlain() {
        return !hasBars && !hasLineColours() && !isShaded();
    }
}
