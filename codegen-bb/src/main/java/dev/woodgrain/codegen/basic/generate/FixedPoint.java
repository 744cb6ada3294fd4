package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.ADC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.INC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SEC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.basic.check.Folding;
import dev.woodgrain.codegen.basic.check.Meaning;
import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Operator;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Sums and conversions of 8.8 and 4.4 numbers. */
final class FixedPoint {
    private static final Value ZERO = Value.of(0);

    private final Context context;
    private final Output out;
    private final Expressions expressions;

    /** The two bytes of an 8.8 value. */
    record Parts(Value whole, Value fraction) {
        static Parts of(int in256ths) {
            return new Parts(Value.of(in256ths >> 8), Value.of(in256ths));
        }

        boolean reads(Operand address) {
            Predicate<Value> reads = part -> part.equals(new Value.Plain(address));
            return whole.has(reads) || fraction.has(reads);
        }
    }

    FixedPoint(Context context) {
        this.context = context;
        this.out = context.out();
        this.expressions = context.expressions();
    }

    /** Compiles an assignment, unless it is one of plain bytes. */
    boolean assign(Expression target, Expression value) {
        Meaning meaning = meaningOf(target);
        if (meaning instanceof Meaning.Wide wide) {
            assignWide(wide, value);
        } else if (meaning instanceof Meaning.Narrow) {
            expressions.load(sixteenthsOfSum(target, value));
            expressions.store(context.values().target(target));
        } else if (meaningOf(value) instanceof Meaning.Narrow) {
            expressions.load(Folding.join(Operator.DIVIDE, context.values().of(value), Value.of(16)));
            expressions.store(context.values().target(target));
        } else {
            return false;
        }
        return true;
    }

    /** The value, in 256ths, of a number with a point. */
    static OptionalInt literalOf(Expression expression) {
        if (expression instanceof Expression.Unary unary && unary.prefix() == Expression.Prefix.NEGATE) {
            return literalOf(unary.operand()).stream().map(value -> -value).findFirst();
        }
        return expression instanceof Expression.FixedLiteral literal
                ? OptionalInt.of(literal.in256ths())
                : OptionalInt.empty();
    }

    /** Any value as 8.8. A byte is its whole part, and 4.4 keeps its sign. */
    Parts partsOf(Expression expression, boolean first) {
        OptionalInt literal = literalOf(expression);
        if (literal.isPresent()) {
            if (Math.abs(literal.getAsInt()) > 0xFFFF) {
                context.faults().error(expression.span(), "This does not fit in 8.8.", "Keep it below 256.");
            }
            return Parts.of(literal.getAsInt());
        }
        Meaning meaning = meaningOf(expression);
        Value value =
                first ? context.values().assigned(expression) : context.values().of(expression);
        if (meaning instanceof Meaning.Wide wide) {
            return new Parts(value, new Value.Plain(context.names().forReading(wide.fraction())));
        }
        if (meaning instanceof Meaning.Narrow) {
            Value topBits = Folding.join(Operator.DIVIDE, value, Value.of(16));
            Value signed =
                    Folding.join(Operator.SUBTRACT, Folding.join(Operator.XOR, topBits, Value.of(8)), Value.of(8));
            return new Parts(signed, Folding.join(Operator.MULTIPLY, value, Value.of(16)));
        }
        return new Parts(value, ZERO);
    }

    private @Nullable Meaning meaningOf(Expression expression) {
        return expression instanceof Expression.Name name ? context.names().meaningOf(name) : null;
    }

    private void assignWide(Meaning.Wide target, Expression value) {
        List<Term> terms = new ArrayList<>(Term.of(value));
        warnOfWide(target, value, terms);
        if (terms.get(0).subtracted()) {
            terms.add(0, new Term(false, Expression.Literal.decimal(0)));
        }
        List<Parts> parts = IntStream.range(0, terms.size())
                .mapToObj(i -> partsOf(terms.get(i).value(), i == 0))
                .toList();
        if (parts.stream().skip(2).anyMatch(part -> part.reads(target.whole()) || part.reads(target.fraction()))) {
            context.faults()
                    .error(
                            value.span(),
                            "This sum uses the number that it is changing, after its first two parts.",
                            "Move that number to the front of the sum.");
        }
        Parts sum = parts.get(0);
        if (terms.size() == 1) {
            put(sum.whole(), target.whole());
            put(sum.fraction(), target.fraction());
        }
        for (int i = 1; i < terms.size(); i++) {
            add(target, sum, terms.get(i).subtracted() ? Operator.SUBTRACT : Operator.ADD, parts.get(i));
            sum = new Parts(read(target.whole()), read(target.fraction()));
        }
    }

