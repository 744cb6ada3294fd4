package dev.woodgrain.ide.pixel;

import dev.woodgrain.blocks.type.Numerals;
import java.util.Comparator;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Pictures as text, for the clipboard: a line of X and dots for each row, as batari Basic writes a playfield, and after
 * it the row's colour if it has one. Rows of binary digits, as it writes a player, are read too.
 */
public final class PictureText {
    private static final int LARGEST = 256;
    private static final Pattern ROW = Pattern.compile(
            "(?:\\.byte\\s+)?#?%?(?<pixels>[X.01]{1," + LARGEST + "})(?:\\s+\\$(?<colour>\\p{XDigit}{2}))?\\s*(?:;.*)?",
            Pattern.CASE_INSENSITIVE);

    private PictureText() {}

    public static String write(Drawing drawing) {
        StringBuilder text = new StringBuilder();
        for (int y = 0; y < drawing.height(); y++) {
            text.append(drawing.picture().rows().get(y));
            drawing.colourOf(y).ifPresent(colour -> text.append(' ').append(Numerals.hex(colour)));
            text.append('\n');
        }
        return text.toString();
    }

    /** The rows in a text, whatever other lines stand around them; empty if there are none. */
    public static Optional<Drawing> read(String text) {
        List<Matcher> rows = text.lines()
                .map(line -> ROW.matcher(line.strip()))
                .filter(Matcher::matches)
                .limit(LARGEST)
                .toList();
        List<String> pixels = rows.stream().map(row -> row.group("pixels")).toList();
        List<Integer> colours = rows.stream()
                .flatMap(row -> Stream.ofNullable(row.group("colour")))
                .map(HexFormat::fromHexDigits)
                .toList();
        return pixels.stream()
                .map(String::length)
                .max(Comparator.naturalOrder())
                .map(width -> Drawing.pictureOf(width, pixels.size(), pixel -> isLit(pixels.get(pixel.y()), pixel.x())))
                .map(picture -> Drawing.of(picture, colours.size() == rows.size() ? colours : List.of()));
    }

    private static boolean isLit(String row, int x) {
        return x < row.length() && "Xx1".indexOf(row.charAt(x)) >= 0;
    }
}
