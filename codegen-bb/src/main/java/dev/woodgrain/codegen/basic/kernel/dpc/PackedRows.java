package dev.woodgrain.codegen.basic.kernel.dpc;

import static dev.woodgrain.codegen.basic.kernel.layout.AssemblyText.hex;

import dev.woodgrain.codegen.basic.kernel.Graphic;
import java.util.ArrayList;
import java.util.List;

/**
 * The form in which rows for display RAM lie in the ROM, for {@code unpack.s}: a byte for where they go, the number of
 * the last row, and then runs. A run starts with twice its length less two, plus 1 if one repeated byte follows;
 * otherwise that many bytes follow.
 */
final class PackedRows {
    static final int PLAYFIELD_BUFFERS = 4;

    private static final List<Graphic.Kind> DESTINATIONS = List.of(
            Graphic.Kind.PLAYFIELD,
            Graphic.Kind.PLAYFIELD_COLOURS,
            Graphic.Kind.BACKGROUND_COLOURS,
            Graphic.Kind.SCORE_COLOURS);

    private static final int LONGEST_RUN = 128;
    private static final int SHORTEST_REPEAT = 3;

    private PackedRows() {}

    static boolean suits(Graphic graphic) {
        return DESTINATIONS.contains(graphic.kind());
    }

    static List<String> of(Graphic graphic) {
        List<String> bytes = graphic.rows();
        int rows = bytes.size() / (graphic.kind() == Graphic.Kind.PLAYFIELD ? PLAYFIELD_BUFFERS : 1);
        List<String> packed = new ArrayList<>(List.of(hex(2 * DESTINATIONS.indexOf(graphic.kind())), hex(rows - 1)));
        int start = 0;
        while (start < bytes.size()) {
            int length = repeatsFrom(bytes, start);
            boolean repeated = length >= SHORTEST_REPEAT;
            while (!repeated
                    && length < LONGEST_RUN
                    && start + length < bytes.size()
                    && repeatsFrom(bytes, start + length) < SHORTEST_REPEAT) {
                length++;
            }
            packed.add(hex(2 * (length - 1) + (repeated ? 1 : 0)));
            packed.addAll(bytes.subList(start, start + (repeated ? 1 : length)));
            start += length;
        }
        return packed;
    }

    private static int repeatsFrom(List<String> bytes, int start) {
        int length = 1;
        while (length < LONGEST_RUN
                && start + length < bytes.size()
                && bytes.get(start + length).equals(bytes.get(start))) {
            length++;
        }
        return length;
    }
}
