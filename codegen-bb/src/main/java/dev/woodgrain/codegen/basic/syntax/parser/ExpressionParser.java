package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Binary;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Expression.Prefix;
import dev.woodgrain.codegen.basic.syntax.Expression.Unary;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.source.SourceSpan;
import java.math.RoundingMode;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;

/** The grammar of values that the game works out as it runs. */
final class ExpressionParser {
    private static final String EXAMPLE = "a = (b + 2) * c";
    private static final Operator[] BITWISE = {Operator.AND, Operator.OR, Operator.XOR};
    private static final Operator[] ADDING = {Operator.ADD, Operator.SUBTRACT};
    private static final Operator[] MULTIPLYING = {
        Operator.MULTIPLY, Operator.DIVIDE, Operator.WIDE_MULTIPLY, Operator.DIVIDE_WITH_REMAINDER
    };
    private static final Set<String> NEVER_NAMES = Set.of("then", "else", "goto", "gosub");

    private final Tokens tokens;
    private final Nesting nesting;

    ExpressionParser(Tokens tokens) {
        this.tokens = tokens;
        this.nesting = new Nesting(tokens);
    }

    Expression expression() {
        Expression value = nesting.deeper(this::bitwise);
        refuseForeignOperator();
        return value;
    }

    /** A name or an element: what can be stored into. */
    Expression variable() {
        Name name = tokens.name(EXAMPLE);
        if (!tokens.match("[")) {
            return name;
        }
        Expression index = expression();
        if (tokens.at("}")) {
            tokens.faults().warn(tokens.next().span(), "This brace closes a square bracket.", "Write ']'.");
        } else {
            tokens.expect("]", "a = table[i]");
        }
        return new Expression.Element(name, index, tokens.from(name.span()));
    }

    /** The {@code {n}} after a variable, if there is one. */
    Optional<Expression> bitNumber() {
        if (!tokens.match("{")) {
            return Optional.empty();
        }
        Expression bit = expression();
        tokens.expect("}", "a{3} = 1");
        return Optional.of(bit);
    }

    /** These three are equal in rank and group from the right, which games rely on. */
    private Expression bitwise() {
        SourceSpan start = tokens.peek().span();
        Expression left = sum();
        Optional<Operator> operator = operator(BITWISE);
        return operator.isEmpty() ? left : new Binary(operator.get(), left, bitwise(), tokens.from(start));
    }

    private Expression sum() {
        return chain(ADDING, this::product);
    }

    private Expression product() {
        return chain(MULTIPLYING, this::signed);
    }

    private Expression chain(Operator[] operators, Supplier<Expression> operand) {
        SourceSpan start = tokens.peek().span();
        Expression left = operand.get();
        for (Optional<Operator> next = operator(operators); next.isPresent(); next = operator(operators)) {
            left = new Binary(next.get(), left, operand.get(), tokens.from(start));
        }
        return left;
    }

    private Optional<Operator> operator(Operator[] operators) {
        Optional<Operator> found = tokens.matchOneOf(operators, Operator::symbol);
        found.ifPresent(operator -> nesting.countOperator());
        return found;
    }

    private Expression signed() {
        SourceSpan start = tokens.peek().span();
        if (tokens.match("-")) {
            // A negative number is cut down too, so its size is rounded up: -0.3 is -77 256ths.
            Expression operand = tokens.peek().kind() == Token.Kind.NUMBER_WITH_POINT
                    ? Numbers.withPoint(tokens.next(), RoundingMode.CEILING)
                    : nesting.deeper(this::signed);
            return new Unary(Prefix.NEGATE, operand, tokens.from(start));
        }
        return tokens.match("+") ? nesting.deeper(this::signed) : primary();
    }

    private Expression primary() {
        Token token = tokens.peek();
        if (tokens.match("(")) {
            Expression inner = expression();
            tokens.expect(")", EXAMPLE);
            return inner;
        }
        if (tokens.match("#")) {
            return immediate(token.span());
        }
        return switch (token.kind()) {
            case NUMBER -> Numbers.whole(tokens.next());
            case NUMBER_WITH_POINT -> Numbers.withPoint(tokens.next(), RoundingMode.FLOOR);
            case WORD -> named();
            case SIGN, END_OF_LINE -> throw tokens.expected("a number or a variable", EXAMPLE);
        };
    }

    /** Stock bB hands {@code #<table} to the assembler unread, so programs use it to take an address. */
    private Expression immediate(SourceSpan start) {
        Expression value = new ConstantParser(tokens).operand();
        return value instanceof Name ? new Unary(Prefix.LOW_BYTE, value, tokens.from(start)) : value;
    }

    private Expression named() {
        if (NEVER_NAMES.contains(tokens.peek().text())) {
            throw tokens.expected("a number or a variable", EXAMPLE);
        }
        if (!tokens.peek(1).is("(") || !(tokens.peek(1).joined() || tokens.at("sread"))) {
            return variable();
        }
        Name function = tokens.name(EXAMPLE);
        tokens.next();
        if (function.text().equals("sread")) {
            Name stream = tokens.name("a = sread(tune)");
            tokens.expect(")", "a = sread(tune)");
            return new Expression.SequentialRead(stream, tokens.from(function.span()));
        }
        List<Expression> arguments = new ArrayList<>();
        if (!tokens.at(")")) {
            do {
                arguments.add(expression());
            } while (tokens.match(","));
        }
        tokens.expect(")", "a = larger(b, c)");
        return new Expression.Call(function, arguments, tokens.from(function.span()));
    }

    private void refuseForeignOperator() {
        if (tokens.at("<<") || tokens.at(">>")) {
            throw new SyntaxError(
                    tokens.peek().span(), "batari Basic has no shift operator.", "Multiply or divide by 2, 4, 8 …");
        }
        if (tokens.at("%")) {
            throw new SyntaxError(
                    tokens.peek().span(),
                    "batari Basic has no remainder operator.",
                    "Write 'a = b // c', which leaves the remainder in temp1, or 'b & 7' for a power of two.");
        }
    }
}
