package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.AND;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.BIT;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LSR;

import dev.woodgrain.codegen.basic.check.Folding;
import dev.woodgrain.codegen.basic.check.Latch;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.check.Values;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Input;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Relation;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import java.util.List;

/** Tests a condition, and jumps on the outcome. */
final class Conditions {
    private static final int BIT_7 = 0x80;
    private static final int BIT_6 = 0x40;

    private final Context context;
    private final Output out;
    private final Comparisons comparisons;

    Conditions(Context context) {
        this.context = context;
        this.out = context.out();
        this.comparisons = new Comparisons(context);
    }

    /** Jumps if the condition has this outcome, and otherwise runs on. */
    void jump(Condition condition, boolean outcome, String target) {
        if (condition instanceof Condition.Not not) {
            jump(not.operand(), !outcome, target);
        } else if (condition instanceof Condition.And and) {
            jumpOnChain(and.operands(), false, outcome, target);
        } else if (condition instanceof Condition.Or or) {
            jumpOnChain(or.operands(), true, outcome, target);
        } else if (condition instanceof Condition.Comparison test) {
            comparisons.jumpIf(
                    test.left(), outcome ? test.relation() : test.relation().negated(), test.right(), target);
        } else if (condition instanceof Condition.NotZero test) {
            comparisons.jumpIf(tested(test), outcome ? Relation.NOT_EQUAL : Relation.EQUAL, Value.of(0), target);
        } else if (condition instanceof Condition.Bit bit) {
            jumpOnBit(context.values().of(bit.value()), context.values().bitMask(bit.bit()), outcome, target);
        } else if (condition instanceof Condition.Pressed pressed) {
            jumpOnInput(pressed.input(), outcome, target);
        } else if (condition instanceof Condition.Collision collision) {
            jumpOnCollision(collision, outcome, target);
        } else if (condition instanceof Condition.PlayfieldRead read) {
            jumpOnPixel(context.values().of(read.x()), context.values().of(read.y()), outcome, target);
        }
    }

    /** @param deciding the outcome of one operand that settles the whole chain */
    private void jumpOnChain(List<Condition> operands, boolean deciding, boolean outcome, String target) {
        String past = out.newMark("past");
        for (Condition operand : operands.subList(0, operands.size() - 1)) {
            jump(operand, deciding, outcome == deciding ? target : past);
        }
        jump(operands.get(operands.size() - 1), outcome, target);
        out.mark(past);
    }

    /** In the language, {@code if rand & 3} tests the old number, though {@code if (rand & 3)} draws a new one. */
    private Value tested(Condition.NotZero test) {
        Expression expression = test.value();
        boolean bracketed = test.span().column() < expression.span().column();
        Values values = context.values();
        return !bracketed
                        && expression instanceof Expression.Binary binary
                        && binary.operator() == Operator.AND
                        && !(binary.right() instanceof Expression.Binary)
                ? Folding.join(Operator.AND, values.of(binary.left()), values.of(binary.right()))
                : values.of(expression);
    }

    private void jumpOnBit(Value value, int mask, boolean set, String target) {
        if (mask >= BIT_6
                && value instanceof Value.Plain plain
                && !plain.operand().isNumber()) {
            out.add(BIT, plain.operand());
            out.jump((mask == BIT_7 ? When.MINUS : When.OVERFLOW).is(set), target);
            return;
        }
        context.expressions().load(value);
        if (mask == 1) {
            out.add(LSR);
            out.jump(When.CARRY.is(set), target);
        } else {
            out.add(AND, Operand.mask(mask));
            out.jump(When.NOT_ZERO.is(set), target);
        }
    }

    /** A closed contact reads as 0. */
    private void jumpOnInput(Input input, boolean closed, String target) {
        String register = switch (input) {
            case JOY0_FIRE -> "INPT4";
            case JOY1_FIRE -> "INPT5";
            case SWITCH_RESET, SWITCH_SELECT, SWITCH_BW, SWITCH_LEFT_B, SWITCH_RIGHT_B -> "SWCHB";
            default -> "SWCHA";
        };
        int bit = switch (input) {
            case JOY1_UP, SWITCH_RESET -> 0;
            case JOY1_DOWN, SWITCH_SELECT -> 1;
            case JOY1_LEFT -> 2;
            case JOY1_RIGHT, SWITCH_BW -> 3;
            case JOY0_UP -> 4;
            case JOY0_DOWN -> 5;
            case JOY0_LEFT, SWITCH_LEFT_B -> 6;
            case JOY0_RIGHT, JOY0_FIRE, JOY1_FIRE, SWITCH_RIGHT_B -> 7;
        };
        jumpOnBit(new Value.Plain(context.names().kernelVariable(register)), 1 << bit, !closed, target);
    }

    private void jumpOnPixel(Value x, Value y, boolean lit, String target) {
        if (context.isDpcPlus()) {
            new ArmJobs(context).readPixel(x, y);
            out.jump(When.ZERO.is(lit), target);
        } else {
            context.expressions().loadArguments(List.of(x, y));
            out.call(Routine.PIXEL_READ);
            out.jump(When.NOT_ZERO.is(lit), target);
        }
    }

    private void jumpOnCollision(Condition.Collision collision, boolean touching, String target) {
        ScreenObject first = collision.first();
        ScreenObject second = collision.second();
        Latch latch = Latch.between(first, second).orElse(null);
        if (latch != null) {
            jumpOnBit(
                    new Value.Plain(context.names().kernelVariable(latch.register())), latch.mask(), touching, target);
        } else if (first == second) {
            context.faults().error(collision.span(), "A thing cannot collide with itself.", "Name two things.");
        } else if (context.isDpcPlus() && first.isPlayer() && second.isPlayer()) {
            new ArmJobs(context).compareShapes(first.playerNumber(), second.playerNumber());
            out.jump(When.NOT_ZERO.is(touching), target);
        } else if (context.needsDpcPlus("players 2 to 9", collision.span())) {
            context.faults()
                    .error(
                            collision.span(),
                            "Players 2 to 9 can be tested only against other players.",
                            "Test player1, which stands for them all, then compare positions.");
        }
    }
}
