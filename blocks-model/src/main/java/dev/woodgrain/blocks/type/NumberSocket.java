package dev.woodgrain.blocks.type;

import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.Optional;
import java.util.OptionalInt;

/**
 * A round socket, with a number to type in while no block covers it.
 *
 * @param counted the kind of asset that the number picks by its place in the list, which begins at the range's least
 */
public record NumberSocket(
        String key, String initial, Range range, Picker picker, Optional<Class<? extends Asset>> counted)
        implements Socket, Field {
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
        return new NumberSocket(key, "0", Range.BYTE, Picker.NONE, Optional.empty());
    }

    public static NumberSocket colour(String key, int initial) {
        return new NumberSocket(key, Numerals.hex(initial), Range.BYTE, Picker.COLOUR, Optional.empty());
    }

    /** For the number of an asset, where the first of its kind has this one. */
    public static NumberSocket counting(Class<? extends Asset> kind, int first) {
        return new NumberSocket(
                "number", Integer.toString(first), new Range(first, 255), Picker.NONE, Optional.of(kind));
    }

    public NumberSocket startingAt(int number) {
        return new NumberSocket(key, Integer.toString(number), range, picker, counted);
    }

    public NumberSocket between(int least, int most) {
        return within(new Range(least, most));
    }

    public NumberSocket within(Range changed) {
        return new NumberSocket(key, initial, changed, picker, counted);
    }

    public NumberSocket pickedFrom(Picker changed) {
        return new NumberSocket(key, initial, range, changed, counted);
    }

    /** This socket in an arm of the block, counted from 1. */
    public NumberSocket inArm(int number) {
        return new NumberSocket(key + number, initial, range, picker, counted);
    }

    /** The typed number, of a block that has passed its checks. */
    public int typed(Block block) {
        return Numerals.parse(stored(block)).orElseThrow();
    }

    /** Whether the block picks this asset by its number, or may do so by one that it works out. */
    public boolean canPick(Asset asset, Block block, Project project) {
        return counted.filter(kind -> kind.isInstance(asset))
                .map(kind -> range.least() + project.assets(kind).indexOf(asset))
                .filter(number -> built(block).isPresent()
                        || Numerals.parse(stored(block)).equals(OptionalInt.of(number)))
                .isPresent();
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
