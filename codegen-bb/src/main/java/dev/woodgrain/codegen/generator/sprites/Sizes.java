package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Values.lookUp;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** What follows from the console's code for a player's copies and width, which is from 0 to 7. */
public final class Sizes {
    private static final List<Integer> SCALES = List.of(1, 1, 1, 1, 1, 2, 1, 4);

    private Sizes() {}

    public static int of(Animation.Stretch stretch) {
        return SCALES.indexOf(stretch.factor());
    }

    /** The pixels of the screen to one of the picture. */
    public static Value scale(Value code) {
        return lookUp("player scales", SCALES, code);
    }

    /** Of one copy. */
    public static Value width(Value code) {
        return lookUp(
                "player widths",
                SCALES.stream().map(scale -> scale * Animation.WIDTH).toList(),
                code);
    }

    /** A bit for each copy: bit 0 for the first, and each higher one for 16 pixels further to the right. */
    public static Value copies(Value code) {
        return lookUp("player copies", List.of(0b1, 0b11, 0b101, 0b111, 0b10001, 0b1, 0b10101, 0b1), code);
    }

    /** From the first copy to the last. */
    public static Value reachOfCopies(Value code) {
        return lookUp("reach of copies", List.of(0, 16, 32, 32, 64, 0, 64, 0), code);
    }
}
