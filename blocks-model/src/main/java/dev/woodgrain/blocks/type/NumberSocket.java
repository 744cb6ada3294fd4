package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.Optional;

/** A round socket, with a number to type in while no block covers it. */
public record NumberSocket(String key, String initial, Range range, Picker picker) implements Socket, Field {
    /** What helps the user to choose the number. */
    public enum Picker {
        NONE,
        /** The console's palette: hue × 16 + brightness. */
        COLOUR,
        /** A dial with 0 at the top, counting clockwise to 7. */
        EIGHT_DIRECTIONS,
        /** The same, to 15. */
        SIXTEEN_DIRECTIONS
    }

    public static NumberSocket named(String key) {
        return new NumberSocket(key, "0", Range.BYTE, Picker.NONE);
    }

    public static NumberSocket colour(String key, int initial) {
        return new NumberSocket(key, Numerals.hex(initial), Range.BYTE, Picker.COLOUR);
    }

    public NumberSocket startingAt(int number) {
        return new NumberSocket(key, Integer.toString(number), range, picker);
    }

    public NumberSocket between(int least, int most) {
        return within(new Range(least, most));
    }

    public NumberSocket within(Range changed) {
        return new NumberSocket(key, initial, changed, picker);
    }

    public NumberSocket pickedFrom(Picker changed) {
        return new NumberSocket(key, initial, range, changed);
    }

    /** This socket in an arm of the block, counted from 1. */
    public NumberSocket inArm(int number) {
        return new NumberSocket(key + number, initial, range, picker);
    }

    /** The typed number, of a block that has passed its checks. */
    public int typed(Block block) {
        return Numerals.parse(stored(block)).orElseThrow();
    }

    @Override
    public Shape takes() {
        return Shape.NUMBER;
    }

    @Override
    public Optional<Complaint> check(String value, Project project) {
        return range.check(value);
    }
}
