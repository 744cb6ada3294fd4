package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Prefix;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.source.SourceSpan;
import java.math.RoundingMode;
import java.util.Optional;

/** The grammar of assembler expressions, which follow {@code dim} and {@code const} and fill the rows of blocks. */
final class ConstantParser {
    private static final String EXAMPLE = "const top = (rows - 1) * 8";

    /** DASM's ranks, loosest first. */
    private static final Operator[][] RANKS = {
        {Operator.OR},
        {Operator.XOR},
        {Operator.AND},
        {Operator.SHIFT_LEFT, Operator.SHIFT_RIGHT},
        {Operator.ADD, Operator.SUBTRACT},
        {Operator.MULTIPLY, Operator.DIVIDE, Operator.REMAINDER}
    };

    private static final Prefix[] PREFIXES = Prefix.values();

    private final Tokens tokens;
    private final Nesting nesting;

    ConstantParser(Tokens tokens) {
        this.tokens = tokens;
        this.nesting = new Nesting(tokens);
    }

    Expression expression() {
        return nesting.deeper(() -> chain(0));
    }

    private Expression chain(int rank) {
        if (rank == RANKS.length) {
            return operand();
        }
        SourceSpan start = tokens.peek().span();
        Expression left = chain(rank + 1);
        while (tokens.peek().kind() == Token.Kind.SIGN) {
            Optional<Operator> operator = tokens.matchOneOf(RANKS[rank], Operator::symbol);
            if (operator.isEmpty()) {
                break;
            }
            nesting.countOperator();
            left = new Expression.Binary(operator.get(), left, chain(rank + 1), tokens.from(start));
        }
        return left;
    }

    Expression operand() {
        Token token = tokens.peek();
        return switch (token.kind()) {
            case NUMBER -> Numbers.whole(tokens.next());
            case NUMBER_WITH_POINT -> Numbers.withPoint(tokens.next(), RoundingMode.FLOOR);
            case WORD -> tokens.name(EXAMPLE);
            case SIGN, END_OF_LINE -> nesting.deeper(() -> afterSign(token.span()));
        };
    }

    private Expression afterSign(SourceSpan start) {
        Optional<Prefix> prefix = tokens.matchOneOf(PREFIXES, Prefix::symbol);
        if (prefix.isPresent()) {
            return new Expression.Unary(prefix.get(), operand(), tokens.from(start));
        }
        if (tokens.match("#") || tokens.match("+")) {
            return operand();
        }
        if (tokens.at(".") && tokens.peek(1).isWord() && tokens.peek(1).joined()) {
            tokens.next();
            return new Expression.Name("." + tokens.next().text(), tokens.from(start));
        }
        if (tokens.at("(") || tokens.at("[")) {
            String closing = tokens.next().is("(") ? ")" : "]";
            Expression inner = chain(0);
            tokens.expect(closing, EXAMPLE);
            return inner;
        }
        throw tokens.expected("a number or a name", EXAMPLE);
    }
}
