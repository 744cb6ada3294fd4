package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Assignment;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Condition;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.Spelling;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;

/** The grammar of the statements on one line: it picks the rule for each, and itself reads assignments and ifs. */
final class StatementParser {
    private static final Set<String> AFTER_A_TARGET = Set.of("=", "[", "{", "+", "-", "==");

    private final Tokens tokens;
    private final SourceLine line;
    private final LineParser file;
    private final ExpressionParser expressions;
    private final FlowParser flow;
    private final CommandParser commands;
    private final DeclarationParser declarations;
    private final BlockParser blocks;
    private int ifs;

    StatementParser(Tokens tokens, SourceLine line, LineParser file) {
        this.tokens = tokens;
        this.line = line;
        this.file = file;
        this.expressions = new ExpressionParser(tokens);
        this.flow = new FlowParser(tokens, expressions);
        this.commands = new CommandParser(tokens, expressions, file.definitions());
        this.declarations = new DeclarationParser(tokens, file);
        this.blocks = new BlockParser(tokens, file.lines());
    }

    static boolean atAssignment(Tokens tokens) {
        Token sign = tokens.peek(1);
        boolean step = sign.is("+") || sign.is("-");
        return tokens.peek().isWord()
                && AFTER_A_TARGET.contains(sign.text())
                && (!step || tokens.peek(2).is(sign.text()) || tokens.peek(2).is("="));
    }

    List<Statement> wholeLine() {
        List<Statement> statements = statements();
        if (!tokens.atEndOfLine()) {
            throw new SyntaxError(
                    tokens.peek().span(),
                    "This 'else' has no 'if' before it on its line.",
                    "Write it all on one line: if a = 1 then b = 2 else b = 3");
        }
        return statements;
    }

    private List<Statement> statements() {
        List<Statement> statements = new ArrayList<>();
        while (!tokens.atEndOfLine() && !tokens.at("else")) {
            if (!tokens.match(":")) {
                Statement statement = statement();
                statements.add(statement);
                if (statement instanceof Flow.Goto) {
                    skipUnreachableWords();
                } else if (!(statement instanceof Graphics)) {
                    expectEndOfStatement();
                }
            }
        }
        return statements;
    }

    /** Stock bB does not look at what follows a jump, and real programs have leftovers there. */
    private void skipUnreachableWords() {
        if (tokens.atEndOfStatement()) {
            return;
        }
        SourceSpan start = tokens.peek().span();
        while (!tokens.atEndOfStatement()) {
            tokens.next();
        }
        tokens.faults().warn(tokens.from(start), "These words after the jump are ignored.", "Remove them.");
    }

    private void expectEndOfStatement() {
        if (!tokens.atEndOfStatement()) {
            throw tokens.expected("a colon or the end of the line", "a = 1 : b = 2 ; comment");
        }
    }

    private Statement statement() {
        SourceSpan start = tokens.peek().span();
        if (BlockParser.atGraphics(tokens)) {
            return blocks.graphics();
        }
        Optional<Keyword> keyword = Keyword.of(tokens.peek().lowerCase());
        if (keyword.isEmpty() || atAssignment(tokens)) {
            return assignment();
        }
        tokens.match(keyword.get().text());
        return switch (keyword.get()) {
            case LET -> assignment();
            case DEC -> decimalAssignment(start);
            case IF -> conditional(start);
            case GOTO -> flow.jump(start);
            case GOSUB -> flow.call(start);
            case RETURN -> flow.returning(start);
            case ON -> flow.choice(start);
            case FOR -> flow.loop(start);
            case NEXT -> flow.next(start);
            case POP -> new Flow.Pop(start);
            case REBOOT -> new Flow.Reboot(start);
            case DRAWSCREEN -> new Command.DrawScreen(start);
            case RERAND -> new Command.Rerand(start);
            case PFPIXEL -> commands.pixel(start);
            case PFHLINE -> commands.horizontalLine(start);
            case PFVLINE -> commands.verticalLine(start);
            case PFCLEAR -> commands.clear(start);
            case PFSCROLL -> commands.scroll(start);
            case PUSH -> new Command.Push(commands.variables(), tokens.from(start));
            case PULL -> new Command.Pull(commands.variables(), tokens.from(start));
            case STACK -> new Command.Stack(expressions.expression(), tokens.from(start));
            case DIM -> declarations.dim(start);
            case CONST -> declarations.constant(start);
            case AUTODIM -> declarations.autodim(start);
            case DEF -> declarations.def(start);
            case SET -> declarations.setting(start);
            case BANK -> new Declaration.Bank(Numbers.count(tokens, "bank 2"), tokens.from(start));
            case VBLANK -> new Declaration.Vblank(start);
            case FUNCTION -> declarations.function(start);
            case INCLUDE -> new Inclusion.Include(declarations.fileName(), tokens.from(start));
            case INCLUDESFILE -> new Inclusion.IncludesFile(declarations.fileName(), tokens.from(start));
            case INLINE -> new Inclusion.Inline(declarations.fileName(), tokens.from(start));
            case MACRO -> new MacroParser(tokens, line, file).definition(start);
            case CALLMACRO -> new MacroParser(tokens, line, file).call(start);
            case DATA -> blocks.data(start);
            case SDATA -> blocks.sequentialData(start);
            case ASM -> blocks.assembly(start);
        };
    }

