package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;

/**
 * The routine that gives a player one colour on a kernel that takes a colour for each row. The kernel reads those from
 * ROM, so each colour that the player can have needs a run of bytes as long as the player is tall.
 */
final class PlainColours {
    private static final int HUES = 16;
    private static final int SHADES = 8;
    private static final int LONGEST_TABLE = 256;

    private final Screen screen;
    private final Television television;
    private final int player;
    private final int lines;
    private final Mark entry = new Mark("plain colour");
    private final Cell colour = Cell.number("colour wanted");
    private final Set<Integer> fixedColours = new TreeSet<>();
    private boolean varies;

    PlainColours(Features features, int player, int lines) {
        screen = Screen.of(features);
        television = features.project().options().television();
        this.player = player;
        this.lines = lines;
    }

    List<Step> give(Paint paint) {
        fixedColours.addAll(paint.fixedColours());
        varies |= paint.fixedColours().isEmpty();
        return List.of(assign(colour, paint.colour()), new Step.Call(entry));
    }

    Routine routine() {
        String heading = "Gives one colour to a player that is up to " + lines + " high";
        return Routine.returning(entry, heading, true, varies ? anyColour() : List.of(fixedColour()));
    }

    private Step fixedColour() {
        return new Step.Switch(
                colour,
                fixedColours.stream()
                        .map(first -> new Step.Switch.Case(first, List.of(table(first, 1))))
                        .toList());
    }

    /** Shades share a table, and trimming drops the tables of hues that never come up. */
    private List<Step> anyColour() {
        int shades = screen.isDpcPlus() ? SHADES : Math.min(SHADES, Integer.highestOneBit(LONGEST_TABLE / lines));
        Step tables = new Step.Switch(
                colour,
                IntStream.range(0, HUES * SHADES / shades)
                        .map(table -> table * shades * 2)
                        .mapToObj(first -> new Step.Switch.Case(
                                first, List.of(screen.isDpcPlus() ? hueAmongCode(first) : table(first, shades))))
                        .toList());
        Cell shade = Cell.nameless();
        List<Integer> starts =
                IntStream.range(0, shades).mapToObj(index -> index * lines).toList();
        Pointer pointer = Pointer.toColours(player);
        List<Step> steps = inOrder(
                List.of(tables, assign(shade, masked(dividedBy(colour, 2), shades - 1))),
                pointer.advance(lookUp("shade starts", bytes(starts, 0), shade), screen));
        return shades * lines <= LONGEST_TABLE
                ? steps
                : inOrder(
                        steps,
                        List.of(assign(
                                pointer.high(),
                                plus(pointer.high(), lookUp("shade pages", bytes(starts, Byte.SIZE), shade)))));
    }

    private Step table(int first, int shades) {
        return new KernelStep.ShowPlayerColours(
                player,
                IntStream.range(0, shades * lines)
                        .mapToObj(index -> first + index / lines * 2)
                        .toList());
    }

    /** All the hues would not fit the graphics bank, but the kernel can take its colours from any other. */
    private Step hueAmongCode(int first) {
        return Assembly.of("hue")
                .with("Darkest", television.colour(first))
                .with("Lines", lines)
                .step();
    }

    private static List<Integer> bytes(List<Integer> numbers, int shift) {
        return numbers.stream()
                .map(number -> (number >> shift) & Value.BYTE_MASK)
                .toList();
    }
}
