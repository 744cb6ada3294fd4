package dev.woodgrain.codegen.generator.program;

import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;

import dev.woodgrain.blocks.project.Television;
import java.util.List;
import java.util.stream.IntStream;

/** Colours that reach the screen by another way than a colour register, which is converted unasked. */
public final class Colours {
    private static final int SHADES = 16;

    private Colours() {}

    /** The byte that shows one of the game's colours on a television. The colour must cost nothing to mention. */
    public static Value shownOn(Television television, Value colour) {
        if (television == Television.NTSC) {
            return colour;
        }
        List<Integer> hues = IntStream.range(0, SHADES)
                .mapToObj(hue -> television.colour(hue * SHADES))
                .toList();
        return bitOr(masked(colour, SHADES - 1), lookUp("PAL hues", hues, dividedBy(colour, SHADES)));
    }
}
