package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/**
 * Breaks conditions down. What is left on a line is up to four simple tests joined by {@code &&}, or two joined by
 * {@code ||}, or one look at the playfield. Anything more becomes jumps.
 */
final class LegalConditions {
    private static final int MOST_TESTS = 4;

    private final Legaliser code;
    private final LegalValues values;

    LegalConditions(Legaliser code, LegalValues values) {
        this.code = code;
        this.values = values;
    }

    void jumpIf(Truth condition, Mark target) {
        if (condition instanceof Truth.Constant known) {
            code.steps(known.value() ? List.of(Steps.jump(target)) : List.of());
        } else if (condition instanceof Truth.After after) {
            code.steps(after.steps());
            jumpIf(after.truth(), target);
        } else if (condition instanceof Truth.Or or) {
            jumpIf(or.first(), target);
            jumpIf(or.second(), target);
        } else if (condition instanceof Truth.And and && !fitsOneLine(condition, Legaliser.MOST_NAMES_ON_A_LINE - 1)) {
            Mark fails = new Mark("skip");
            jumpIf(Truths.not(and.first()), fails);
            jumpIf(and.second(), target);
            code.emit(fails);
        } else {
            code.emit(Steps.when(prepare(condition), Steps.jump(target)));
        }
    }

    /** Only the first test may need lines of its own before it: the others might not be reached. */
    boolean fitsOneLine(Truth condition, int namesLeft) {
        if (condition instanceof Truth.After after) {
            return fitsOneLine(after.truth(), namesLeft);
        }
        List<Truth> tests =
                condition instanceof Truth.Or or ? List.of(or.first(), or.second()) : Truths.conjuncts(condition);
        if (tests.size() == 1) {
            return !(condition instanceof Truth.Constant) && namesLeft >= 2;
        }
        return tests.size() <= MOST_TESTS
                && tests.stream().allMatch(LegalConditions::canBeJoined)
                && tests.stream().skip(1).allMatch(LegalConditions::isReady)
                && tests.stream()
                                .mapToInt(test ->
                                        Math.max(1, Contents.of(test).reads().size()))
                                .sum()
                        <= namesLeft;
    }

    /** Emits what a condition that fits one line needs first, and gives it in its legal form. */
    Truth prepare(Truth condition) {
        if (condition instanceof Truth.After after) {
            code.steps(after.steps());
            return prepare(after.truth());
        }
        if (condition instanceof Truth.Compare compare) {
            Value left = values.atom(compare.left());
            Value right = values.atom(compare.right());
            return left instanceof Value.Literal
                    ? new Truth.Compare(compare.relation().mirrored(), right, left)
                    : new Truth.Compare(compare.relation(), left, right);
        }
        if (condition instanceof Truth.Below below) {
            return prepare(Truths.less(below.value(), below.limit()));
        }
        if (condition instanceof Truth.Bit bit) {
            return new Truth.Bit(values.variable(bit.value()), bit.bit());
        }
        if (condition instanceof Truth.PixelLit pixel) {
            return new Truth.PixelLit(values.plain(pixel.column()), values.plain(pixel.row()));
        }
        if (condition instanceof Truth.Not not) {
            return Truths.not(prepare(not.operand()));
        }
        if (condition instanceof Truth.And and) {
            return Truths.and(prepare(and.first()), prepare(and.second()));
        }
        return condition instanceof Truth.Or or ? Truths.or(prepare(or.first()), prepare(or.second())) : condition;
    }

    private static boolean canBeJoined(Truth test) {
        Truth bare = test instanceof Truth.Not not ? not.operand() : test;
        return bare instanceof Truth.Compare
                || bare instanceof Truth.Below
                || bare instanceof Truth.Bit
                || bare instanceof Truth.Flag
                || bare instanceof Truth.Pressed
                || bare instanceof Truth.Touching;
    }

    private static boolean isReady(Truth test) {
        if (test instanceof Truth.Compare compare) {
            return LegalValues.isAtom(compare.left()) && LegalValues.isAtom(compare.right());
        }
        if (test instanceof Truth.Below below) {
            return LegalValues.isAtom(below.value());
        }
        if (test instanceof Truth.Bit bit) {
            return LegalValues.isPlain(bit.value());
        }
        return !(test instanceof Truth.Not not) || isReady(not.operand());
    }
}
