package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;

/** The grammar of lines, and all that the grammars of statements share while a file or a macro is read. */
final class LineParser {
    private final Lines lines;
    private final Definitions definitions;
    private final LabelUses labels;
    private final Faults faults;
    private final int macroDepth;
    private boolean inFunction;

    LineParser(Lines lines, Definitions definitions, LabelUses labels, Faults faults, int macroDepth) {
        this.lines = lines;
        this.definitions = definitions;
        this.labels = labels;
        this.faults = faults;
        this.macroDepth = macroDepth;
    }

    Lines lines() {
        return lines;
    }

    Definitions definitions() {
        return definitions;
    }

    LabelUses labels() {
        return labels;
    }

    List<Line> allLines() {
        List<Line> parsed = new ArrayList<>();
        while (lines.hasNext() && !faults.givenUp()) {
            parsed.add(line());
        }
        return parsed;
    }

    List<Line> functionBody(SourceSpan opening) {
        if (inFunction) {
            throw new SyntaxError(
                    opening, "A function cannot start inside another.", "Close the one above with 'end'.");
        }
        inFunction = true;
        List<Line> body = new ArrayList<>();
        while (!lines.matchEnd(faults)) {
            if (!lines.hasNext() || faults.givenUp()) {
                faults.add(Lines.missingEnd(opening));
                break;
            }
            body.add(line());
        }
        inFunction = false;
        return body;
    }

    List<Line> expansion(List<SourceLine> body, SourceSpan call) {
        if (macroDepth == Limits.MACRO_DEPTH) {
            SyntaxError error = new SyntaxError(
                    call,
                    "Macros call each other more than " + Limits.MACRO_DEPTH + " deep here.",
                    "A macro must not call itself; use 'gosub' or a loop.");
            faults.giveUp(error);
            throw error;
        }
        return new LineParser(new Lines(body), definitions, labels, faults, macroDepth + 1).allLines();
    }

    private Line line() {
        SourceLine line = lines.next();
        SourceLine following = lines.hasNext() ? lines.peek() : null;
        Label label = null;
        List<Statement> statements = List.of();
        try {
            if (line.isEnd() && !isLabelNamedEnd(line)) {
                faults.warn(line.span(), "This 'end' has no block to close.", "Remove it.");
                return new Line(null, statements, line.comment(), line.span());
            }
            List<Token> written = Lexer.tokensOf(line);
            if (startsWithLabel(new Tokens(written, line, faults))) {
                label = new Label(written.get(0).text(), written.get(0).span());
                written = written.subList(1, written.size());
            }
            Tokens tokens = new Tokens(definitions.withPhrases(written), line, faults);
            if (label != null && tokens.atJoined(":")) {
                faults.stockRefuses(tokens.peek().span(), "a colon after a label", "Remove the colon.");
            }
            statements = new StatementParser(tokens, line, this).wholeLine();
            checkRemark(line);
        } catch (SyntaxError error) {
            faults.add(error);
            if (lines.hasNext() && lines.peek().equals(following) && BlockParser.opensRows(line)) {
                skipBlock();
            }
        }
        return new Line(label, statements, line.comment(), line.span());
    }

    private boolean isLabelNamedEnd(SourceLine line) {
        String word = line.code().stripTrailing();
        return !word.startsWith(" ") && (!word.equals("end") || labels.isJumpedTo(word));
    }

    /** A word in the first column is a label, unless it can only have been meant as a statement. */
    private boolean startsWithLabel(Tokens tokens) {
        Token first = tokens.peek();
        if (first.span().column() > 1 || !first.canBeLabel()) {
            return false;
        }
        boolean alone = tokens.peek(1).kind() == Token.Kind.END_OF_LINE;
        boolean keyword = alone
                ? Keyword.standsAlone(first.text())
                : Keyword.of(first.text()).isPresent();
        boolean statement = StatementParser.atAssignment(tokens)
                || BlockParser.atGraphics(tokens)
                || (keyword && !labels.isJumpedTo(first.text()));
        if (statement) {
            faults.warn(
                    first.span(),
                    "Stock batari Basic takes a word in the first column for a label.",
                    "Put a space before this statement.");
        }
        return !statement;
    }

    private void checkRemark(SourceLine line) {
        int start = line.codeLength();
        if (line.hasRemark() && (start == 0 || !line.text().startsWith("rem", start))) {
            faults.stockRefuses(
                    line.span(start, start + 3), "'rem' in capitals or in the first column", "Use ';' instead.");
        }
    }

    /** The rows below a faulty first line would each be an error of their own. */
    private void skipBlock() {
        while (lines.hasNext() && !lines.matchEnd(faults)) {
            lines.next();
        }
    }
}
