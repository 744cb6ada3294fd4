package dev.woodgrain.codegen.generator.writer;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Label;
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

    /**
     * The text, and what its lines are. They count from 1.
     *
     * @param blocks for each line that blocks caused, those blocks
     * @param routines the heading of the routine that begins on a line
     * @param sections the heading of the part of a routine that begins on a line
     * @param tables the name of the table on a line
     * @param labels the name of each of the marks asked for that is in the text
     */
    public record Written(
            String text,
            Map<Integer, List<Id>> blocks,
            Map<Integer, String> routines,
            Map<Integer, String> sections,
            Map<Integer, String> tables,
            Map<Mark, String> labels) {}

    private final Target target;
    private final Layout layout;
    private final Vocabulary words;
    private final Map<Mark, Integer> banksOfMarks;
    private final Map<Mark, Set<Integer>> banksOfCallers = new HashMap<>();
    private final Set<Mark> entryPoints;
    private final Map<Mark, String> labels = new HashMap<>();
    private final IdentityHashMap<Line, String> routines = new IdentityHashMap<>();
    private final IdentityHashMap<Line, String> sections = new IdentityHashMap<>();
    private final IdentityHashMap<Line, String> tableNames = new IdentityHashMap<>();
    private final List<Line> lines = new ArrayList<>();
    private final IdentityHashMap<Line, List<Id>> origins = new IdentityHashMap<>();

    private BasicWriter(Target target, Layout layout, Vocabulary words, Set<Mark> entryPoints) {
        this.entryPoints = entryPoints;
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

    /** The entry points are marks that a debugger may want to go to. */
    public static Written write(Target target, Layout layout, Vocabulary words, Set<Mark> entryPoints) {
        BasicWriter writer = new BasicWriter(target, layout, words, entryPoints);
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
            // What follows may be a later piece of the routine that is jumped to, and not its start.
            boolean runsOn = index + 1 < listings.size()
                    && ops.get(ops.size() - 1).step() instanceof Step.Jump jump
                    && jump.target() == listings.get(index + 1).ops().get(0).step();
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
            tableNames.put(lines.get(lines.size() - 1), table.name());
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
        routines.put(lines.get(lines.size() - 1), text);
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
            if (op.blocks().isEmpty()
                    && lines.get(lines.size() - 1).statements().isEmpty()) {
                sections.put(line, comment.text());
            }
        } else {
            line = op.step() instanceof Mark mark ? label(mark) : Line.of(statements.line(op.step(), caller));
        }
        lines.add(line);
        origins.put(line, op.blocks());
    }

    private Line label(Mark mark) {
        if (!entryPoints.contains(mark)) {
            return Line.ofLabel(words.of(mark));
        }
        labels.put(mark, words.of(mark));
        return new Line(Label.of(words.of(mark)), List.of(), Line.ENTRY_POINT, SourceSpan.GENERATED);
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
        origins.values().removeIf(List::isEmpty);
        return new Written(
                printed.text(),
                byNumber(origins, printed),
                byNumber(routines, printed),
                byNumber(sections, printed),
                byNumber(tableNames, printed),
                labels);
    }

    private static <T> Map<Integer, T> byNumber(Map<Line, T> byLine, PrintedProgram printed) {
        Map<Integer, T> numbered = new TreeMap<>();
        IntStream.rangeClosed(1, (int) printed.text().lines().count())
                .forEach(number ->
                        printed.lineAt(number).map(byLine::get).ifPresent(value -> numbered.put(number, value)));
        return numbered;
    }
}
