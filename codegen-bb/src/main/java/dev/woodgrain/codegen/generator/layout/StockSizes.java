package dev.woodgrain.codegen.generator.layout;

import static dev.woodgrain.codegen.basic.traps.StockBytes.BANKED_RETURN;
import static dev.woodgrain.codegen.basic.traps.StockBytes.FAR_CALL;
import static dev.woodgrain.codegen.basic.traps.StockBytes.FAR_JUMP;
import static dev.woodgrain.codegen.basic.traps.StockBytes.INLINE_RANDOM;

import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.List;
import java.util.function.Predicate;

/**
 * How many bytes stock batari Basic 1.9 makes of a line, or a byte or two more, as measured by building such lines.
 *
 * @param banked whether the cartridge has more than one bank
 * @param besideKernel whether the line is in the last bank, with the kernel
 * @param besideMath whether it is in the first, with the routines that multiply and divide
 * @param isNear whether a mark is in the line's bank
 */
record StockSizes(Target target, boolean banked, boolean besideKernel, boolean besideMath, Predicate<Mark> isNear) {
    static final int MATH_LIBRARY = 37;

    private static final int JUMP = 3;

    private static final int BRANCH = 2;
    private static final int ZERO_PAGE = 2;
    private static final int ABSOLUTE = 3;
    /** On DPC+ a command hands its numbers to the cartridge's processor, in line. */
    private static final int DPC_PLUS_COMMAND = 35;

    /** With everything in one bank. */
    static StockSizes atBest(Target target) {
        return new StockSizes(target, false, true, true, mark -> true);
    }

    static int table(Value.Table table) {
        return JUMP + table.bytes().size();
    }

    static boolean callsMathLibrary(Contents contents) {
        return contents.all(Value.Operation.class).stream()
                        .anyMatch(operation -> scales(operation) && !(operation.right() instanceof Value.Literal))
                || contents.all(Verbatim.class).stream()
                        .filter(lines -> lines.language() == Verbatim.Language.BASIC)
                        .flatMap(lines -> lines.lines().stream())
                        .map(Verbatim::withoutComment)
                        .anyMatch(line -> line.contains("*") || line.contains("/"));
    }

    /** With the tables that it reads. */
    int of(Listing listing) {
        return of(listing.ops())
                + Listing.contents(List.of(listing)).tables().stream()
                        .mapToInt(StockSizes::table)
                        .sum();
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
            return target.isDpcPlus() ? ofDpcPlus(kernelStep) : ofKernel(kernelStep);
        }
        if (step instanceof Verbatim lines) {
            return lines.bytes();
        }
        return step instanceof Step.SetFlag ? 3 * ZERO_PAGE : 0;
    }

    private int ofKernel(KernelStep step) {
        if (step instanceof KernelStep.DrawScreen) {
            return call(besideKernel);
        }
        if (step instanceof KernelStep.Draw draw) {
            return (draw.figure() == KernelStep.Figure.PIXEL ? 2 : 4)
                    + draw.operands().stream().mapToInt(this::of).sum()
                    + call(besideKernel);
        }
        if (step instanceof KernelStep.ClearPlayfield || step instanceof KernelStep.Scroll) {
            return ZERO_PAGE + call(besideKernel);
        }
        if (step instanceof KernelStep.ShowPlayerColours) {
            return 8;
        }
        if (step instanceof KernelStep.ShowPlayfield show) {
            return (target.hasSuperchip() ? 14 : 13) + 4 * show.picture().height();
        }
        if (step instanceof KernelStep.ShowPlayer
                || step instanceof KernelStep.ShowRows
                || step instanceof KernelStep.SetScore) {
            return 12;
        }
        return step instanceof KernelStep.ForgetCalls ? 3 : 21;
    }

    private int ofDpcPlus(KernelStep step) {
        if (step instanceof KernelStep.ShowPlayer show) {
            return show.player() == 0 ? 12 : 24;
        }
        if (step instanceof KernelStep.ShowPlayerColours show) {
            return show.player() == 0 ? 8 : 20;
        }
        if (step instanceof KernelStep.ShowRows show) {
            return show.kind() == Graphics.Kind.SCORE_COLOURS ? 50 : DPC_PLUS_COMMAND;
        }
        if (step instanceof KernelStep.ShowPlayfield || step instanceof KernelStep.ClearPlayfield) {
            return 30;
        }
        return step instanceof KernelStep.Draw || step instanceof KernelStep.ScrollBuffers
                ? DPC_PLUS_COMMAND
                : ofKernel(step);
    }

    private int of(Value value) {
        if (value instanceof Value.Operation operation) {
            return of(operation.left()) + ofOperator(operation);
        }
        if (value instanceof Value.NextRandom) {
            return banked && !target.isDpcPlus() ? INLINE_RANDOM : JUMP;
        }
        if (value instanceof Value.Lookup lookup) {
            return of(lookup.index()) + ABSOLUTE;
        }
        if (value instanceof Place.Item item) {
            return of(item.index()) + of(item.cell());
        }
        return value instanceof Cell cell && isBeyondZeroPage(cell) ? ABSOLUTE : ZERO_PAGE;
    }

    private boolean isBeyondZeroPage(Cell cell) {
        return cell.owner() == Cell.Owner.SUPERCHIP
                || (cell.owner() == Cell.Owner.KERNEL
                        && (Hardware.isBeyondZeroPage(cell.name())
                                || (target.hasSuperchip() && cell.name().startsWith("playfield"))));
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
        if (truth instanceof Truth.PixelLit pixel) {
            return target.isDpcPlus()
                    ? DPC_PLUS_COMMAND
                    : of(pixel.column()) + of(pixel.row()) + call(besideKernel) + BRANCH;
        }
        if (truth instanceof Truth.Touching touching) {
            boolean computed = target.isDpcPlus()
                    && touching.first().isPlayer()
                    && touching.second().isPlayer();
            return computed ? DPC_PLUS_COMMAND : ZERO_PAGE + BRANCH;
        }
        if (truth instanceof Truth.Bit bit) {
            return of(bit.value()) + ZERO_PAGE + BRANCH;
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
