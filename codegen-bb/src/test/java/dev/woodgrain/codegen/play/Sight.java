package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.codegen.generator.screens.ScoreFonts;
import dev.woodgrain.emulator.Frame;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Reads pictures, text and the score off the last frame of a game, as a player would. */
public record Sight(Playthrough game) {
    /** The first line of a title page's cards. */
    public static final int TOP_OF_PAGE = 31;

    private static final int TOP_OF_STRIP = 212;
    private static final int LAST_LINE = 250;
    private static final int WIDTH = 48;
    private static final int CENTRED = 56;
    private static final int BESIDE_BARS = 60;

    /** The pixels of one colour. */
    public Picture picture(int colour, Rectangle area) {
        return new Picture(IntStream.range(0, area.height)
                .mapToObj(row -> IntStream.range(0, area.width)
                        .mapToObj(x -> game.colourAt(area.x + x, area.y + row) == colour ? "X" : ".")
                        .collect(Collectors.joining()))
                .toList());
    }

    /** The rows of text below the playfield, from the top. Each has twelve characters, and none is blank. */
    public List<String> text(int colour) {
        return List.copyOf(textByLine(colour, TextFont.USUAL).values());
    }

    public List<String> textBesideBars(int colour) {
        return List.copyOf(textByLine(colour, TextFont.USUAL, BESIDE_BARS).values());
    }

    public SortedMap<Integer, String> textByLine(int colour, TextFont font) {
        return textByLine(colour, font, CENTRED);
    }

    private SortedMap<Integer, String> textByLine(int colour, TextFont font, int left) {
        List<Picture> glyphs = TextFont.CHARACTERS
                .chars()
                .mapToObj(character -> font.glyph((char) character))
                .toList();
        return rows(colour, left, TOP_OF_STRIP, glyphs, TextFont.CHARACTERS);
    }

    /** The six digits in a font, with a space for a blank place; empty if they are nowhere below a line. */
    public String score(int colour, List<Picture> font, int fromLine) {
        List<Picture> glyphs = new ArrayList<>(font);
        glyphs.add(Picture.of("........\n".repeat(font.get(0).height())));
        return Stream.of(CENTRED, BESIDE_BARS)
                .flatMap(left -> rows(colour, left, fromLine, glyphs, "0123456789ABCDEF ").values().stream())
                .collect(Collectors.joining("/"));
    }

    public String score(int colour, ScoreDigits.Font font) {
        return score(colour, ScoreFonts.original(font), TOP_OF_STRIP);
    }

    /** The smallest box that holds all of a colour below the playfield. */
    public Rectangle boxInStrip(int colour) {
        Rectangle box = new Rectangle(0, 0, -1, -1);
        for (int line = TOP_OF_STRIP; line <= LAST_LINE; line++) {
            for (int x = 0; x < Frame.WIDTH; x++) {
                box = game.colourAt(x, line) == colour ? box.union(new Rectangle(x, line, 1, 1)) : box;
            }
        }
        return box;
    }

    /** What can be read, by its top line. The glyphs are in the order of their names. */
    private SortedMap<Integer, String> rows(int colour, int left, int fromLine, List<Picture> glyphs, String names) {
        int width = glyphs.get(0).width();
        int height = glyphs.get(0).height();
        SortedMap<Integer, String> rows = new TreeMap<>();
        for (int line = fromLine; line + height <= LAST_LINE; line++) {
            int top = line;
            String row = IntStream.range(0, WIDTH / width)
                    .map(place ->
                            glyphs.indexOf(picture(colour, new Rectangle(left + place * width, top, width, height))))
                    .takeWhile(glyph -> glyph >= 0)
                    .mapToObj(glyph -> names.substring(glyph, glyph + 1))
                    .collect(Collectors.joining());
            if (row.length() == WIDTH / width && row.chars().anyMatch(Character::isLetterOrDigit)) {
                rows.put(line, row);
            }
        }
        return rows;
    }
}
