package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Picture;
import java.util.List;
import java.util.Locale;
import java.util.OptionalInt;
import java.util.stream.Stream;

/** Pictures and the colours of their rows, as every kind of asset keeps them in the file. */
final class Pictures {
    private static final int LAST_COLOUR = 255;

    private Pictures() {}

    static Picture read(Entry entry, int width, int mostRows) {
        List<String> rows = entry.list(row -> {
            String pixels = row.text().strip().toUpperCase(Locale.ROOT);
            row.require(pixels.matches("[X.]{" + width + "}"), "should be " + width + " pixels, each X or a dot");
            return pixels;
        });
        entry.require(!rows.isEmpty() && rows.size() <= mostRows, "should have 1 to " + mostRows + " rows");
        return new Picture(rows);
    }

    static Picture readGlyph(Entry entry, int width, int rows) {
        Picture glyph = read(entry, width, rows);
        entry.require(glyph.height() == rows, "should have " + rows + " rows");
        return glyph;
    }

    static int readColour(Entry entry, int usual) {
        return entry.numberOr(usual, 0, LAST_COLOUR);
    }

    static OptionalInt readOptionalColour(Entry entry) {
        return entry.optionalNumber(0, LAST_COLOUR);
    }

    static boolean areOfOneHeight(Stream<Picture> pictures) {
        return pictures.map(Picture::height).distinct().count() == 1;
    }

    static void write(Picture picture, String key, ObjectNode json) {
        picture.rows().forEach(json.putArray(key)::add);
    }

    /** A colour for each of so many rows, or none at all. */
    static List<Integer> readColours(Entry entry, int rows) {
        List<Integer> colours = entry.list(colour -> colour.number(0, LAST_COLOUR));
        entry.require(colours.isEmpty() || colours.size() == rows, "should have one colour for each row");
        return colours;
    }

    static void writeColours(List<Integer> colours, String key, ObjectNode json) {
        if (!colours.isEmpty()) {
            colours.forEach(json.putArray(key)::add);
        }
    }
}
