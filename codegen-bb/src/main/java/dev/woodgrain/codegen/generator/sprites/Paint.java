package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Values.hex;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Fade;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/** A player's colour, its fade and its rainbow. */
public final class Paint {
    private static final List<Integer> FIRST_COLOURS =
            List.of(0x1C, 0x9A, 0x46, 0xC8, 0x68, 0x2A, 0xAA, 0x58, 0xDA, 0x0C);

    private final List<Integer> firstColours;
    private final Cell colour;
    private final Cell isApplied;
    private final Cell missileDiffers;
    private final Cell isDressed;
    private final Fade fade;
    private final Effect rainbow;
    private final Set<Integer> fixedColours = new TreeSet<>();
    private boolean varies;

    Paint(Features features, Cast cast, int firstPlayer, Cell isDressed) {
        this.isDressed = isDressed;
        // Numbered players that all look the same need no list of colours.
        firstColours = IntStream.range(firstPlayer, firstPlayer + cast.size())
                .mapToObj(player -> FIRST_COLOURS.get(Math.min(player, Math.max(1, firstPlayer))))
                .toList();
        fixedColours.addAll(firstColours);
        colour = cast.number("colour");
        isApplied = cast.flag("colour " + Cell.IS_UP_TO_DATE);
        missileDiffers = cast.flag("missile differs");
        fade = Fade.of(features, cast, colour, refresh());
        rainbow = new Effect(features, cast, "rainbow");
    }

    public Value colour() {
        return colour;
    }

    public List<Step> setColour(Value value) {
        Values.fixed(value).ifPresentOrElse(fixedColours::add, () -> varies = true);
        return inOrder(List.of(assign(colour, value), fade.cancel()), refresh());
    }

    public List<Step> fadeTo(Value target, Value frames) {
        varies = true;
        return inOrder(fade.start(target, frames), List.of(set(missileDiffers, false)));
    }

    public Fade fade() {
        return fade;
    }

    public List<Step> startRainbow(Value offset, boolean shimmer) {
        return inOrder(rainbow.start(offset, shimmer), refresh());
    }

    public List<Step> stopRainbow() {
        return inOrder(List.of(rainbow.stop()), refresh());
    }

    Effect rainbow() {
        return rainbow;
    }

    /** Whether a block has given the player's missile a colour of its own. */
    Cell missileDiffers() {
        return missileDiffers;
    }

    /** Whether a kernel that takes a colour for each row has those that it should. */
    Cell isApplied() {
        return isApplied;
    }

    /** All the colours that it can have, or none if some are worked out in play. */
    Set<Integer> fixedColours() {
        return varies ? new TreeSet<>() : fixedColours;
    }

    List<Step> setUp(int member) {
        return List.of(
                assign(colour, hex(firstColours.get(member))),
                set(isApplied, false),
                set(missileDiffers, false),
                rainbow.stop());
    }

    /** For after any change that may bear on its colours, its height or its size. */
    List<Step> refresh() {
        return List.of(set(isApplied, false), set(isDressed, false));
    }
}
