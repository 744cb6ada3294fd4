package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.AND;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLD;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.EOR;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ORA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PHA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PLA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SED;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TAX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TAY;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TXA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TYA;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.check.Folding;
import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.Registers;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Operator;
import java.util.List;

/** Works out values, in A unless a method says otherwise. X and Y are lost, and N and Z need not follow A. */
final class Expressions {
    private final Output out;
    private final Names names;
    private final Holding holding;
    private final Products products;
    private boolean inFunction;

    Expressions(Output out, Names names, List<Operand> spareTemps) {
        this.out = out;
        this.names = names;
        this.holding = new Holding(out, spareTemps);
        this.products = new Products(out, holding);
    }

    /** Inside a function the temps are its arguments, so arithmetic must not overwrite them. */
    void setInFunction(boolean inside) {
        inFunction = inside;
    }

    void load(Value value) {
        if (value instanceof Value.Plain || value instanceof Value.Indexed) {
            out.add(address(value).with(LDA));
        } else if (value instanceof Value.Operation operation) {
            operation.routine().ifPresentOrElse(routine -> callLibrary(routine, operation), () -> work(operation));
        } else if (value instanceof Value.Result result) {
            callFunction(result);
        } else if (value instanceof Value.NextByte read) {
            readNext(read.pointer());
        } else {
            out.call(Routine.RANDOM);
        }
    }

    void loadX(Value value) {
        if (value instanceof Value.Plain plain) {
            out.add(LDX, plain.operand());
        } else {
            load(value);
            out.add(TAX);
        }
    }

    /** Makes a variable or an element ready for one instruction. A survives if the value is an atom. */
    Argument address(Value place) {
        if (place instanceof Value.Indexed element) {
            loadX(element.index());
            return new Argument(element.base(), Index.X);
        }
        return new Argument(((Value.Plain) place).operand());
    }

    /** Writes A to a variable or an element. */
    void store(Value target) {
        if (target.isAtom()) {
            out.add(address(target).with(STA));
            return;
        }
        Value.Indexed element = (Value.Indexed) target;
        out.add(holdDuring(element.index()).with(LDY));
        out.add(TAX);
        out.add(TYA);
        out.add(STA, element.base(), Index.X);
    }

    /** Leaves the left value in A, and says where the right one is. */
    Argument loadBoth(Value left, Value right) {
        if (right.isAtom()) {
            load(left);
            return address(right);
        }
        if (canSwap(left, right)) {
            load(right);
            return holdDuring(left);
        }
        load(left);
        Argument held = holdDuring(right);
        out.add(held.with(LDY));
        out.add(held.with(STA));
        out.add(TYA);
        return held;
    }

    /** Puts the arguments of a routine in A, Y and, if there is a third, X. */
    void loadArguments(List<Value> arguments) {
        if (arguments.size() == 3 && !arguments.stream().allMatch(Value.Plain.class::isInstance)) {
            load(arguments.get(2));
            out.add(PHA);
            loadArguments(arguments.subList(0, 2));
            // Every routine with three arguments may overwrite temp1.
            out.add(STA, names.kernelVariable("temp1"));
            out.add(PLA);
            out.add(TAX);
            out.add(LDA, names.kernelVariable("temp1"));
            return;
        }
        if (arguments.size() == 1) {
            load(arguments.get(0));
        } else {
            out.add(loadBoth(arguments.get(0), arguments.get(1)).with(LDY));
        }
        if (arguments.size() == 3) {
            loadX(arguments.get(2));
        }
    }

    /** Whether the right value may be worked out before the left. */
    static boolean canSwap(Value left, Value right) {
        return (left.isPure() && right.isPure())
                || (left instanceof Value.Plain plain && plain.operand().isNumber())
                || (left.isPure() && !left.has(Expressions::isKernelScratch) && !callsFunction(right));
    }

    /** Puts A aside while another value is loaded. */
    Argument holdDuring(Value other) {
        return holding.holdDuring(callsFunction(other), () -> load(other));
    }

    /** Whether a routine or a read of {@code sdata} might change it, for all that its name tells. */
    private static boolean isKernelScratch(Value value) {
        return value instanceof Value.Plain plain
                && plain.operand().kind() == Operand.Kind.RAM
                && (plain.operand().text().startsWith("temp")
                        || plain.operand().text().startsWith("rand"));
    }

