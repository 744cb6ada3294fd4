package dev.woodgrain.codegen.generator.sprites;

import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.stream.IntStream;

/** How a kernel counts down the screen. */
public record Screen(boolean isDpcPlus) {
    /** In pixels. */
    public static final int WIDTH = 160;

    /** As many as leave a DPC+ player's lines countable in a byte. */
    private static final int MOST_DPC_PLUS_ROWS = 127;

    public static Screen of(Features features) {
        return new Screen(features.isDpcPlus());
    }

    /** A row of a picture is two scanlines high on both kernels, but DPC+ counts y in single ones. */
    public int stepsInRow() {
        return isDpcPlus ? 2 : 1;
    }

    public int heightOf(int rows) {
        return isDpcPlus ? 2 * Math.min(rows, MOST_DPC_PLUS_ROWS) : rows;
    }

    /** The last at which a sprite's top can be seen. */
    public int lastY() {
        return isDpcPlus ? 176 : 88;
    }

    /** What the kernel takes for a picture's rows, or their colours. */
    <T> List<T> lines(List<T> rows) {
        return IntStream.range(0, heightOf(rows.size()))
                .mapToObj(line -> rows.get(line / stepsInRow()))
                .toList();
    }
}
