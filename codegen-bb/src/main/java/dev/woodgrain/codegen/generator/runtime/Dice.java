package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.List;

/**
 * The random generator. Its seed is fixed, so that a ROM plays the same under any compiler, and it steps in every
 * frame, so that what comes up depends on when the player acts.
 */
public final class Dice implements Feature {
    private static final int FIRST_SEED = 1;

    /** Keeps the generator's two bytes from both being 0, which it would never leave. */
    private static final int SECOND_BYTE = 0xA5;

    private final boolean inCartridge;
    private final boolean hasSecondByte;

    /** A DPC+ cartridge has a generator of its own. */
    Dice(Options options) {
        inCartridge = options.isDpcPlus();
        hasSecondByte = options.longRandom();
    }

    public Value roll() {
        return new Value.NextRandom();
    }

    public List<Step> seed(Value seed) {
        Cell rand = Hardware.named("rand");
        Preparation first = new Preparation();
        Value held = first.hold(seed);
        if (inCartridge) {
            // The lowest byte alone would not reach the first two numbers.
            first.add(assign(Hardware.named("RRESET"), 0));
            List.of(0, 1, 2).forEach(index -> first.add(assign(Hardware.named("RWRITE" + index), held)));
            return first.then();
        }
        if (!hasSecondByte) {
            // It would never leave 0.
            return first.then(assign(rand, Values.larger(held, Values.literal(1))));
        }
        return first.then(
                assign(rand, held),
                assign(Hardware.RAND16, new Value.Operation(Operator.XOR, held, Values.hex(SECOND_BYTE))));
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    @Override
    public List<Step> setUp() {
        return seed(Values.literal(FIRST_SEED));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Stir the random numbers, so that no two plays are alike", List.of(assign(Cell.nameless(), roll())));
    }
}