    private static boolean callsFunction(Value value) {
        return value.has(Value.Result.class::isInstance);
    }

    private void work(Value.Operation operation) {
        Operator operator = operation.operator();
        Value left = operation.left();
        Value right = operation.right();
        if (operator == Operator.MULTIPLY) {
            load(left);
            products.multiply(right.constant().orElseThrow(), left);
        } else if (operator == Operator.DIVIDE) {
            load(left);
            products.divide(right.constant().orElseThrow());
        } else if (operation.decimal()) {
            Argument argument = loadBoth(left, right);
            out.add(SED);
            apply(operator, argument);
            out.add(CLD);
        } else if (right.isAtom()) {
            apply(operator, loadBoth(left, right));
        } else if (left.isAtom() && canSwap(left, right)) {
            load(right);
            applyBackwards(operator, address(left));
        } else if (canSwap(left, right)) {
            apply(operator, loadBoth(left, right));
        } else {
            load(left);
            applyBackwards(operator, holdDuring(right));
        }
    }

    private void apply(Operator operator, Argument right) {
        if (Folding.isSum(operator)) {
            out.add(operator == Operator.ADD ? CLC : SEC);
        }
        Mnemonic mnemonic = switch (operator) {
            case ADD -> ADC;
            case SUBTRACT -> SBC;
            case AND -> AND;
            case OR -> ORA;
            default -> EOR;
        };
        out.add(right.with(mnemonic));
    }

    /** With the right value in A. */
    private void applyBackwards(Operator operator, Argument left) {
        if (operator == Operator.SUBTRACT) {
            out.add(EOR, Operand.hexadecimal(0xFF));
            out.add(SEC);
            out.add(left.with(ADC));
        } else {
            apply(operator, left);
        }
    }

    private void callLibrary(Routine routine, Value.Operation operation) {
        boolean onlyResult = routine == Routine.MULTIPLY || routine == Routine.DIVIDE;
        List<Operand> saved = inFunction && onlyResult
                ? routine.overwrites().stream().map(names::kernelVariable).toList()
                : List.of();
        for (Operand temp : saved) {
            out.add(LDA, temp);
            out.add(PHA);
        }
        loadArguments(List.of(operation.left(), operation.right()));
        out.call(routine);
        if (!saved.isEmpty()) {
            out.add(TAX);
            for (int i = saved.size() - 1; i >= 0; i--) {
                out.add(PLA);
                out.add(STA, saved.get(i));
            }
            out.add(TXA);
        }
    }

    /** The first two arguments go in A and Y, and the rest in {@code temp3} and those after it. */
    private void callFunction(Value.Result call) {
        List<Value> arguments = call.arguments();
        boolean plain = arguments.stream()
                .allMatch(argument -> argument.isPure() && !argument.has(Expressions::isKernelScratch));
        if (arguments.size() <= 2 || (plain && arguments.stream().allMatch(Value::isAtom))) {
            for (int i = 2; i < arguments.size(); i++) {
                load(arguments.get(i));
                out.add(STA, temp(i + 1));
            }
            if (!arguments.isEmpty()) {
                loadArguments(arguments.subList(0, Math.min(2, arguments.size())));
            }
        } else {
            // One argument may be made from the temp that another is about to overwrite.
            for (Value argument : arguments) {
                load(argument);
                out.add(PHA);
            }
            for (int i = arguments.size() - 1; i >= 2; i--) {
                out.add(PLA);
                out.add(STA, temp(i + 1));
            }
            out.add(PLA);
            out.add(TAY);
            out.add(PLA);
        }
        out.add(new Call(call.function(), Registers.A | Registers.Y));
    }

    private Operand temp(int number) {
        return names.addressOf(Expression.Name.of("temp" + number));
    }

    private void readNext(Operand pointer) {
        String done = out.newMark("read");
        out.add(LDX, 0);
        out.add(LDA, pointer, Index.X_INDIRECT);
        out.add(INC, pointer);
        out.jump(When.NOT_ZERO, done);
        out.add(INC, pointer.plus(1));
        out.mark(done);
    }
}
