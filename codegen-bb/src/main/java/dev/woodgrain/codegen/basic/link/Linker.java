package dev.woodgrain.codegen.basic.link;

import dev.woodgrain.codegen.assembler.Assembled;
import dev.woodgrain.codegen.assembler.Assembler;
import dev.woodgrain.codegen.assembler.Placement;
import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Step;
import dev.woodgrain.codegen.basic.generate.Generated;
import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.layout.Arithmetic;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Joins a program to its kernel and assembles the two, putting whatever goes wrong in the program's own terms. */
public final class Linker {
    private static final String LISTING_NAME = "game.asm";
    private static final Pattern PADDING = Pattern.compile("(?i)\\s++\\.?align\\b");

    private final CheckedProgram program;
    private final Generated generated;
    private final SourceText source;
    private final List<String> basicLines;

    private Linker(CheckedProgram program, Generated generated, SourceText source) {
        this.program = program;
        this.generated = generated;
        this.source = source;
        this.basicLines = source.text().lines().toList();
    }

    /** Empty if an error was added to the program's faults. */
    public static Optional<Linked> link(CheckedProgram program, Generated generated, SourceText source) {
        return new Linker(program, generated, source).link();
    }

    private Optional<Linked> link() {
        Hazards hazards = new Hazards(program.settings(), generated.code());
        while (true) {
            Draft draft = new Draft(program, generated, hazards.reach(), hazards.openings(), basicLines);
            Listing listing = program.kernel().link(draft.program());
            Assembled assembled = assemble(listing);
            if (!assembled.succeeded() || room(listing, assembled).stream().anyMatch(bytes -> bytes < 0)) {
                new Failure(program, source, draft).explain(listing, assembled);
                return Optional.empty();
            }
            if (!hazards.avoid(draft, listing, assembled)) {
                return Optional.of(linked(draft, listing, assembled));
            }
        }
    }

    static Assembled assemble(Listing listing) {
        return Assembler.assemble(new SourceText(LISTING_NAME, listing.text()), SourceFolder.EMPTY);
    }

    static List<Integer> room(Listing listing, Assembled assembled) {
        return listing.room(name -> assembled.symbols().getOrDefault(name, 0));
    }

    private Linked linked(Draft draft, Listing listing, Assembled assembled) {
        List<Linked.Piece> pieces = new ArrayList<>();
        int programBytes = 0;
        for (Listing.Bank bank : listing.banks()) {
            programBytes += bank.gateBytes() + bank.graphicsBytes();
        }
        for (Placement placement : assembled.placements()) {
            Optional<Draft.Located> found = draft.at(listing, placement.line());
            if (found.isPresent()
                    && placement.size() > 0
                    && found.get().line().statement().line() > 0) {
                PrintedLine line = found.get().line();
                pieces.add(new Linked.Piece(
                        line.statement().line(),
                        sharersOf(line),
                        placement.line(),
                        found.get().bank(),
                        placement.address(),
                        placement.size()));
                programBytes += counts(line) ? placement.size() : 0;
            }
        }
        programBytes += standIns(assembled);
        return new Linked(listing.text(), assembled, pieces, room(listing, assembled), programBytes, tableBytes());
    }

    private int tableBytes() {
        return generated.code().steps().stream()
                .map(Step::op)
                .filter(Op.Data.class::isInstance)
                .mapToInt(Op::size)
                .sum();
    }

    /** Other files and padding are not the program's own bytes. */
    private boolean counts(PrintedLine line) {
        SourceSpan written = line.written();
        return written == null
                || (written.file().equals(source.name())
                        && !PADDING.matcher(line.text()).lookingAt());
    }

    /**
     * The bytes of routines that stand in for what stock batari Basic puts in line: each copy beyond the one that it
     * has, which saves its far calls, and under {@code inlinerand} every copy of the random numbers.
     */
    private int standIns(Assembled assembled) {
        int bytes = 0;
        for (Routine routine : Routine.values()) {
            boolean free = routine != Routine.RANDOM || !program.settings().hasInlineRand();
            for (int bank = 1; bank <= program.settings().banks() && Arithmetic.has(routine); bank++) {
                int size = Arithmetic.sizeIn(assembled.symbols(), routine, bank);
                bytes += free ? 0 : size;
                free &= size == 0;
            }
        }
        return bytes;
    }

    private List<Integer> sharersOf(PrintedLine line) {
        List<SourceSpan> sharers = line.position() < 0
                ? List.of()
                : generated.code().steps().get(line.position()).sharers();
        return sharers.isEmpty()
                ? List.of()
                : sharers.stream()
                        .map(SourceSpan::line)
                        .filter(number -> number != line.statement().line())
                        .distinct()
                        .toList();
    }
}
