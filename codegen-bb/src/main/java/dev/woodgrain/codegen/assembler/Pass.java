package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Directive;
import dev.woodgrain.codegen.assembler.syntax.Listing;
import dev.woodgrain.codegen.assembler.syntax.SourceLine;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** One run through the source, from the first line to the last, following conditions, repeats, macros and includes. */
final class Pass {
    /** What a line returns in place of the next line's index, to leave its file or macro. */
    private static final int LEAVE = Integer.MAX_VALUE;

    /** These give the label a value of their own. */
    private static final Set<Directive> NAMING = Set.of(Directive.EQU, Directive.SET, Directive.SETSTR, Directive.EQM);

    /** A label on one of these stands for what comes after it has acted. */
    private static final Set<Directive> LABELLED_AFTERWARDS =
            Set.of(Directive.ORG, Directive.RORG, Directive.ALIGN, Directive.SEG, Directive.SUBROUTINE);

    private final Symbols symbols;
    private final Output output;
    private final Sources sources;
    private final Limits limits;
    private final Report report = new Report();
    private final Evaluator evaluator;
    private final Instructions instructions;
    private final Directives directives;
    private int depth;
    private boolean stopped;

    Pass(Symbols symbols, Output output, Sources sources, Limits limits) {
        this.symbols = symbols;
        this.output = output;
        this.sources = sources;
        this.limits = limits;
        this.evaluator = new Evaluator(symbols, output, limits);
        this.instructions = new Instructions(evaluator, output, report);
        this.directives = new Directives(symbols, evaluator, output, sources, report, limits);
    }

    Report run(Listing program) {
        symbols.startPass();
        output.startPass();
        run(program, 0, program.size(), null);
        return report;
    }

    /** Whether a limit ended it. */
    boolean stopped() {
        return stopped;
    }

    /**
     * Assembles some lines, and says whether END or MEXIT left them.
     *
     * @param call the line that called the macro which they belong to: it owns their bytes and their faults
     */
    private boolean run(Listing listing, int from, int to, @Nullable SourceLine call) {
        if (depth > Limits.NESTING) {
            throw AssemblyError.fatal(
                    "Includes, macros and repeats are nested more than " + Limits.NESTING + " deep here.",
                    "Check that no file includes itself, and that no macro calls itself without end.");
        }
        depth++;
        int index = from;
        while (index < to && !stopped) {
            index = attempt(listing, index, call);
        }
        depth--;
        return index == LEAVE || stopped;
    }

    private int attempt(Listing listing, int index, @Nullable SourceLine call) {
        SourceLine owner = call != null ? call : listing.line(index);
        int next = index + 1;
        try {
            limits.step(1 + listing.line(index).length() / Limits.CHARACTERS_IN_A_STEP);
            next = assemble(listing, index, call, owner);
        } catch (AssemblyError error) {
            if (error.isFatal()) {
                report.addFatal(error.at(owner.span()));
                stopped = true;
                return LEAVE;
            }
            limits.charge(Limits.STEPS_FOR_AN_ERROR);
            report.add(error.at(owner.span()));
        }
        reportMissing(owner);
        AssemblyError misplaced = output.takeMisplaced();
        if (misplaced != null) {
            report.add(misplaced.at(owner.span()));
        }
        return next;
    }

    private void reportMissing(SourceLine owner) {
        String name = evaluator.takeMissing();
        if (name != null && !stopped) {
            report.missing(name, owner);
        }
    }

    /** Returns the index of the line to go on with. */
    private int assemble(Listing listing, int index, @Nullable SourceLine call, SourceLine owner) {
        SourceLine line = listing.line(index);
        Directive directive = line.directive();
        if (directive != null) {
            return obey(directive, listing, index, call, owner);
        }
        defineLabel(line, owner);
        Mnemonic mnemonic = line.mnemonic();
        if (mnemonic != null) {
            instructions.assemble(mnemonic, line, owner);
        } else if (!line.operation().isEmpty()) {
            Listing expansion = sources.expansion(line);
            Symbols.Scope outer = symbols.openScope();
            run(expansion, 0, expansion.size(), owner);
            symbols.returnTo(outer);
        }
        return index + 1;
    }

    private int obey(Directive directive, Listing listing, int index, @Nullable SourceLine call, SourceLine owner) {
        SourceLine line = listing.line(index);
        if (LABELLED_AFTERWARDS.contains(directive)) {
            directives.obey(directive, line, owner);
            defineLabel(line, owner);
            return index + 1;
        }
        if (!NAMING.contains(directive)) {
            defineLabel(line, owner);
        }
        return switch (directive) {
            case IF -> choose(listing, index, evaluator.valueOf(line.terms().get(0)));
            case IFCONST ->
                choose(listing, index, evaluator.isKnown(line.terms().get(0)) ? 1 : 0);
            case IFNCONST ->
                choose(listing, index, evaluator.isKnown(line.terms().get(0)) ? 0 : 1);
            case ELSE -> listing.partnerOf(index) + 1;
            case REPEAT -> repeat(listing, index, call, owner);
            case MAC -> defineMacro(listing, index);
            case INCLUDE -> {
                Listing file = sources.included(line.unquotedOperand());
                run(file, 0, file.size(), call);
                yield index + 1;
            }
            case END, MEXIT -> LEAVE;
            default -> {
                directives.obey(directive, line, owner);
                yield index + 1;
            }
        };
    }

    /** While a condition is unknown, neither of its branches is assembled. */
    private static int choose(Listing listing, int index, long condition) {
        int partner = listing.partnerOf(index);
        if (condition != Symbols.UNKNOWN) {
            return (condition != 0 ? index : partner) + 1;
        }
        boolean hasElse = partner < listing.size() && listing.line(partner).directive() == Directive.ELSE;
        return (hasElse ? listing.partnerOf(partner) : partner) + 1;
    }

    private int repeat(Listing listing, int index, @Nullable SourceLine call, SourceLine owner) {
        int end = closedAt(listing, index, "REPEND");
        long count = evaluator.valueOrZero(listing.line(index).terms().get(0));
        reportMissing(owner);
        for (long round = 0; round < count; round++) {
            limits.step(1);
            if (run(listing, index + 1, end, call)) {
                return LEAVE;
            }
        }
        return end + 1;
    }

    private int defineMacro(Listing listing, int index) {
        int end = closedAt(listing, index, "ENDM");
        sources.defineMacro(listing.line(index).operandText(), listing.bodyOf(index));
        return end + 1;
    }

    private static int closedAt(Listing listing, int index, String closing) {
        if (listing.partnerOf(index) == listing.size()) {
            throw new AssemblyError("This block is never closed.", "Put an indented " + closing + " below it.");
        }
        return listing.partnerOf(index);
    }

    /** A faulty label does not stop its line, whose bytes keep the labels below it right. */
    private void defineLabel(SourceLine line, SourceLine owner) {
        // Stock batari Basic writes a lone dot for each empty line, and it names nothing.
        if (!line.label().isEmpty() && !line.label().equals(".")) {
            try {
                symbols.defineLabel(line.label(), output.address());
            } catch (AssemblyError error) {
                if (error.isFatal()) {
                    throw error;
                }
                limits.charge(Limits.STEPS_FOR_AN_ERROR);
                report.add(error.at(owner.span()));
            }
        }
    }
}
