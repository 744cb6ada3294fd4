package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the smallest cartridge on which stock batari Basic can build the game, and a bank for each routine. */
public final class Placer {
    /** A routine longer than this is cut up, so that the banks can be filled without large gaps. */
    private static final int LONGEST_PIECE = 2000;

    private static final int NAMED_IN_MESSAGE = 3;
    private static final StockSizes AT_BEST = new StockSizes(false, true, true, mark -> true);

    /** A bank as it fills. */
    private static final class Bank {
        private final List<Listing> listings = new ArrayList<>();
        private final Set<Mark> marks = new HashSet<>();
        private final Set<Value.Table> tables = new HashSet<>();
        private int room;

        Bank(int room) {
            this.room = room;
        }
    }

    private final RomSize size;
    private final List<Bank> banks = new ArrayList<>();

    private Placer(RomSize size, boolean superchip, Set<Program.Need> needs, Contents program) {
        this.size = size;
        IntStream.rangeClosed(1, size.banks()).forEach(bank -> banks.add(new Bank(size.room(bank, superchip))));
        banks.get(size.banks() - 1).room -= StockSizes.kernelExtras(needs, program);
        banks.get(0).room -= StockSizes.callsMathLibrary(program) ? StockSizes.MATH_LIBRARY : 0;
    }

    public static Layout place(List<Listing> listings, Set<Program.Need> needs, boolean superchip) {
        int leastBytes =
                listings.stream().mapToInt(listing -> AT_BEST.of(listing.ops())).sum();
        for (RomSize size : RomSize.values()) {
            if ((size.isBanked() || !superchip) && leastBytes <= totalRoom(size, superchip)) {
                Optional<Layout> layout = StackFitter.fit(listings, size.isBanked())
                        .flatMap(fitted -> new Placer(size, superchip, needs, Listing.contents(fitted)).fill(fitted));
                if (layout.isPresent()) {
                    return layout.get();
                }
            }
        }
        throw refusal(listings, needs, superchip);
    }

    private static int totalRoom(RomSize size, boolean superchip) {
        return IntStream.rangeClosed(1, size.banks())
                        .map(bank -> size.room(bank, superchip))
                        .sum()
                + StockSizes.SCORE;
    }

    private Optional<Layout> fill(List<Listing> listings) {
        List<Listing> pieces = size.isBanked()
                ? listings.stream().flatMap(listing -> cut(listing).stream()).toList()
                : listings;
        if (!size.isBanked()) {
            banks.get(0).marks.addAll(Listing.contents(pieces).all(Mark.class));
        }
        boolean fits = add(pieces.get(0), banks.get(0));
        List<Listing> rest = new ArrayList<>(pieces.subList(1, pieces.size()));
        rest.removeIf(
                piece -> size.isBanked() && piece.routine().nearKernel() && add(piece, banks.get(size.banks() - 1)));
        fits &= rest.stream().allMatch(piece -> banks.stream().anyMatch(bank -> add(piece, bank)));
        return fits && banks.stream().allMatch(bank -> bank.room >= 0)
                ? Optional.of(new Layout(
                        size,
                        banks.stream().map(bank -> List.copyOf(bank.listings)).toList()))
                : Optional.empty();
    }

    /** A routine that is not placed yet counts as far away, so placing it later can only leave more room. */
    private boolean add(Listing piece, Bank bank) {
        Contents contents = Listing.contents(List.of(piece));
        Set<Mark> own = new HashSet<>(contents.all(Mark.class));
        List<Value.Table> tables = contents.all(Value.Lookup.class).stream()
                .map(Value.Lookup::table)
                .distinct()
                .filter(table -> !bank.tables.contains(table))
                .toList();
        StockSizes sizes = new StockSizes(
                size.isBanked(),
                bank == banks.get(size.banks() - 1),
                bank == banks.get(0),
                mark -> own.contains(mark) || bank.marks.contains(mark));
        int bytes = sizes.of(piece.ops())
                + tables.stream().mapToInt(StockSizes::table).sum();
        if (bytes > bank.room) {
            return false;
        }
        bank.room -= bytes;
        bank.listings.add(piece);
        bank.marks.addAll(own);
        bank.tables.addAll(tables);
        return true;
    }

    private static List<Listing> cut(Listing listing) {
        Set<Mark> own = new HashSet<>(Listing.contents(List.of(listing)).all(Mark.class));
        StockSizes sizes = new StockSizes(true, false, false, own::contains);
        List<Listing> pieces = new ArrayList<>();
        List<Op> ops = new ArrayList<>();
        int bytes = 0;
        for (Op op : listing.ops()) {
            bytes += sizes.of(List.of(op));
            if (bytes > LONGEST_PIECE) {
                Mark onward = new Mark(listing.entry().name() + " continued");
                ops.add(new Op(Steps.jump(onward), op.blocks()));
                pieces.add(listing.withOps(ops));
                ops = new ArrayList<>(List.of(new Op(onward, op.blocks())));
                bytes = 0;
            }
            ops.add(op);
        }
        pieces.add(listing.withOps(ops));
        return pieces;
    }

    private static Refusal refusal(List<Listing> listings, Set<Program.Need> needs, boolean superchip) {
        Contents program = Listing.contents(listings);
        if (StockSizes.kernelExtras(needs, program) > RomSize.K32.room(RomSize.K32.banks(), superchip)) {
            return new Refusal(
                    List.of(),
                    "The players’ pictures do not fit in the one bank of the cartridge that can hold them.",
                    "Use fewer or shorter animation frames.");
        }
        List<Listing> largest = listings.stream()
                .sorted(Comparator.comparingInt((Listing listing) -> AT_BEST.of(listing.ops()))
                        .reversed())
                .limit(NAMED_IN_MESSAGE)
                .toList();
        return new Refusal(
                largest.stream()
                        .flatMap(listing -> listing.ops().stream())
                        .flatMap(op -> op.blocks().stream())
                        .limit(1)
                        .toList(),
                "The game does not fit on the largest cartridge, which has 32K. Its largest parts are "
                        + largest.stream()
                                .map(listing ->
                                        "“" + listing.entry().name() + "” (" + AT_BEST.of(listing.ops()) + " bytes)")
                                .collect(Collectors.joining(", "))
                        + ".",
                "Put blocks that repeat into one subroutine, and keep subroutines from"
                        + " calling each other many levels deep.");
    }
}
