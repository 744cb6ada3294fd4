package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The grammar of the playfield and stack commands. Each rule starts after its keyword. */
final class CommandParser {
    private static final List<List<String>> RUNS_OF_VARIABLES = List.of(
            IntStream.rangeClosed('a', 'z').mapToObj(Character::toString).toList(),
            IntStream.rangeClosed('A', 'Z').mapToObj(Character::toString).toList(),
            IntStream.rangeClosed(0, 8).mapToObj(number -> "var" + number).toList(),
            IntStream.rangeClosed(1, 6).mapToObj(number -> "temp" + number).toList());

    private final Tokens tokens;
    private final ExpressionParser expressions;
    private final Definitions definitions;

    CommandParser(Tokens tokens, ExpressionParser expressions, Definitions definitions) {
        this.tokens = tokens;
        this.expressions = expressions;
        this.definitions = definitions;
    }

    Command pixel(SourceSpan start) {
        String example = "pfpixel x y on";
        return new Command.Pixel(argument(example), argument(example), pen(example), tokens.from(start));
    }

    Command horizontalLine(SourceSpan start) {
        String example = "pfhline left y right on";
        return new Command.HorizontalLine(
                argument(example), argument(example), argument(example), pen(example), tokens.from(start));
    }

    Command verticalLine(SourceSpan start) {
        String example = "pfvline x top bottom on";
        return new Command.VerticalLine(
                argument(example), argument(example), argument(example), pen(example), tokens.from(start));
    }

    Command clear(SourceSpan start) {
        return new Command.Clear(tokens.atEndOfStatement() ? null : expressions.expression(), tokens.from(start));
    }

    Command scroll(SourceSpan start) {
        Optional<Command.Direction> direction =
                tokens.matchOneOf(Command.Direction.values(), Command.Direction::keyword);
        if (direction.isPresent()) {
            return new Command.Scroll(direction.get(), tokens.from(start));
        }
        Expression rows = argument("pfscroll up");
        if (tokens.atEndOfStatement()) {
            return new Command.ScrollBy(rows, null, null, tokens.from(start));
        }
        String example = "pfscroll 1 0 3";
        return new Command.ScrollBy(rows, argument(example), argument(example), tokens.from(start));
    }

    /** What follows {@code push} or {@code pull}. */
    List<Name> variables() {
        String example = "push a b x-z";
        List<Name> variables = new ArrayList<>();
        do {
            Name first = tokens.name(example);
            variables.addAll(tokens.match("-") ? range(first, tokens.name(example)) : List.of(first));
        } while (!tokens.atEndOfStatement());
        return variables;
    }

    private List<Name> range(Name first, Name last) {
        SourceSpan span = tokens.from(first.span());
        for (List<String> run : RUNS_OF_VARIABLES) {
            int from = run.indexOf(definitions.variableBehind(first.text()));
            int to = run.indexOf(definitions.variableBehind(last.text()));
            if (from >= 0 && to >= from) {
                return run.subList(from, to + 1).stream()
                        .map(name -> new Name(name, span))
                        .toList();
            }
        }
        throw new SyntaxError(
                span,
                "A range must run upwards within a to z, var0 to var8, or temp1 to temp6.",
                "Name the variables one by one.");
    }

    private Expression argument(String example) {
        if (tokens.atEndOfStatement() || (tokens.endsStatement(1) && atPen())) {
            throw tokens.expected("a number or a variable", example);
        }
        Expression argument = expressions.expression();
        if (tokens.at(",")) {
            tokens.faults().stockRefuses(tokens.next().span(), "commas in a command", "Use spaces alone.");
        }
        return argument;
    }

    private boolean atPen() {
        return Stream.of(Command.Pen.values()).anyMatch(pen -> tokens.at(pen.keyword()));
    }

    private Command.Pen pen(String example) {
        return tokens.matchOneOf(Command.Pen.values(), Command.Pen::keyword)
                .orElseThrow(() -> tokens.expected("'on', 'off' or 'flip'", example));
    }
}
