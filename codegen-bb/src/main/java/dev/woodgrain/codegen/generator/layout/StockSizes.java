package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;

/**
 * How many bytes stock batari Basic 1.9 makes of a line, or a byte or two more, as measured by building such lines.
 *
 * @param banked whether the cartridge has more than one bank
 * @param besideKernel whether the line is in the last bank, with the kernel
 * @param besideMath whether it is in the first, with the routines that multiply and divide
 * @param isNear whether a mark is in the line's bank
 */
record StockSizes(boolean banked, boolean besideKernel, boolean besideMath, Predicate<Mark> isNear) {
    static final int MATH_LIBRARY = 37;
    static final int SCORE = 149;

    private static final int JUMP = 3;
    private static final int FAR_JUMP = 18;
    private static final int FAR_CALL = 24;
    private static final int BANKED_RETURN = 13;
    private static final int INLINE_RANDOM = 13;
    private static final int BRANCH = 2;
    private static final int ZERO_PAGE = 2;
    private static final int PAGE = 256;

    /** What the options and the pictures of the players add to the kernel's bank. */
    static int kernelExtras(Set<Program.Need> needs, Contents program) {
        int options = (needs.contains(Program.Need.SCORE) ? 0 : -SCORE)
                + (needs.contains(Program.Need.BARS) ? 19 : 0)
                + (needs.contains(Program.Need.PADDLES) ? 15 : 0)
                + (program.has(Value.NextRandom.class) || program.writes().contains(Hardware.RAND16) ? 4 : 0);
        IntSummaryStatistics heights = program.all(KernelStep.ShowPlayer.class).stream()
                .mapToInt(show -> show.picture().height())
                .summaryStatistics();
        // A picture is moved up so as not to cross a page, which wastes less than its height once in each page.
        int bytes = (int) heights.getSum();
        int tallest = Math.max(0, heights.getMax());
        return options + bytes + tallest * (bytes / (PAGE - tallest) + 1);
    }

    static int table(Value.Table table) {
        return JUMP + table.bytes().size();
    }

    static boolean callsMathLibrary(Contents contents) {
        return contents.all(Value.Operation.class).stream()
                .anyMatch(operation -> scales(operation) && !(operation.right() instanceof Value.Literal));
    }

    int of(List<Op> ops) {
        return ops.stream().mapToInt(op -> of(op.step())).sum();
    }

    private int of(Step step) {
        if (step instanceof Step.Assign assign) {
            return isStep(assign) ? ZERO_PAGE : of(assign.value()) + of(assign.target());
        }
        if (step instanceof Step.If test) {
            return of(test.condition())
                    + of(test.then().get(0))
                    + test.otherwise().stream()
                            .mapToInt(other -> JUMP + of(other))
                            .sum();
        }
        if (step instanceof Step.Jump jump) {
            return isNear.test(jump.target()) ? JUMP : FAR_JUMP;
        }
        if (step instanceof Step.Call call) {
            return call(isNear.test(call.entry()));
        }
        if (step instanceof Step.Return) {
            return banked ? BANKED_RETURN : 1;
        }
        if (step instanceof KernelStep kernelStep) {
            return ofKernel(kernelStep);
        }
        return step instanceof Step.SetFlag ? 3 * ZERO_PAGE : 0;
    }

    private int ofKernel(KernelStep step) {
        if (step instanceof KernelStep.DrawScreen) {
            return call(besideKernel);
        }
        if (step instanceof KernelStep.Draw draw) {
            return (draw.figure() == KernelStep.Figure.PIXEL ? 6 : 10) + call(besideKernel);
        }
        if (step instanceof KernelStep.ClearPlayfield) {
            return ZERO_PAGE + call(besideKernel);
        }
        if (step instanceof KernelStep.ShowPlayfield show) {
            return 13 + 4 * show.picture().height();
        }
        if (step instanceof KernelStep.ShowPlayer || step instanceof KernelStep.SetScore) {
            return 12;
        }
        return step instanceof KernelStep.ForgetCalls ? 3 : 21;
    }

    private int of(Value value) {
        if (value instanceof Value.Operation operation) {
            return of(operation.left()) + ofOperator(operation);
        }
        if (value instanceof Value.NextRandom) {
            return banked ? INLINE_RANDOM : JUMP;
        }
        if (value instanceof Value.Lookup) {
            return ZERO_PAGE + JUMP;
        }
        return value instanceof Place.Item ? 2 * ZERO_PAGE : ZERO_PAGE;
    }

    private int ofOperator(Value.Operation operation) {
        if (scales(operation)) {
            return operation.right() instanceof Value.Literal factor
                    ? Integer.numberOfTrailingZeros(factor.asByte())
                    : of(operation.right()) + call(besideMath);
        }
        boolean setsCarry = operation.operator() == Operator.ADD || operation.operator() == Operator.SUBTRACT;
        return of(operation.right()) + (setsCarry ? 1 : 0);
    }

    private int of(Truth truth) {
        if (truth instanceof Truth.Compare compare) {
            return of(compare.left()) + of(compare.right()) + BRANCH;
        }
        if (truth instanceof Truth.And and) {
            return of(and.first()) + of(and.second());
        }
        if (truth instanceof Truth.Or or) {
            return of(or.first()) + of(or.second()) + JUMP;
        }
        if (truth instanceof Truth.Not not) {
            return of(not.operand());
        }
        if (truth instanceof Truth.PixelLit) {
            return 2 * ZERO_PAGE + call(besideKernel) + BRANCH;
        }
        if (truth instanceof Truth.Touching) {
            return ZERO_PAGE + BRANCH;
        }
        return (truth instanceof Truth.Pressed ? 5 : 4) + BRANCH;
    }

    private static int call(boolean near) {
        return near ? JUMP : FAR_CALL;
    }

    private static boolean scales(Value.Operation operation) {
        return operation.operator() == Operator.MULTIPLY || operation.operator() == Operator.DIVIDE;
    }

    /** Whether it only adds or takes 1. */
    private static boolean isStep(Step.Assign assign) {
        return assign.value().equals(Values.plus(assign.target(), 1))
                || assign.value().equals(Values.minus(assign.target(), 1));
    }
}
