package dev.woodgrain.codegen.generator.lowering;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.either;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.codegen.basic.syntax.Relation;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Operator;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;

/** Rewrites all 16-bit arithmetic as arithmetic on pairs of bytes. Afterwards nothing in the program is big. */
final class BigNumbers extends Rewriter {

    private static final int BYTE_VALUES = 256;

    /** Two bytes, each a cell or a literal. */
    private record Pair(Value low, Value high) {
        static Pair of(Cell big) {
            return new Pair(big.low(), big.high());
        }

        static Pair of(int number) {
            return new Pair(literal(number & Value.BYTE_MASK), literal((number & Value.BIG_MASK) / BYTE_VALUES));
        }

        OptionalInt number() {
            return low instanceof Value.Literal lowByte && high instanceof Value.Literal highByte
                    ? OptionalInt.of(highByte.asByte() * BYTE_VALUES + lowByte.asByte())
                    : OptionalInt.empty();
        }
    }

    private final Cell leftOperand = Cell.number("big left", true);
    private final Cell rightOperand = Cell.number("big right", true);
    private final Cell answer = Cell.number("big answer", true);
    private final Mark multiply = new Mark("big multiply");
    private final Mark divide = new Mark("big divide");

    private BigNumbers() {}

    static Program inBytes(Program program) {
        BigNumbers pass = new BigNumbers();
        List<Routine> routines = new ArrayList<>(program.routines());
        routines.add(pass.routine(pass.multiply, "big-multiply", "Multiplies two big numbers"));
        routines.add(pass.routine(pass.divide, "big-divide", "Divides two big numbers"));
        return program.withRoutines(routines).rewrittenBy(pass);
    }

    private Routine routine(Mark entry, String file, String heading) {
        Snippet snippet = Snippet.of(file, entry.name())
                .with("Left", leftOperand)
                .with("Right", rightOperand)
                .with("Answer", answer);
        return Routine.returning(entry, heading, false, snippet.steps());
    }

    @Override
    public List<Step> step(Step step) {
        if (step instanceof Step.Assign assign && assign.target() instanceof Cell target && target.isBig()) {
            Preparation code = new Preparation();
            store(target, pair(assign.value(), target, code), code);
            return code.then();
        }
        return step instanceof Step.Switch choice && choice.selector().isBig()
                ? steps(choice.asTests())
                : super.step(step);
    }

    @Override
    public Value value(Value value) {
        if (value instanceof Value.LowByte low) {
            return value(low.value());
        }
        if (!value.isBig()) {
            return value.map(this);
        }
        Preparation code = new Preparation();
        return code.then(pair(value, code).low());
    }

    @Override
    public Truth truth(Truth truth) {
        if (truth instanceof Truth.Below below && below.value().isBig()) {
            return truth(less(below.value(), below.limit()));
        }
        if (truth instanceof Truth.Compare compare
                && (compare.left().isBig() || compare.right().isBig())) {
            Preparation code = new Preparation();
            Pair left = pair(compare.left(), code);
            return code.then(compare(compare.relation(), left, pair(compare.right(), code)));
        }
        return truth.map(this);
    }

    private static Truth compare(Relation relation, Pair left, Pair right) {
        return switch (relation) {
            case EQUAL -> and(equal(left.low(), right.low()), equal(left.high(), right.high()));
            case LESS ->
                left.number().equals(OptionalInt.of(0))
                        ? compare(Relation.NOT_EQUAL, right, left)
                        : or(
                                less(left.high(), right.high()),
                                and(equal(left.high(), right.high()), less(left.low(), right.low())));
            case GREATER -> compare(Relation.LESS, right, left);
            case NOT_EQUAL, LESS_OR_EQUAL, GREATER_OR_EQUAL -> not(compare(relation.negated(), left, right));
        };
    }

    private Pair pair(Value value, Preparation code) {
        return pair(value, Cell.number("", true), code);
    }

