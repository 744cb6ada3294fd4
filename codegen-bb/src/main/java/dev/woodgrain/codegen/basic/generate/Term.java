package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.basic.check.Folding;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Operator;
import java.util.ArrayList;
import java.util.List;

/** One of the values in a chain of sums and differences. */
record Term(boolean subtracted, Expression value) {
    static List<Term> of(Expression sum) {
        List<Term> terms = new ArrayList<>();
        gather(sum, false, terms);
        return terms;
    }

    private static void gather(Expression expression, boolean subtracted, List<Term> terms) {
        if (expression instanceof Expression.Binary binary && Folding.isSum(binary.operator())) {
            gather(binary.left(), subtracted, terms);
            gather(binary.right(), subtracted != (binary.operator() == Operator.SUBTRACT), terms);
        } else if (expression instanceof Expression.Unary unary
                && unary.prefix() == Expression.Prefix.NEGATE
                && !(unary.operand() instanceof Expression.FixedLiteral)) {
            gather(unary.operand(), !subtracted, terms);
        } else {
            terms.add(new Term(subtracted, expression));
        }
    }
}