    private Statement assignment() {
        if (!atAssignment(tokens)) {
            throw notAStatement();
        }
        SourceSpan start = tokens.peek().span();
        Expression target = expressions.variable();
        Optional<Expression> bit = expressions.bitNumber();
        if (bit.isPresent()) {
            tokens.expect("=", "a{3} = 1");
            Condition value = new ConditionParser(tokens, expressions).condition();
            return new Assignment.AssignBit(target, bit.get(), value, tokens.from(start));
        }
        Expression value = steppedValue(target).orElseGet(() -> {
            tokens.expect("=", "a = a + 1");
            return expressions.expression();
        });
        if (tokens.at("{")) {
            throw new SyntaxError(
                    tokens.from(value.span()),
                    "A single bit cannot be stored in a whole byte.",
                    "Write it like this: if b{0} then a = 1 else a = 0");
        }
        return new Assignment.Assign(target, value, tokens.from(start));
    }

    /** The value of {@code x++} or {@code x--}. */
    private Optional<Expression> steppedValue(Expression target) {
        if (!(tokens.at("+") || tokens.at("-"))
                || !tokens.peek(1).is(tokens.peek().text())) {
            return Optional.empty();
        }
        Operator operator = tokens.next().is("+") ? Operator.ADD : Operator.SUBTRACT;
        Expression one =
                new Expression.Literal(1, Radix.DECIMAL, 1, tokens.next().span());
        return Optional.of(new Expression.Binary(operator, target, one, tokens.from(target.span())));
    }

    private Statement decimalAssignment(SourceSpan start) {
        Expression target = expressions.variable();
        tokens.expect("=", "dec a = a + $10");
        return new Assignment.AssignDecimal(target, expressions.expression(), tokens.from(start));
    }

    private SyntaxError notAStatement() {
        Token word = tokens.peek();
        if (!word.canBeLabel()
                || (tokens.peek(1).joined() && tokens.peek(1).text().charAt(0) > '~')) {
            if (word.canBeLabel()) {
                tokens.next();
            }
            return tokens.expected("a statement", "a = 1");
        }
        String remedy = Spelling.nearest(word.text(), Keyword.texts())
                .map(keyword -> "Did you mean '" + keyword + "'?")
                .orElse(
                        tokens.endsStatement(1)
                                ? "If it is a label, move it to the very start of the line."
                                : "To store a value, write it like this: a = 1");
        return new SyntaxError(word.span(), Tokens.quoted(word) + " is not a statement.", remedy);
    }

    private Statement conditional(SourceSpan start) {
        if (++ifs > Limits.IFS_ON_A_LINE) {
            throw new SyntaxError(
                    start, "This line has more than " + Limits.IFS_ON_A_LINE + " ifs.", "Split it, using labels.");
        }
        Condition condition = withStrayAlternative(new ConditionParser(tokens, expressions).condition());
        SourceSpan span = tokens.from(start);
        if (tokens.at("goto") || tokens.at("gosub")) {
            tokens.faults().stockRefuses(tokens.peek().span(), "an 'if' without 'then'", "Put 'then' before this.");
        } else if (!tokens.atEndOfLine()) {
            tokens.expect("then", "if a = 1 && b > 2 then c = 3");
        }
        List<Statement> then = arm();
        if (tokens.match("else")) {
            return new Flow.If(condition, then, arm(), span);
        }
        // An else runs when any test before it fails, so that of an inner if is this one's too.
        boolean endsInIf = !then.isEmpty() && then.get(then.size() - 1) instanceof Flow.If;
        return new Flow.If(
                condition, then, endsInIf ? ((Flow.If) then.get(then.size() - 1)).otherwise() : List.of(), span);
    }

    /** Of {@code if a then goto x if b || c then}, two lines run together, stock bB reads {@code if a || c then}. */
    private Condition withStrayAlternative(Condition first) {
        if (!(tokens.at("then") && tokens.peek(1).is("goto") && tokens.peek(3).is("if"))) {
            return first;
        }
        int ahead = 4;
        while (!tokens.endsStatement(ahead) && !tokens.peek(ahead).is("||")) {
            ahead++;
        }
        if (tokens.endsStatement(ahead)) {
            return first;
        }
        SourceSpan start = tokens.peek().span();
        IntStream.rangeClosed(0, ahead).forEach(skipped -> tokens.next());
        tokens.faults()
                .warn(
                        tokens.from(start),
                        "As in stock batari Basic, these words count as one '||'.",
                        "Start the second 'if' on a line of its own.");
        Condition second = new ConditionParser(tokens, expressions).condition();
        return new Condition.Or(List.of(first, second), tokens.from(first.span()));
    }

    private List<Statement> arm() {
        List<Statement> statements = new ArrayList<>();
        if (atBareLabel()) {
            statements.add(flow.bareJump());
        }
        statements.addAll(statements());
        if (statements.isEmpty() && !line.hasRemark()) {
            tokens.faults()
                    .warn(
                            tokens.peek().span(),
                            "Nothing follows here, and an 'if' does not reach the lines below it.",
                            "Put what it should do on the same line, or jump with 'goto'.");
        }
        return statements;
    }

    private boolean atBareLabel() {
        Token word = tokens.peek();
        if (!word.canBeLabel() || tokens.atEndOfStatement() || BlockParser.atGraphics(tokens)) {
            return false;
        }
        boolean statement = Keyword.standsAlone(word.text())
                || (Keyword.of(word.lowerCase()).isPresent() && !file.labels().startsALine(word.text()));
        return !statement && (tokens.endsStatement(1) || FlowParser.isBank(tokens.peek(1)));
    }
}