    /** Works the value out, using the given cell for the result if it needs one. */
    private Pair pair(Value value, Cell spare, Preparation code) {
        if (value instanceof Value.Literal literal) {
            return Pair.of(literal.number());
        }
        if (value instanceof Cell cell && cell.isBig()) {
            return Pair.of(cell);
        }
        if (value instanceof Value.AtMost atMost) {
            return pair(atMost.value(), spare, code);
        }
        if (value instanceof Value.After after) {
            code.add(steps(after.steps()));
            return pair(after.value(), spare, code);
        }
        if (value instanceof Value.Choose choice) {
            code.add(step(either(choice.condition(), assign(spare, choice.then()), assign(spare, choice.otherwise()))));
            return Pair.of(spare);
        }
        return value instanceof Value.Operation operation
                ? operation(operation, spare, code)
                : new Pair(code.hold(value(value)), literal(0));
    }

    private Pair operation(Value.Operation operation, Cell spare, Preparation code) {
        Operator operator = operation.operator();
        if (operator == Operator.ADD && operation.right() instanceof Value.Literal amount && amount.number() < 0) {
            return pair(minus(operation.left(), -amount.number()), spare, code);
        }
        if (!operator.isBasic() && operator != Operator.REMAINDER) {
            return pair(Formulas.spelledOut(operation, true), spare, code);
        }
        Pair left = pair(operation.left(), code);
        Pair right = pair(operation.right(), code);
        if (left.number().isPresent() && right.number().isPresent()) {
            return Pair.of(
                    operator.apply(left.number().getAsInt(), right.number().getAsInt(), Value.BIG_MASK));
        }
        boolean divides = operator == Operator.DIVIDE || operator == Operator.REMAINDER;
        int divisor = right.number().orElse(0);
        if (divides && Values.is(left.high(), 0) && divisor > 0 && divisor < BYTE_VALUES) {
            // Dividing in 16 bits would take a third of a frame's time.
            return new Pair(code.hold(new Value.Operation(operator, left.low(), right.low())), literal(0));
        }
        // The carry is found by looking at the right side again, so the result must not overwrite it.
        Cell result = right.equals(Pair.of(spare)) ? Cell.number("", true) : spare;
        if (divides && divisor == BYTE_VALUES) {
            store(result, new Pair(operator == Operator.DIVIDE ? left.high() : left.low(), literal(0)), code);
        } else {
            calculate(operator, left, right, result, code);
        }
        return Pair.of(result);
    }

    private void calculate(Operator operator, Pair left, Pair right, Cell result, Preparation code) {
        Step lowBytes = assign(result.low(), new Value.Operation(operator, left.low(), right.low()));
        Step highBytes = assign(result.high(), new Value.Operation(operator, left.high(), right.high()));
        int factor = right.number().orElse(0);
        boolean shifts = factor > 1 && factor < BYTE_VALUES && Integer.bitCount(factor) == 1;
        switch (operator) {
            case ADD ->
                code.add(List.of(
                        lowBytes, highBytes, when(less(result.low(), right.low()), increase(result.high(), 1))));
            case SUBTRACT ->
                code.add(
                        List.of(highBytes, when(less(left.low(), right.low()), increase(result.high(), -1)), lowBytes));
            case MULTIPLY ->
                code.add(shifts ? shiftLeft(left, factor, result) : call(multiply, left, right, answer, result));
            case DIVIDE ->
                code.add(shifts ? shiftRight(left, factor, result) : call(divide, left, right, leftOperand, result));
            case REMAINDER -> code.add(call(divide, left, right, answer, result));
            default -> code.add(List.of(lowBytes, highBytes));
        }
    }

    private static List<Step> shiftLeft(Pair number, int factor, Cell result) {
        return List.of(
                assign(
                        result.high(),
                        bitOr(times(number.high(), factor), dividedBy(number.low(), BYTE_VALUES / factor))),
                assign(result.low(), times(number.low(), factor)));
    }

    private static List<Step> shiftRight(Pair number, int factor, Cell result) {
        return List.of(
                assign(
                        result.low(),
                        bitOr(dividedBy(number.low(), factor), times(number.high(), BYTE_VALUES / factor))),
                assign(result.high(), dividedBy(number.high(), factor)));
    }

    private List<Step> call(Mark routine, Pair left, Pair right, Cell output, Cell result) {
        Preparation code = new Preparation();
        store(leftOperand, left, code);
        store(rightOperand, right, code);
        code.add(new Step.Call(routine));
        store(result, Pair.of(output), code);
        return code.then();
    }

    private static void store(Cell target, Pair value, Preparation code) {
        if (!value.equals(Pair.of(target))) {
            code.add(List.of(assign(target.low(), value.low()), assign(target.high(), value.high())));
        }
    }
}
