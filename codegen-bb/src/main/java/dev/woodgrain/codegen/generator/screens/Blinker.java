package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import java.util.List;

/** Turns the message off and on again. */
public final class Blinker {
    /** Two for each blink that is left. The message is off while this is odd. */
    private final Cell phases = Cell.number("blink phases");

    private final Cell pace = Cell.number("blink pace");
    private final Cell countdown = Cell.number("blink countdown");
    private final Cell forEver = Cell.flag("blinks for ever");
    private final Cell clears = Cell.flag("blink clears");
    private final Occurrence finished = new Occurrence("blinked");
    private boolean isUsed;

    Blinker() {}

    /** If it is blinking already it carries on, so the block can run in every frame. */
    public List<Step> start(Value frames, Value count, TextBlocks.Ending ending) {
        isUsed = true;
        Value blinks = larger(smaller(count, literal(TextBlocks.MOST_BLINKS)), literal(1));
        return List.of(
                assign(pace, frames),
                set(forEver, ending == TextBlocks.Ending.FOR_EVER),
                set(clears, ending == TextBlocks.Ending.CLEAR),
                when(equal(phases, 0), assign(phases, times(blinks, 2)), assign(countdown, pace)));
    }

    public Step stop() {
        return assign(phases, 0);
    }

    public Occurrence finished() {
        return finished;
    }

    List<Step> setUp() {
        return inOrder(List.of(stop()), finished.setUp());
    }

    List<Step> step(Step clear) {
        Step end = new Step.If(
                isSet(forEver),
                List.of(assign(phases, 2)),
                inOrder(List.of(when(isSet(clears), clear)), finished.happen()));
        Step next = new Step.If(
                less(countdown, literal(2)),
                List.of(assign(countdown, pace), increase(phases, -1), when(equal(phases, 0), end)),
                List.of(increase(countdown, -1)));
        return isUsed ? List.of(finished.pass(), when(not(equal(phases, 0)), next)) : List.of();
    }

    /** For a piece of kernel that looks at the phase itself. */
    Assembly into(Assembly code) {
        return code.withSwitch("Blinks", isUsed).withOperand("Phases", phases);
    }

    /** What follows each load of a row's colour. */
    List<Assembly> hiding() {
        return isUsed ? List.of(into(Assembly.of("screens/blink"))) : List.of();
    }
}
