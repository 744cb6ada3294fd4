package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.AND;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ASL;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.EOR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LSR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ORA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ROL;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ROR;

import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Condition;
import java.util.OptionalInt;

/** Sets, clears and copies single bits. */
final class Bits {
    private final Context context;
    private final Output out;
    private final Expressions expressions;
    private final Conditions conditions;

    Bits(Context context, Conditions conditions) {
        this.context = context;
        this.out = context.out();
        this.expressions = context.expressions();
        this.conditions = conditions;
    }

    void assign(Assignment.AssignBit statement) {
        Value target = context.values().target(statement.target());
        int mask = context.values().bitMask(statement.bit());
        if (!context.values().contentsOf(target).equals(target)) {
            context.faults()
                    .stockDiffers(statement.span(), "a bit in Superchip RAM", "Write, say, \"w001 = r001 | 1\".");
        }
        boolean inverted = statement.value() instanceof Condition.Not;
        Condition source = statement.value() instanceof Condition.Not not ? not.operand() : statement.value();
        OptionalInt constant = source instanceof Condition.NotZero test
                ? context.values().of(test.value()).constant()
                : OptionalInt.empty();
        if (constant.isPresent()) {
            put((constant.getAsInt() != 0) != inverted, target, mask);
        } else if (source instanceof Condition.Bit bit && target.isAtom()) {
            copy(context.values().of(bit.value()), context.values().bitMask(bit.bit()), inverted, target, mask);
        } else {
            String clear = out.newMark("clear");
            String done = out.newMark("done");
            conditions.jump(statement.value(), false, clear);
            put(true, target, mask);
            out.jump(done);
            out.mark(clear);
            put(false, target, mask);
            out.mark(done);
        }
    }

    private void put(boolean set, Value target, int mask) {
        expressions.load(context.values().contentsOf(target));
        out.add(set ? ORA : AND, Operand.mask(set ? mask : ~mask));
        expressions.store(target);
    }

    private void copy(Value source, int sourceMask, boolean inverted, Value target, int mask) {
        Value old = context.values().contentsOf(target);
        expressions.load(source);
        if (source.equals(old) && sourceMask == mask) {
            if (inverted) {
                out.add(EOR, Operand.mask(mask));
            }
            expressions.store(target);
            return;
        }
        // The carry makes a ring of nine bits, and the short way round is at most four steps.
        int left = Integer.numberOfTrailingZeros(mask) - Integer.numberOfTrailingZeros(sourceMask);
        if (Math.abs(left) <= 4) {
            out.repeat(Math.abs(left), left > 0 ? ASL : LSR);
        } else {
            out.add(left > 0 ? LSR : ASL);
            out.repeat(8 - Math.abs(left), left > 0 ? ROR : ROL);
        }
        if (inverted) {
            out.add(EOR, Operand.mask(mask));
        }
        Argument others = expressions.address(old);
        out.add(others.with(EOR));
        out.add(AND, Operand.mask(mask));
        out.add(others.with(EOR));
        expressions.store(target);
    }
}
