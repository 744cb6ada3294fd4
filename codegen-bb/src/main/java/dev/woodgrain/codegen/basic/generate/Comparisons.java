package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CLC;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.CMP;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SBC;

import dev.woodgrain.codegen.basic.check.Value;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.basic.syntax.Relation;
import java.util.List;
import java.util.stream.IntStream;

/** Compares two values, and jumps on the outcome. */
final class Comparisons {
    private final Context context;
    private final Output out;
    private final Expressions expressions;

    Comparisons(Context context) {
        this.context = context;
        this.out = context.out();
        this.expressions = context.expressions();
    }

    void jumpIf(Expression left, Relation relation, Expression right, String target) {
        if (FixedPoint.literalOf(left).isPresent()
                || FixedPoint.literalOf(right).isPresent()) {
            context.faults().stockRefuses(right.span(), "a comparison with a fraction", "Compare the bytes.");
            FixedPoint fixedPoint = new FixedPoint(context);
            FixedPoint.Parts first = fixedPoint.partsOf(left, false);
            FixedPoint.Parts second = fixedPoint.partsOf(right, false);
            jumpIfLong(
                    List.of(first.whole(), first.fraction()),
                    relation,
                    List.of(second.whole(), second.fraction()),
                    target);
        } else if (Score.isScore(left) && right instanceof Expression.Literal points && isDecimal(points)) {
            context.faults()
                    .stockDiffers(
                            left.span(),
                            "a comparison with the score, of which it sees only the top two digits",
                            "Compare score[0], score[1] and score[2] with numbers such as $25.");
            Operand score = context.names().kernelVariable("score");
            jumpIfLong(
                    IntStream.range(0, 3)
                            .<Value>mapToObj(i -> new Value.Plain(score.plus(i)))
                            .toList(),
                    relation,
                    Score.digitsOf(Math.min(points.scoreValue(), 999_999)).stream()
                            .<Value>map(Value.Plain::new)
                            .toList(),
                    target);
        } else {
            jumpIf(context.values().of(left), relation, context.values().of(right), target);
        }
    }

    void jumpIf(Value left, Relation relation, Value right, String target) {
        if (right.constant().isPresent()) {
            jumpIfNumber(left, relation, right.constant().getAsInt(), right, target);
            return;
        }
        boolean oneBranch = relation != Relation.GREATER && relation != Relation.LESS_OR_EQUAL;
        boolean better = left.constant().isPresent() || (left.isAtom() == right.isAtom() ? !oneBranch : left.isAtom());
        if (better && Expressions.canSwap(left, right)) {
            if (left.constant().isPresent()) {
                jumpIf(right, relation.mirrored(), left, target);
            } else {
                compare(right, relation.mirrored(), left, target);
            }
        } else {
            compare(left, relation, right, target);
        }
    }

    private static boolean isDecimal(Expression.Literal literal) {
        return literal.radix() == Radix.DECIMAL || literal.radix() == Radix.OCTAL;
    }

    private void jumpIfNumber(Value left, Relation relation, int number, Value spelt, String target) {
        if (relation == Relation.GREATER || relation == Relation.LESS_OR_EQUAL) {
            Relation strict = relation == Relation.GREATER ? Relation.GREATER_OR_EQUAL : Relation.LESS;
            jumpIfNumber(left, strict, number + 1, Value.of(number + 1), target);
            return;
        }
        boolean ordered = relation == Relation.LESS || relation == Relation.GREATER_OR_EQUAL;
        if (left.constant().isPresent() || (ordered && (number == 0 || number > 0xFF))) {
            int value = left.constant().orElse(0);
            if (left.constant().isEmpty()) {
                expressions.load(left);
            }
            boolean holds = ordered
                    ? (value < number) == (relation == Relation.LESS)
                    : (value == number) == (relation == Relation.EQUAL);
            if (holds) {
                out.jump(target);
            }
        } else if (ordered && number == 1) {
            compare(left, relation == Relation.LESS ? Relation.EQUAL : Relation.NOT_EQUAL, Value.of(0), target);
        } else if (ordered && number == 0x80 && left.isAtom()) {
            expressions.load(left);
            out.jump(When.PLUS.is(relation == Relation.LESS), target);
        } else {
            compare(left, relation, spelt, target);
        }
    }

    private void compare(Value left, Relation relation, Value right, String target) {
        Argument other = expressions.loadBoth(left, right);
        if (relation == Relation.GREATER || relation == Relation.LESS_OR_EQUAL) {
            // Taking away one more than the other value borrows unless this one is the greater.
            out.add(CLC);
            out.add(other.with(SBC));
        } else {
            out.add(other.with(CMP));
        }
        out.jump(
                switch (relation) {
                    case EQUAL -> When.ZERO;
                    case NOT_EQUAL -> When.NOT_ZERO;
                    case LESS, LESS_OR_EQUAL -> When.NO_CARRY;
                    case GREATER, GREATER_OR_EQUAL -> When.CARRY;
                },
                target);
    }

    /** Numbers of several bytes, the highest first: the first pair that differs decides. */
    private void jumpIfLong(List<Value> left, Relation relation, List<Value> right, String target) {
        String decided = out.newMark("compared");
        String no = out.newMark("no");
        for (int i = 0; i < left.size(); i++) {
            out.add(expressions.loadBoth(left.get(i), right.get(i)).with(CMP));
            out.jump(When.NOT_ZERO, decided);
        }
        out.mark(decided);
        switch (relation) {
            case EQUAL, NOT_EQUAL -> out.jump(When.ZERO.is(relation == Relation.EQUAL), target);
            case LESS, GREATER_OR_EQUAL -> out.jump(When.CARRY.is(relation != Relation.LESS), target);
            case GREATER, LESS_OR_EQUAL -> {
                out.jump(When.ZERO, relation == Relation.GREATER ? no : target);
                out.jump(When.CARRY.is(relation == Relation.GREATER), target);
            }
        }
        out.mark(no);
    }
}
