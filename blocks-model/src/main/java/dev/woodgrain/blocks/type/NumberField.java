package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.Optional;

/** A number that must be known when the game is built, so no block can be plugged in. */
public record NumberField(String key, String initial, Range range, NumberSocket.Picker picker) implements Field {
    public static NumberField named(String key, int least, int most) {
        return new NumberField(key, Integer.toString(least), new Range(least, most), NumberSocket.Picker.NONE);
    }

    public static NumberField colour(String key, int initial) {
        return new NumberField(key, Numerals.hex(initial), Range.BYTE, NumberSocket.Picker.COLOUR);
    }

    public NumberField startingAt(int number) {
        return new NumberField(key, Integer.toString(number), range, picker);
    }

    /** The number, of a block that has passed its checks. */
    public int in(Block block) {
        return Numerals.parse(stored(block)).orElseThrow();
    }

    @Override
    public Optional<Complaint> check(String value, Project project) {
        return range.check(value);
    }
}
