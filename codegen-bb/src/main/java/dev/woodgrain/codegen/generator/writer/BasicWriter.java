package dev.woodgrain.codegen.generator.writer;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.printer.BasicPrinter;
import dev.woodgrain.codegen.basic.syntax.printer.PrintedProgram;
import dev.woodgrain.codegen.generator.layout.Layout;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the whole file, and notes which blocks each line came from. */
public final class BasicWriter {
    private static final String RULE = "-".repeat(76);
    private static final int LINES_THAT_FILL_A_PAGE = 200;
    private static final List<String> LEAVE_FIRST_PAGE = List.of(
            "  ; Reading a table across the end of a bank's first page would touch a register of the cartridge.",
            "  if (. & $F00) == 0",
            "  align 256",
            "  endif");

    /** The text, and for each line that blocks caused, counted from 1, those blocks. */
    public record Written(String text, Map<Integer, List<Id>> blocks) {}

    private final Target target;
    private final Layout layout;
    private final Vocabulary words;
    private final Map<Mark, Integer> banksOfMarks;
    private final Map<Mark, Set<Integer>> banksOfCallers = new HashMap<>();
    private final List<Line> lines = new ArrayList<>();
    private final IdentityHashMap<Line, List<Id>> origins = new IdentityHashMap<>();

    private BasicWriter(Target target, Layout layout, Vocabulary words) {
        this.target = target;
        this.layout = layout;
        this.words = words;
        banksOfMarks = layout.banksOfMarks();
        for (int bank = 1; bank <= layout.banks().size(); bank++) {
            for (Step.Call call : Listing.contents(layout.banks().get(bank - 1)).all(Step.Call.class)) {
                banksOfCallers
                        .computeIfAbsent(call.entry(), uncalled -> new HashSet<>())
                        .add(bank);
            }
        }
        layout.listings().forEach(listing -> words.of(listing.entry()));
    }

    public static Written write(Target target, Layout layout, Vocabulary words) {
        BasicWriter writer = new BasicWriter(target, layout, words);
        writer.lines.addAll(Preamble.lines(target, layout, words));
        IntStream.rangeClosed(1, layout.banks().size()).forEach(writer::bank);
        writer.blankLine();
        return writer.print();
    }

    private void bank(int bank) {
        if (bank > 1) {
            blankLine();
            lines.add(Line.of(new Declaration.Bank(bank, SourceSpan.GENERATED)));
        }
        List<Listing> listings = layout.banks().get(bank - 1);
        StatementWriter statements = new StatementWriter(words, banksOfMarks, bank, target.isDpcPlus());
        if (bank == layout.size().kernelBank()) {
            jumpsOutOfKernelBank(statements, listings);
        }
        for (int index = 0; index < listings.size(); index++) {
            Listing listing = listings.get(index);
            heading(listing.routine().heading());
            if (bank == layout.size().kernelBank()) {
                announce(listing.routine().site());
            }
            Flow.Caller caller = caller(listing, bank);
            List<Op> ops = listing.ops();
            boolean runsOn = index + 1 < listings.size()
                    && ops.get(ops.size() - 1)
                            .step()
                            .equals(Steps.jump(listings.get(index + 1).entry()));
            ops.subList(0, ops.size() - (runsOn ? 1 : 0)).forEach(op -> line(op, statements, caller));
        }
        List<Value.Table> tables = Listing.contents(listings).tables();
        if (target.isDpcPlus()
                && !tables.isEmpty()
                && listings.stream().mapToInt(listing -> listing.ops().size()).sum() < LINES_THAT_FILL_A_PAGE) {
            blankLine();
            lines.add(Line.of(new Inclusion.Asm(LEAVE_FIRST_PAGE, SourceSpan.GENERATED)));
        }
        for (Value.Table table : tables) {
            blankLine();
            lines.add(Line.of(statements.data(table)));
        }
    }

    private void jumpsOutOfKernelBank(StatementWriter statements, List<Listing> inBank) {
        if (target.isDpcPlus()) {
            heading("The kernel fills this bank, so the game is in the others");
            lines.add(Line.of(
                    statements.statement(Steps.jump(layout.listings().get(0).entry()), Flow.Caller.ANY_BANK)));
        }
        for (Listing hook : Listing.hooks(layout.listings()).stream()
                .filter(far -> !inBank.contains(far))
                .toList()) {
            blankLine();
            announce(hook.routine().site());
            lines.add(Line.of(statements.statement(Steps.jump(hook.entry()), Flow.Caller.ANY_BANK)));
        }
    }

    /** Tells the kernel that what follows is for it to call. */
    private void announce(Routine.Site site) {
        if (site == Routine.Site.VBLANK) {
            lines.add(Line.of(new Declaration.Vblank(SourceSpan.GENERATED)));
        } else if (site == Routine.Site.MINIKERNEL) {
            lines.add(Line.of(new Inclusion.Asm(
                    target.isDpcPlus() ? leaveKernel() : List.of("minikernel"), SourceSpan.GENERATED)));
        }
    }

    private static List<String> leaveKernel() {
        return Assembly.of("screens/leave-kernel").step().lines();
    }

    private void heading(String text) {
        blankLine();
        Stream.of(RULE, text, RULE).map(Line::ofComment).forEach(lines::add);
    }

    private void line(Op op, StatementWriter statements, Flow.Caller caller) {
        if (op.step() instanceof Verbatim raw) {
            statements.lines(raw).forEach(line -> {
                lines.add(line);
                origins.put(line, op.blocks());
            });
            return;
        }
        Line line;
        if (op.step() instanceof Step.Comment comment) {
            if (comment.text().isEmpty()) {
                blankLine();
                return;
            }
            line = Line.ofComment(comment.text());
        } else {
            line = op.step() instanceof Mark mark
                    ? Line.ofLabel(words.of(mark))
                    : Line.of(statements.statement(op.step(), caller));
        }
        lines.add(line);
        origins.put(line, op.blocks());
    }

    /** A return is smaller and quicker if it knows where its callers are. */
    private Flow.Caller caller(Listing listing, int bank) {
        Set<Integer> callers = listing.routine().site().isHook()
                ? Set.of(layout.size().kernelBank())
                : banksOfCallers.getOrDefault(listing.entry(), Set.of());
        if (!layout.size().isBanked() || (callers.contains(bank) && callers.size() > 1)) {
            return Flow.Caller.ANY_BANK;
        }
        return callers.contains(bank) ? Flow.Caller.THIS_BANK : Flow.Caller.OTHER_BANK;
    }

    private void blankLine() {
        Line last = lines.get(lines.size() - 1);
        if (last.label() == null && !last.equals(Line.blank())) {
            lines.add(Line.blank());
        }
    }

    private Written print() {
        PrintedProgram printed = BasicPrinter.print(new BasicProgram(lines));
        Map<Integer, List<Id>> blocks = new TreeMap<>();
        IntStream.rangeClosed(1, (int) printed.text().lines().count())
                .forEach(number -> printed.lineAt(number)
                        .map(origins::get)
                        .filter(ids -> !ids.isEmpty())
                        .ifPresent(ids -> blocks.put(number, ids)));
        return new Written(printed.text(), blocks);
    }
}
