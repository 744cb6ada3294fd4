package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.regex.Pattern;

/** Looks up the names in an expression, giving a {@link Value}, and reports what cannot be one. */
public final class Values {
    private static final int MOST_ARGUMENTS = 6;
    private static final int TIA_REGISTERS = 0x40;
    private static final Set<String> RANDOM = Set.of("rand", "rand16");
    private static final Pattern READABLE_IN_TIA = Pattern.compile("CX[MPB].*|INPT\\d");

    private final CheckedProgram program;
    private final Names names;
    private final Faults faults;
    private final BiFunction<Meaning.Bytes, SourceSpan, Operand> tables;
    private final boolean readsTemp1;

    /** Asks {@code tables} for the address at which the code being compiled can read a table. */
    public Values(CheckedProgram program, BiFunction<Meaning.Bytes, SourceSpan, Operand> tables, boolean readsTemp1) {
        this.program = program;
        this.names = program.names();
        this.faults = program.faults();
        this.tables = tables;
        this.readsTemp1 = readsTemp1;
    }

    /** The right side of an assignment, where {@code rand} on its own gives a new number. */
    public Value assigned(Expression expression) {
        if (!isRand(expression)) {
            return of(expression);
        }
        return program.settings().takesRandomFromCartridge()
                ? new Value.Plain(names.kernelVariable("rand"))
                : new Value.NextRandom();
    }

    /** The right side of a {@code dec} statement. */
    public Value decimal(Expression expression) {
        if (expression instanceof Expression.Binary binary && Folding.isSum(binary.operator())) {
            Value right = isRand(binary.right()) ? of(binary.right()) : decimal(binary.right());
            return new Value.Operation(binary.operator(), decimal(binary.left()), right, true);
        }
        return assigned(expression);
    }

    /** A value in which {@code rand} gives a new number only to the left of an operator, as the language has it. */
    public Value of(Expression expression) {
        if (expression instanceof Expression.Literal literal) {
            return new Value.Plain(names.byteOf(literal));
        } else if (expression instanceof Expression.FixedLiteral literal) {
            faults.stockRefuses(literal.span(), "a fraction where a byte is wanted", "Write a whole number.");
            return Value.of(literal.in256ths() >> 8);
        } else if (expression instanceof Expression.Name name) {
            return ofName(name);
        } else if (expression instanceof Expression.Element element) {
            return element(readable(base(element.table()), element.span()), element.index());
        } else if (expression instanceof Expression.Binary binary) {
            return ofBinary(binary);
        } else if (expression instanceof Expression.Unary unary) {
            return unary.prefix() == Expression.Prefix.NEGATE
                    ? Folding.join(Operator.SUBTRACT, Value.of(0), of(unary.operand()))
                    : new Value.Plain(names.byteOf(unary));
        } else if (expression instanceof Expression.Call call) {
            return ofCall(call);
        }
        return ofRead((Expression.SequentialRead) expression);
    }

    /** The byte that an assignment writes: a {@link Value.Plain} address or a {@link Value.Indexed} one. */
    public Value target(Expression expression) {
        Expression.Name name =
                expression instanceof Expression.Element element ? element.table() : (Expression.Name) expression;
        Meaning meaning = names.meaningOf(name);
        Operand address = names.addressOf(name);
        if (meaning instanceof Meaning.Bytes
                || meaning instanceof Meaning.Sequence
                || meaning instanceof Meaning.Subroutine) {
            faults.error(
                    name.span(),
                    "\"" + name.text() + "\" is in the cartridge's ROM, which cannot be changed.",
                    "Copy the value into a variable, and change that.");
        } else if (meaning instanceof Meaning.Constant && address.kind() != Operand.Kind.RAM) {
            faults.warning(
                    name.span(),
                    "\"" + name.text() + "\" is a constant, so this writes to the address with that number.",
                    "Declare it with \"dim\" to make it a variable.");
        }
        if (isRand(name) && program.settings().isDpcPlus()) {
            faults.warning(
                    name.span(),
                    "On DPC+, setting \"rand\" does nothing.",
                    "To seed it, set RRESET to 0, then RWRITE0, RWRITE1 and RWRITE2 to the seed.");
        }
        Operand written = names.forWriting(address);
        if (!written.equals(address)) {
            faults.stockDiffers(name.span(), "writing to a Superchip name that is for reading", "Write to w000-w127.");
        }
        return expression instanceof Expression.Element element
                ? element(written, element.index())
                : new Value.Plain(written);
    }

    /** What a target holds before it is written. */
    public Value contentsOf(Value target) {
        return target instanceof Value.Indexed element
                ? new Value.Indexed(names.forReading(element.base()), element.index())
                : new Value.Plain(names.forReading(((Value.Plain) target).operand()));
    }

    /** The number of a bit, as a mask. */
    public int bitMask(Expression bit) {
        int number = of(bit).constant().orElse(-1);
        if (number < 0 || number > 7) {
            faults.error(
                    bit.span(),
                    "A bit is chosen by a number from 0 to 7.",
                    "To choose one while the game runs, take a mask from a table and use \"&\" or \"|\".");
        }
        return 1 << (number & 7);
    }

    /** The variable that points into an {@code sdata} block; the next byte holds the rest of the address. */
    public Operand pointerOf(Table.SequentialData table) {
        names.meaningOf(table.pointer());
        Operand pointer = names.addressOf(table.pointer());
        if (pointer.isKnown() && pointer.kind() != Operand.Kind.RAM) {
            faults.error(
                    table.pointer().span(),
                    "The pointer of \"sdata\" must be in the console's own RAM.",
                    "Use one of the variables from \"a\" to \"y\".");
        }
        names.claim(pointer.value() + 1);
        return pointer;
    }

