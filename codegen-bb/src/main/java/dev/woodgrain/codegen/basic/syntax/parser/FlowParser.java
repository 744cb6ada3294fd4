package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.regex.Pattern;

/** The grammar of jumps, calls and loops. Each rule starts after its keyword. */
final class FlowParser {
    private static final Pattern BANK = Pattern.compile("bank\\d{0,4}", Pattern.CASE_INSENSITIVE);

    private final Tokens tokens;
    private final ExpressionParser expressions;

    FlowParser(Tokens tokens, ExpressionParser expressions) {
        this.tokens = tokens;
        this.expressions = expressions;
    }

    static boolean isBank(Token token) {
        return BANK.matcher(token.text()).matches();
    }

    Flow.Goto jump(SourceSpan start) {
        return new Flow.Goto(tokens.label("goto main"), bank(), tokens.from(start));
    }

    /** A label on its own after {@code then} or {@code else}. */
    Flow.Goto bareJump() {
        Flow.Goto jump = jump(tokens.peek().span());
        if (jump.bank().isPresent()) {
            tokens.faults().stockRefuses(jump.span(), "a bank without 'goto'", "Put 'goto' before the label.");
        }
        return jump;
    }

    Flow call(SourceSpan start) {
        return new Flow.Gosub(tokens.label("gosub move"), bank(), tokens.from(start));
    }

    private OptionalInt bank() {
        Token word = tokens.peek();
        if (!isBank(word)) {
            return OptionalInt.empty();
        }
        if (tokens.match("bank")) {
            int number = Numbers.count(tokens, "goto title bank2");
            tokens.faults()
                    .stockRefuses(tokens.from(word.span()), "a space in a jump's bank", "Write 'bank" + number + "'.");
            return OptionalInt.of(number);
        }
        tokens.match(word.lowerCase());
        return OptionalInt.of(Integer.parseInt(word.text().substring("bank".length())));
    }

    Flow returning(SourceSpan start) {
        if (tokens.match("thisbank")) {
            return new Flow.Return(Flow.Caller.THIS_BANK, tokens.from(start));
        }
        if (tokens.match("otherbank")) {
            return new Flow.Return(Flow.Caller.OTHER_BANK, tokens.from(start));
        }
        return tokens.atEndOfStatement()
                ? new Flow.Return(Flow.Caller.ANY_BANK, start)
                : new Flow.ReturnValue(expressions.expression(), tokens.from(start));
    }

    Flow choice(SourceSpan start) {
        String example = "on level goto easy medium hard";
        Expression index = expressions.expression();
        boolean calls = tokens.match("gosub");
        if (!calls) {
            tokens.expect("goto", example);
        }
        List<Label> targets = new ArrayList<>();
        do {
            if (tokens.at(",")) {
                tokens.faults().stockRefuses(tokens.next().span(), "commas between labels", "Use spaces alone.");
            }
            targets.add(tokens.label(example));
        } while (!tokens.atEndOfStatement());
        SourceSpan span = tokens.from(start);
        return calls ? new Flow.OnGosub(index, targets, span) : new Flow.OnGoto(index, targets, span);
    }

    Flow loop(SourceSpan start) {
        String example = "for i = 1 to 10 step 2";
        Expression.Name counter = tokens.name(example);
        tokens.expect("=", example);
        Expression first = expressions.expression();
        tokens.expect("to", example);
        Expression last = expressions.expression();
        Expression step = tokens.match("step") ? expressions.expression() : null;
        return new Flow.For(counter, first, last, step, tokens.from(start));
    }

    /** A name after {@code next} is allowed and means nothing. */
    Flow next(SourceSpan start) {
        if (!tokens.atEndOfStatement()) {
            tokens.name("next i");
        }
        return new Flow.Next(tokens.from(start));
    }
}