    private void warnOfWide(Meaning.Wide target, Expression value, List<Term> terms) {
        if (!(value instanceof Expression.Binary sum)) {
            if (terms.get(0).subtracted() && !(terms.get(0).value() instanceof Expression.Literal)) {
                context.faults().stockDiffers(value.span(), "a minus sign before 8.8", "Take it from 0.0 instead.");
            }
            return;
        }
        boolean byOne = sum.right() instanceof Expression.Literal literal
                && literal.value() == 1
                && target.equals(meaningOf(sum.left()));
        if (terms.size() > 2) {
            context.faults().stockRefuses(value.span(), "8.8 with two operators", "Use a statement for each.");
        } else if (terms.size() == 1 || !(byOne || (isFixed(sum.left()) && isFixed(sum.right())))) {
            context.faults()
                    .stockDiffers(
                            value.span(),
                            "8.8 mixed with bytes",
                            "Only add and subtract, and write numbers with a point, such as 2.0.");
        }
    }

    private boolean isFixed(Expression expression) {
        Meaning meaning = meaningOf(expression);
        return meaning instanceof Meaning.Wide
                || meaning instanceof Meaning.Narrow
                || literalOf(expression).isPresent();
    }

    private void add(Meaning.Wide target, Parts left, Operator operator, Parts right) {
        if (right.fraction().is(0)) {
            put(Folding.join(operator, left.whole(), right.whole()), target.whole());
            put(left.fraction(), target.fraction());
            return;
        }
        boolean adding = operator == Operator.ADD;
        if (left.whole().isAtom() && right.whole().isAtom()) {
            addFractions(target, left, adding, right);
            addWholes(target.whole(), left.whole(), adding, right.whole());
            return;
        }
        // Working out the whole parts would lose the carry, so they go first and the carry follows.
        put(Folding.join(operator, left.whole(), right.whole()), target.whole());
        addFractions(target, left, adding, right);
        addWholes(target.whole(), read(target.whole()), adding, ZERO);
    }

    private void addFractions(Meaning.Wide target, Parts left, boolean adding, Parts right) {
        Argument other = expressions.loadBoth(left.fraction(), right.fraction());
        out.add(adding ? CLC : SEC);
        out.add(other.with(adding ? ADC : SBC));
        out.add(STA, context.names().forWriting(target.fraction()));
    }

    /** With the carry from the fractions. */
    private void addWholes(Operand target, Value left, boolean adding, Value right) {
        if (right.is(0) && left.equals(new Value.Plain(target)) && target.kind() == Operand.Kind.RAM) {
            String done = out.newMark("whole");
            out.jump(When.CARRY.is(!adding), done);
            out.add(adding ? INC : DEC, target);
            out.mark(done);
        } else {
            out.add(expressions.loadBoth(left, right).with(adding ? ADC : SBC));
            out.add(STA, context.names().forWriting(target));
        }
    }

    private Value read(Operand address) {
        return new Value.Plain(context.names().forReading(address));
    }

    private void put(Value value, Operand address) {
        if (!value.equals(read(address))) {
            Assignments.store(context, new Value.Plain(context.names().forWriting(address)), value);
        }
    }

    private Value sixteenthsOfSum(Expression target, Expression value) {
        List<Term> terms = Term.of(value);
        Value sum = ZERO;
        for (Term term : terms) {
            Value part = sixteenthsOf(term.value(), terms.size() == 1);
            sum = Folding.join(term.subtracted() ? Operator.SUBTRACT : Operator.ADD, sum, part);
        }
        if (value instanceof Expression.Binary binary
                && terms.size() > 1
                && binary.right() instanceof Expression.Literal whole
                && !(whole.value() == 1 && Objects.equals(meaningOf(target), meaningOf(binary.left())))) {
            context.faults().stockDiffers(whole.span(), "a whole number added to 4.4", "Write it with a point.");
        }
        return sum;
    }

    /** In a sum or a product, the language takes a byte variable to hold sixteenths already. */
    private Value sixteenthsOf(Expression expression, boolean alone) {
        Meaning meaning = meaningOf(expression);
        if (meaning instanceof Meaning.Wide) {
            context.faults().stockDiffers(expression.span(), "8.8 put into 4.4", "Use one kind throughout.");
        }
        boolean scaled = meaning instanceof Meaning.Wide
                || literalOf(expression).isPresent()
                || expression instanceof Expression.Literal
                || (alone && !(meaning instanceof Meaning.Narrow) && !(expression instanceof Expression.Binary));
        if (!scaled) {
            return context.values().of(expression);
        }
        Parts parts = partsOf(expression, alone);
        return Folding.join(
                Operator.OR,
                Folding.join(Operator.MULTIPLY, parts.whole(), Value.of(16)),
                Folding.join(Operator.DIVIDE, parts.fraction(), Value.of(16)));
    }
}