    /** People write {@code a = rand16} for a new number, and stock batari Basic gives them one. */
    private static boolean isRand(Expression expression) {
        return expression instanceof Expression.Name name && RANDOM.contains(name.text());
    }

    private Value ofName(Expression.Name name) {
        Meaning meaning = names.meaningOf(name);
        if (meaning instanceof Meaning.Constant constant) {
            if (constant.line() > name.span().line()) {
                faults.stockDiffers(name.span(), "a constant that is declared further down", "Move its line up.");
            }
            return new Value.Plain(names.byteOf(name));
        }
        if (meaning instanceof Meaning.Subroutine || meaning instanceof Meaning.Sequence) {
            faults.error(
                    name.span(),
                    "\"" + name.text() + "\" is not a variable.",
                    meaning instanceof Meaning.Sequence
                            ? "Read it with \"sread(" + name.text() + ")\"."
                            : "Call it with its arguments in brackets.");
        }
        Operand address = base(name);
        if (address.isKnown()
                && address.value() < TIA_REGISTERS
                && !names.isDeclared(name.text())
                && !READABLE_IN_TIA.matcher(name.text()).matches()) {
            faults.warning(
                    name.span(),
                    name.text() + " can only be written: reading it does not give back what was put there.",
                    "Keep a copy in a variable, and read that.");
        }
        return new Value.Plain(readable(address, name.span()));
    }

    private Operand base(Expression.Name name) {
        return names.meaningOf(name) instanceof Meaning.Bytes table
                ? tables.apply(table, name.span())
                : names.addressOf(name);
    }

    private Operand readable(Operand address, SourceSpan span) {
        Operand read = names.forReading(address);
        if (!read.equals(address)) {
            faults.stockDiffers(span, "reading a Superchip name that is for writing", "Read from r000-r127.");
        }
        return read;
    }

    private Value element(Operand base, Expression indexExpression) {
        Value index = of(indexExpression);
        if (index.constant().isEmpty()) {
            Scratchpad.claimFrom(base, names);
            return new Value.Indexed(base, index);
        }
        Operand address = base.plus(index.constant().getAsInt());
        if (base.isZeroPage() && !address.isZeroPage()) {
            // Indexing wraps within the first page.
            address = address.plus(-0x100);
        }
        names.claim(address.value());
        return new Value.Plain(address.isKnown() ? names.at(address.text(), address.value()) : address);
    }

    private Value ofBinary(Expression.Binary binary) {
        Operator operator = binary.operator();
        Value left = assigned(binary.left());
        Value right = of(binary.right());
        if (operator == Operator.REMAINDER || operator == Operator.SHIFT_LEFT || operator == Operator.SHIFT_RIGHT) {
            faults.error(
                    binary.span(),
                    "batari Basic has no \"" + operator.symbol() + "\" outside \"const\" and \"data\".",
                    operator == Operator.REMAINDER
                            ? "Use \"//\", which leaves the remainder in temp1."
                            : "Multiply or divide by a power of two.");
            return left;
        }
        if ((operator == Operator.DIVIDE || operator == Operator.DIVIDE_WITH_REMAINDER) && right.is(0)) {
            faults.error(binary.right().span(), "This divides by zero.", "Divide by another number.");
        }
        // Unless temp1 is read, "**" and "//" are only slow ways to write "*" and "/".
        if (!readsTemp1 && operator == Operator.WIDE_MULTIPLY) {
            return Folding.join(Operator.MULTIPLY, left, right);
        }
        return Folding.join(
                !readsTemp1 && operator == Operator.DIVIDE_WITH_REMAINDER ? Operator.DIVIDE : operator, left, right);
    }

    private Value ofCall(Expression.Call call) {
        String function = call.function().text();
        boolean inAssembly = program.assembly().mentions(function) && !names.isDeclared(function);
        if (!(names.meaningOf(call.function()) instanceof Meaning.Subroutine)) {
            if (inAssembly) {
                program.assembly()
                        .bankOfLabel(function)
                        .ifPresent(bank -> program.labels().foreignBanks().put(function, bank));
            } else if (names.isDeclared(function) || program.kernel().symbols().containsKey(function)) {
                faults.error(
                        call.function().span(),
                        "\"" + function + "\" is not a function.",
                        "For an element of a table, write square brackets.");
            }
        }
        if (call.arguments().size() > MOST_ARGUMENTS) {
            faults.error(call.span(), "A function takes at most six arguments.", "Pass the rest in variables.");
        }
        return new Value.Result(
                function,
                call.arguments().stream().limit(MOST_ARGUMENTS).map(this::of).toList());
    }

    private Value ofRead(Expression.SequentialRead read) {
        Meaning meaning = names.meaningOf(read.stream());
        if (meaning instanceof Meaning.Sequence sequence) {
            return new Value.NextByte(pointerOf(sequence.table()));
        }
        // Any pair of variables will do as a pointer, if the program has filled them itself.
        Operand pointer = names.addressOf(read.stream());
        if (!(meaning instanceof Meaning.Variable) || (pointer.isKnown() && pointer.kind() != Operand.Kind.RAM)) {
            faults.error(
                    read.stream().span(),
                    "\"" + read.stream().text() + "\" is not an \"sdata\" block.",
                    "Read a \"data\" block with square brackets.");
        }
        return new Value.NextByte(pointer);
    }
}
