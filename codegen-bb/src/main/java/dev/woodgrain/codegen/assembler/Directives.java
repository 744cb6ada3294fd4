package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Directive;
import dev.woodgrain.codegen.assembler.syntax.SourceLine;
import dev.woodgrain.codegen.assembler.syntax.Term;
import java.util.StringJoiner;
import org.jspecify.annotations.Nullable;

/** The directives that act on one line: those that define names, move the origin, write bytes or print. */
final class Directives {
    private final Symbols symbols;
    private final Evaluator evaluator;
    private final Output output;
    private final Sources sources;
    private final Report report;
    private final Limits limits;
    private final Data data;

    Directives(Symbols symbols, Evaluator evaluator, Output output, Sources sources, Report report, Limits limits) {
        this.symbols = symbols;
        this.evaluator = evaluator;
        this.output = output;
        this.sources = sources;
        this.report = report;
        this.limits = limits;
        this.data = new Data(evaluator, symbols, output, limits);
    }

    void obey(Directive directive, SourceLine line, SourceLine owner) {
        switch (directive) {
            case EQU -> equate(line);
            case SET -> symbols.set(nameOf(line), first(line), textOf(line));
            case SETSTR -> symbols.set(nameOf(line), 0, line.operandText());
            case EQM -> symbols.setFormula(nameOf(line), line.terms().get(0));
            case SUBROUTINE -> symbols.openScope();
            case SEG -> output.chooseSegment(line.operandText(), line.suffix().equals("u"));
            case ORG -> origin(line);
            case RORG -> output.relocateTo(evaluator.valueOrZero(line.terms().get(0)));
            case REND -> output.endRelocation();
            case ALIGN -> data.align(line, owner);
            case DS -> data.space(line, owner);
            case DC -> data.constants(line, Data.widthOf(line), owner);
            case BYTE -> data.constants(line, 1, owner);
            case WORD -> data.constants(line, 2, owner);
            case LONG -> data.constants(line, 4, owner);
            case DV -> data.computed(line, owner);
            case HEX -> data.hex(line, owner);
            case INCBIN -> data.bytes(sources.bytesOf(line.unquotedOperand()), owner);
            case INCDIR -> sources.searchAlsoIn(line.unquotedOperand());
            case PROCESSOR -> checkProcessor(line);
            case ECHO -> echo(line);
            case ERR ->
                throw new AssemblyError(
                        "The program stops the assembly here with ERR." + report.lastEcho(),
                        "See which condition above it holds, and why.");
            default -> {}
        }
    }

    /** As in DASM, a value that cannot be worked out is a fault only where it is used. */
    private void equate(SourceLine line) {
        symbols.define(nameOf(line), first(line), textOf(line));
        symbols.noteLack(nameOf(line), evaluator.takeMissing());
    }

    private long first(SourceLine line) {
        return evaluator.valueOf(line.terms().get(0));
    }

    private @Nullable String textOf(SourceLine line) {
        return evaluator.textOf(line.terms().get(0));
    }

    private static String nameOf(SourceLine line) {
        if (line.label().isEmpty()) {
            throw new AssemblyError("This value has no name.", "Start the line with one, like this: lives = 3");
        }
        return line.label();
    }

    private void origin(SourceLine line) {
        output.moveTo(evaluator.valueOrZero(line.terms().get(0)));
        if (line.terms().size() > 1) {
            output.fillGapsWith(evaluator.valueOrZero(line.terms().get(1)));
        }
    }

    private static void checkProcessor(SourceLine line) {
        if (!line.operandText().equals("6502")) {
            throw new AssemblyError("Only the 6502 is supported.", "Write: processor 6502");
        }
    }

    private void echo(SourceLine line) {
        StringJoiner message = new StringJoiner(" ");
        for (Term term : line.terms()) {
            String text = evaluator.textOf(term);
            message.add(text != null ? text : "$" + Long.toHexString(evaluator.valueOrZero(term)));
            limits.step(message.length());
        }
        report.echo(message.toString());
    }
}
