package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ASL;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LSR;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.syntax.Expression;

/** Stores a byte in a variable or an element, and hands the score and fixed-point numbers to their own classes. */
final class Assignments {
    /** Beyond this, changing a byte where it lies is slower than by way of A. */
    private static final int MOST_STEPS_IN_PLACE = 2;

    private final Context context;
    private final Score score;
    private final FixedPoint fixedPoint;

    Assignments(Context context) {
        this.context = context;
        this.score = new Score(context);
        this.fixedPoint = new FixedPoint(context);
    }

    void assign(Expression target, Expression value) {
        if (Score.isScore(target)) {
            score.assign(value);
        } else if (!fixedPoint.assign(target, value)) {
            store(context, context.values().target(target), context.values().assigned(value));
        }
    }

    void assignDecimal(Expression target, Expression value) {
        if (Score.isScore(target)) {
            score.assignDecimal(value);
        } else {
            store(context, context.values().target(target), context.values().decimal(value));
        }
    }

    static void store(Context context, Value target, Value value) {
        if (!changeInPlace(context, target, value)) {
            context.expressions().load(value);
            context.expressions().store(target);
        }
    }

    private static boolean changeInPlace(Context context, Value target, Value value) {
        Operand address = target instanceof Value.Indexed element ? element.base() : ((Value.Plain) target).operand();
        if (!(value instanceof Value.Operation operation)
                || operation.decimal()
                || !operation.left().equals(target)
                || !target.isPure()
                || address.kind() == Operand.Kind.CARTRIDGE_RAM
                || operation.right().constant().isEmpty()) {
            return false;
        }
        int number = operation.right().constant().getAsInt();
        int shifts = Integer.bitCount(number) == 1 ? Integer.numberOfTrailingZeros(number) : 0;
        return switch (operation.operator()) {
            case ADD -> repeat(context, INC, number, target) || repeat(context, DEC, -number & 0xFF, target);
            case SUBTRACT -> repeat(context, DEC, number, target) || repeat(context, INC, -number & 0xFF, target);
            case MULTIPLY -> repeat(context, ASL, shifts, target);
            case DIVIDE -> repeat(context, LSR, shifts, target);
            default -> false;
        };
    }

    private static boolean repeat(Context context, Mnemonic change, int times, Value target) {
        boolean inRam = target instanceof Value.Plain plain && !plain.operand().isVolatile();
        if (times == 0 || times > (inRam ? MOST_STEPS_IN_PLACE : 1)) {
            return false;
        }
        Instruction instruction = context.expressions().address(target).with(change);
        for (int i = 0; i < times; i++) {
            context.out().add(instruction);
        }
        return true;
    }
}
