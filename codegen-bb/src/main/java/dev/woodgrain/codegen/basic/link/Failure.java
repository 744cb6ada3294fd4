package dev.woodgrain.codegen.basic.link;

import dev.woodgrain.codegen.assembler.Assembled;
import dev.woodgrain.codegen.assembler.Placement;
import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Collectors;

/** Says why a program did not assemble: a bank is overfull, or the user's own assembly is at fault. */
final class Failure {
    private static final int LARGEST_NAMED = 3;

    private final CheckedProgram program;
    private final SourceText source;
    private final Draft draft;

    Failure(CheckedProgram program, SourceText source, Draft draft) {
        this.program = program;
        this.source = source;
        this.draft = draft;
    }

    void explain(Listing listing, Assembled assembled) {
        Listing loose = program.kernel().measure(draft.program());
        Assembled measured = Linker.assemble(loose);
        List<Integer> room = Linker.room(loose, measured);
        for (int bank = 1; bank <= room.size(); bank++) {
            if (room.get(bank - 1) < 0 && bank > program.settings().banks()) {
                reportTooManyGraphics(-room.get(bank - 1));
            } else if (room.get(bank - 1) < 0) {
                reportOverfull(bank, -room.get(bank - 1), loose, measured);
            }
        }
        if (!program.faults().hasErrors()) {
            assembled.faults().stream().filter(SourceFault::isError).forEach(fault -> report(fault, listing));
        }
        if (!program.faults().hasErrors()) {
            program.faults().error(firstLine(), "The program does not fit in the cartridge.", "Make it smaller.");
        }
    }

    private void report(SourceFault fault, Listing listing) {
        Optional<PrintedLine> line = draft.at(listing, fault.span().line()).map(Draft.Located::line);
        SourceSpan written = line.map(PrintedLine::written).orElse(null);
        if (written != null) {
            SourceSpan at = fault.span();
            program.faults()
                    .error(
                            new SourceSpan(written.file(), written.line(), at.column(), at.length()),
                            fault.cause(),
                            fault.remedy());
        } else if (line.isPresent() && line.get().statement().line() > 0) {
            program.faults()
                    .error(
                            line.get().statement(),
                            "This line needs a value that cannot be worked out. " + fault.cause(),
                            "Declare each of its names once, and keep bytes below 256.");
        } else {
            program.faults()
                    .error(
                            firstLine(),
                            "Something that the program defines does not suit the kernel. " + fault.cause(),
                            "Rename it, or change its value.");
        }
    }

    private void reportOverfull(int bank, int excess, Listing listing, Assembled measured) {
        NavigableMap<Integer, String> sections = sections();
        Map<String, Integer> sizes = new LinkedHashMap<>();
        SourceSpan last = firstLine();
        for (Placement placement : measured.placements()) {
            Optional<Draft.Located> found = draft.at(listing, placement.line());
            if (found.isPresent() && found.get().bank() == bank) {
                SourceSpan statement = found.get().line().statement();
                Map.Entry<Integer, String> section = sections.floorEntry(statement.line());
                sizes.merge(
                        section == null ? "the included files" : section.getValue(), placement.size(), Integer::sum);
                last = statement.line() > last.line() ? statement : last;
            }
        }
        sizes.put("the graphics of all banks", listing.banks().get(bank - 1).graphicsBytes());
        String largest = sizes.entrySet().stream()
                .filter(part -> part.getValue() > 0)
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(LARGEST_NAMED)
                .map(part -> part.getKey() + " (" + part.getValue() + " bytes)")
                .collect(Collectors.joining(", "));
        boolean banked = program.settings().banks() > 1;
        program.faults()
                .error(
                        last,
                        (banked ? "Bank " + bank : "The program") + " is " + bytes(excess)
                                + " too large. Its largest parts are " + largest + ".",
                        banked
                                ? "Move some of it to another bank, or make it smaller."
                                : "Make it smaller, or use \"set romsize 8k\" and move some of it below \"bank 2\".");
    }

    /** On DPC+, where they have a bank of their own. */
    private void reportTooManyGraphics(int excess) {
        List<Graphics> blocks = program.outline().all(Graphics.class);
        String largest = blocks.stream()
                .sorted(Comparator.comparingInt(Failure::unpackedBytes).reversed())
                .limit(LARGEST_NAMED)
                .map(block -> "line " + block.span().line() + " (" + unpackedBytes(block) + " bytes before packing)")
                .collect(Collectors.joining(", "));
        program.faults()
                .error(
                        blocks.get(blocks.size() - 1).span(),
                        "The graphics are " + bytes(excess) + " too large for their bank. The largest are on " + largest
                                + ".",
                        "Remove some, or give them fewer rows.");
    }

    private static int unpackedBytes(Graphics block) {
        return block.rows().size() * (block instanceof Graphics.Playfield ? 4 : 1);
    }

    private static String bytes(int count) {
        return count + (count == 1 ? " byte" : " bytes");
    }

    /** What to call the lines from each label or table to the next. */
    private NavigableMap<Integer, String> sections() {
        TreeMap<Integer, String> sections = new TreeMap<>(Map.of(1, "the first lines"));
        for (Line line : program.tree().lines()) {
            Label label = line.label();
            int number = line.span().line();
            if (label != null) {
                sections.put(number, "\"" + label.name() + "\" on line " + number);
            }
            for (Statement statement : line.statements()) {
                if (statement instanceof Table table) {
                    sections.put(number, "the table \"" + table.name().text() + "\" on line " + number);
                } else if (statement instanceof Inclusion.Inline inline) {
                    sections.put(number, "the file \"" + inline.file() + "\" on line " + number);
                } else if (statement instanceof Declaration.Bank) {
                    sections.put(number, "the lines from " + number + " on");
                } else {
                    continue;
                }
                sections.putIfAbsent(number + 1, "the lines after " + number);
            }
        }
        return sections;
    }

    private SourceSpan firstLine() {
        return new SourceSpan(source.name(), 1, 1, 0);
    }
}
