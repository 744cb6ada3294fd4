package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Consumer;

/**
 * Estimates how many cycles steps take in stock batari Basic's code, the slower of the two, if every test comes out the
 * longer way and every call goes to another bank. Pictures count for nothing.
 */
final class Cycles {
    /** More than a frame has. */
    private static final int ENDLESS = 5000;

    private static final int FAR_CALL = 120;
    private static final int USUAL_ROUNDS = 4;

    /** Where a loop begins: the cycles and the blocks so far, and how often it goes round. */
    private record Top(int cycles, int blocks, int rounds) {}

    private final Map<Mark, List<Step>> bodies = new HashMap<>();
    private final Map<Mark, Integer> ofRoutines = new HashMap<>();
    private final Mark frame;
    private final boolean isDpcPlus;

    Cycles(Program program, Mark frame) {
        isDpcPlus = program.target().isDpcPlus();
        program.routines().forEach(routine -> bodies.put(routine.entry(), routine.body()));
        this.frame = frame;
    }

    int of(List<Step> steps) {
        return new Walk().through(steps, 0);
    }

    int ofRoutine(Mark entry) {
        // Not computeIfAbsent: one routine calls another.
        Integer cycles = ofRoutines.get(entry);
        if (cycles == null) {
            cycles = of(Objects.requireNonNull(bodies.get(entry)));
            ofRoutines.put(entry, cycles);
        }
        return cycles;
    }

    int of(Truth truth) {
        return new Sum().adding(sum -> sum.truth(truth));
    }

    /** Runs through steps from the top. A jump ahead is taken to skip nothing. */
    private final class Walk {
        private final Map<Mark, Top> tops = new HashMap<>();
        private int blocks;

        int through(List<Step> steps, int start) {
            int cycles = start;
            for (int at = 0; at < steps.size(); at++) {
                if (steps.get(at) instanceof Mark mark) {
                    tops.put(mark, new Top(cycles, blocks, at == 0 ? USUAL_ROUNDS : roundsAfter(steps.get(at - 1))));
                }
                cycles = Math.min(ENDLESS, through(steps.get(at), cycles));
            }
            return cycles;
        }

        private int through(Step step, int start) {
            if (step instanceof Step.FromBlock from) {
                blocks++;
                return through(from.steps(), start);
            }
            if (step instanceof Step.Section section) {
                return through(section.steps(), start);
            }
            if (step instanceof Step.If test) {
                int tested = start + of(test.condition());
                return Math.max(through(test.then(), tested), through(test.otherwise(), tested));
            }
            if (step instanceof Step.Switch choice) {
                return through(choice.asTests(), start);
            }
            Top top = step instanceof Step.Jump jump ? tops.remove(jump.target()) : null;
            if (top != null) {
                return blocks > top.blocks() ? ENDLESS : top.cycles() + (start - top.cycles()) * top.rounds();
            }
            return start + own(step) + new Sum().adding(step::map);
        }
    }

    /** Adds up the values and truths that it is shown. */
    private final class Sum extends Rewriter {
        private int cycles;

        int adding(Consumer<Sum> parts) {
            parts.accept(this);
            return cycles;
        }

        @Override
        public Value value(Value value) {
            cycles += own(value);
            return super.value(value);
        }

        @Override
        public Truth truth(Truth truth) {
            cycles += truth instanceof Truth.PixelLit
                    ? command(70)
                    : truth instanceof Truth.And || truth instanceof Truth.Or ? 0 : 5;
            return super.truth(truth);
        }

        @Override
        public List<Step> steps(List<Step> steps) {
            cycles += of(steps);
            return steps;
        }
    }

    /** A loop that counts down is given its count just ahead of it. */
    private static int roundsAfter(Step step) {
        return step instanceof Step.Assign assign
                ? Math.max(USUAL_ROUNDS, Values.fixed(assign.value()).orElse(0))
                : USUAL_ROUNDS;
    }

    private int own(Step step) {
        if (step instanceof Step.Assign assign) {
            return own(assign.target());
        }
        if (step instanceof Step.Call call) {
            return call.entry() == frame ? 0 : FAR_CALL + ofRoutine(call.entry());
        }
        if (step instanceof Verbatim lines) {
            return 2 * lines.bytes();
        }
        if (step instanceof KernelStep.Draw draw) {
            return command(draw.figure() == KernelStep.Figure.PIXEL ? 80 : 450);
        }
        if (step instanceof KernelStep.ShowPlayfield
                || step instanceof KernelStep.ClearPlayfield
                || step instanceof KernelStep.Scroll) {
            return command(550);
        }
        return step instanceof KernelStep ? 40 : step instanceof Step.SetFlag ? 10 : step instanceof Step.Jump ? 3 : 0;
    }

    private int own(Value value) {
        if (value instanceof Value.Operation operation) {
            boolean shifts = Integer.bitCount(Values.fixed(operation.right()).orElse(0)) == 1;
            return switch (operation.operator()) {
                case ADD, SUBTRACT, AND, OR, XOR -> 2;
                case SMALLER, LARGER, DIFFERENCE -> 18;
                case MULTIPLY, DIVIDE -> shifts ? 6 : FAR_CALL + 150;
                case REMAINDER -> shifts ? 2 : 2 * (FAR_CALL + 150);
                case POWER -> 6 * (FAR_CALL + 150);
            };
        }
        // On DPC+ a list is likely to be in display RAM.
        return value instanceof Place.Item && isDpcPlus ? 16 : value instanceof Value.NextRandom ? 30 : 3;
    }

    /** On DPC+ the cartridge's processor does the work. */
    private int command(int cycles) {
        return isDpcPlus ? 50 : FAR_CALL + cycles;
    }
}
