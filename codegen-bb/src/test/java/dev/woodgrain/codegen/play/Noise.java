package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.project.Picture;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Pictures in which a pixel that is drawn in the wrong place is likely to show. */
public final class Noise {
    private Noise() {}

    public static Picture picture(int width, int height, Random random) {
        return new Picture(Stream.generate(() -> Stream.generate(() -> random.nextBoolean() ? "X" : ".")
                        .limit(width)
                        .collect(Collectors.joining()))
                .limit(height)
                .toList());
    }
}
