package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Input;
import dev.woodgrain.codegen.basic.syntax.Relation;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grammar of conditions. */
final class ConditionParser {
    private static final Input[] INPUTS = Input.values();
    private static final Relation[] RELATIONS = Relation.values();
    private static final ScreenObject[] OBJECTS = ScreenObject.values();
    private static final Set<String> ONLY_IN_CONDITIONS = Stream.of(
                    Stream.of("&&", "||", "!", "{", "==", "!=", "collision", "pfread"),
                    Stream.of(RELATIONS).map(Relation::symbol),
                    Stream.of(INPUTS).map(Input::keyword))
            .flatMap(words -> words)
            .collect(Collectors.toUnmodifiableSet());

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Nesting nesting;

    ConditionParser(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.nesting = new Nesting(tokens);
    }

    Condition condition() {
        return nesting.deeper(this::either);
    }

    private Condition either() {
        SourceSpan start = tokens.peek().span();
        List<Condition> operands = joinedBy("||", this::both);
        return operands.size() == 1 ? operands.get(0) : new Condition.Or(operands, tokens.from(start));
    }

    private Condition both() {
        SourceSpan start = tokens.peek().span();
        List<Condition> operands = joinedBy("&&", this::negation);
        return operands.size() == 1 ? operands.get(0) : new Condition.And(operands, tokens.from(start));
    }

    private List<Condition> joinedBy(String sign, Supplier<Condition> operand) {
        List<Condition> operands = new ArrayList<>();
        do {
            nesting.countOperator();
            operands.add(operand.get());
        } while (tokens.match(sign));
        return operands;
    }

    private Condition negation() {
        SourceSpan start = tokens.peek().span();
        if (tokens.match("!")) {
            return new Condition.Not(nesting.deeper(this::negation), tokens.from(start));
        }
        return atBracketedCondition() ? bracketed() : test();
    }

    /** Tells {@code (a = 1)} from {@code (a + 1) = b}. */
    private boolean atBracketedCondition() {
        int depth = 0;
        int ahead = 0;
        do {
            Token token = tokens.peek(ahead);
            if (tokens.endsStatement(ahead++) || (depth == 0 && !token.is("("))) {
                return false;
            }
            if (ONLY_IN_CONDITIONS.contains(token.text())) {
                return true;
            }
            depth += token.is("(") ? 1 : token.is(")") ? -1 : 0;
        } while (depth > 0);
        return false;
    }

    private Condition bracketed() {
        SourceSpan start = tokens.next().span();
        Condition inner = condition();
        tokens.expect(")", "if (a = 1 || b = 1) && c = 1 then …");
        tokens.faults()
                .warn(
                        tokens.from(start),
                        "Stock batari Basic refuses or misreads many conditions in brackets.",
                        "Leave the brackets out, or use an 'if' for each part.");
        return inner;
    }

    private Condition test() {
        SourceSpan start = tokens.peek().span();
        Optional<Input> input = tokens.matchOneOf(INPUTS, Input::keyword);
        if (input.isPresent()) {
            return comparedWithBit(new Condition.Pressed(input.get(), start));
        }
        if (tokens.peek(1).is("(") && tokens.match("collision")) {
            return comparedWithBit(collision(start));
        }
        if (tokens.peek(1).is("(") && tokens.match("pfread")) {
            return comparedWithBit(playfieldRead(start));
        }
        Expression left = expressions.expression();
        if (left instanceof Expression.Name || left instanceof Expression.Element) {
            Optional<Expression> bit = expressions.bitNumber();
            if (bit.isPresent()) {
                return comparedWithBit(new Condition.Bit(left, bit.get(), tokens.from(start)));
            }
        }
        Optional<Relation> relation = relation();
        return relation.isEmpty()
                ? new Condition.NotZero(left, tokens.from(start))
                : new Condition.Comparison(relation.get(), left, expressions.expression(), tokens.from(start));
    }

    private Condition collision(SourceSpan start) {
        String example = "if collision(player0,ball) then …";
        tokens.expect("(", example);
        ScreenObject first = screenObject(example);
        tokens.expect(",", example);
        ScreenObject second = screenObject(example);
        tokens.expect(")", example);
        return new Condition.Collision(first, second, tokens.from(start));
    }

    private ScreenObject screenObject(String example) {
        return tokens.matchOneOf(OBJECTS, ScreenObject::keyword)
                .orElseThrow(() -> tokens.expected("a player, a missile, 'ball' or 'playfield'", example));
    }

    private Condition playfieldRead(SourceSpan start) {
        String example = "if pfread(x,y) then …";
        tokens.expect("(", example);
        Expression x = expressions.expression();
        tokens.expect(",", example);
        Expression y = expressions.expression();
        tokens.expect(")", example);
        return new Condition.PlayfieldRead(x, y, tokens.from(start));
    }

    /** Reads {@code a{0} = 1} as {@code a{0}}, and {@code a{0} = 0} as {@code !a{0}}. */
    private Condition comparedWithBit(Condition test) {
        Optional<Relation> relation = relation();
        if (relation.isEmpty()) {
            return test;
        }
        boolean equal = relation.get() == Relation.EQUAL;
        if (!(equal || relation.get() == Relation.NOT_EQUAL) || !(tokens.at("0") || tokens.at("1"))) {
            throw new SyntaxError(
                    tokens.from(test.span()),
                    "This is true or false already, so it cannot be compared with a value.",
                    "Test it on its own, or with '!' before it.");
        }
        boolean wanted = tokens.next().is("1") == equal;
        SourceSpan span = tokens.from(test.span());
        tokens.faults()
                .stockRefuses(span, "a true-or-false test compared with a number", "Test it alone, or with '!'.");
        return wanted ? test : new Condition.Not(test, span);
    }

    private Optional<Relation> relation() {
        if (tokens.at("=")
                && tokens.peek(1).joined()
                && (tokens.peek(1).is("<") || tokens.peek(1).is(">"))) {
            tokens.next();
            return misspelt(tokens.at("<") ? Relation.LESS_OR_EQUAL : Relation.GREATER_OR_EQUAL);
        }
        if (tokens.at("==") || tokens.at("!=")) {
            return misspelt(tokens.at("==") ? Relation.EQUAL : Relation.NOT_EQUAL);
        }
        return tokens.matchOneOf(RELATIONS, Relation::symbol);
    }

    private Optional<Relation> misspelt(Relation meant) {
        tokens.faults().stockRefuses(tokens.next().span(), "this comparison", "Write '" + meant.symbol() + "'.");
        return Optional.of(meant);
    }
}
