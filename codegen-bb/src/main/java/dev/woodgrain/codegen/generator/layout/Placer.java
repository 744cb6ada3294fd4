package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.basic.traps.StockBytes;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToLongFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds the smallest cartridge on which stock batari Basic can build the game, and a bank for each routine. */
public final class Placer {
    static final Edit LET_CARTRIDGE_GROW =
            OptionEdits.change("Let the cartridge grow", draft -> draft.cartridge = Options.Cartridge.AUTOMATIC);

    /** A routine longer than this is cut up, so that the banks can be filled without large gaps. */
    private static final int LONGEST_PIECE = 2000;
    /** A piece this long ends ahead of a loop, which would change banks twice a round if it were cut. */
    private static final int LONGEST_BEFORE_A_LOOP = 1600;
    /** What our code is tried as, in hundredths of stock's, for a game that stock cannot fit. */
    private static final List<Integer> SHRINKINGS = List.of(97, 94, 90, 85, 80, 75, 70);

    private static final int WHOLE = 100;
    /** What is left of a DPC+ bank's first page, in which no table may lie. */
    private static final int FIRST_PAGE = 128;

    /** A bank as it fills. */
    private static final class Bank {
        private final int number;
        private final Set<Listing> listings = Collections.newSetFromMap(new IdentityHashMap<>());
        private final Set<Mark> marks = new HashSet<>();
        private final Set<Value.Table> tables = new HashSet<>();
        private final Set<Mark> callees = new HashSet<>();
        private int room;

        Bank(int number, int room) {
            this.number = number;
            this.room = room;
        }
    }

    private final RomSize size;
    private final Target target;
    private final int percent;
    private final List<Listing> listings;
    private final List<Bank> banks = new ArrayList<>();

    private Placer(RomSize size, Target target, int percent, List<Listing> listings) {
        this.size = size;
        this.target = target;
        this.percent = percent;
        this.listings = listings;
        IntStream.rangeClosed(1, size.banks())
                .forEach(bank -> banks.add(new Bank(bank, size.room(bank, target.hasSuperchip()))));
        if (!target.isDpcPlus()) {
            Contents program = Listing.contents(listings);
            bank(size.kernelBank()).room -= KernelSizes.extras(target, program);
            bank(1).room -= StockSizes.callsMathLibrary(program) ? StockSizes.MATH_LIBRARY : 0;
        }
    }

    public static Layout place(List<Listing> listings, Target target) {
        RomShortage.checkGraphics(listings, target);
        List<RomSize> sizes = RomSize.choicesFor(target);
        RomSize largest = sizes.get(sizes.size() - 1);
        int leastBytes = listings.stream()
                .mapToInt(listing -> StockSizes.atBest(target).of(listing.ops()))
                .sum();
        for (RomSize size : sizes) {
            if (leastBytes <= totalRoom(size, target)) {
                Optional<Layout> layout =
                        StackFitter.fit(listings, size).flatMap(fitted -> fill(size, target, WHOLE, fitted));
                if (layout.isPresent()) {
                    return layout.get();
                }
            }
        }
        Refusal refusal = RomShortage.refusal(listings, target, largest);
        List<Listing> fitted = StackFitter.fit(listings, largest).orElseThrow(() -> refusal);
        return SHRINKINGS.stream()
                .flatMap(percent -> fill(largest, target, percent, fitted).stream())
                .findFirst()
                .map(layout -> new Layout(largest, layout.banks(), 0, Optional.of(refusal)))
                .orElseThrow(() -> refusal);
    }

    private static int totalRoom(RomSize size, Target target) {
        return KernelSizes.SCORE
                + IntStream.rangeClosed(1, size.banks())
                        .map(bank -> size.room(bank, target.hasSuperchip()))
                        .sum();
    }

    /** In the order of the program, or else with what is most called first, so that more calls stay in their bank. */
    private static Optional<Layout> fill(RomSize size, Target target, int percent, List<Listing> listings) {
        Map<Step, Long> calls = Listing.contents(listings).all(Step.Call.class).stream()
                .collect(Collectors.groupingBy(Step.Call::entry, Collectors.counting()));
        return new Placer(size, target, percent, listings)
                .fill(piece -> 0)
                .or(() -> size.isBanked()
                        ? new Placer(size, target, percent, listings)
                                .fill(piece ->
                                        -calls.getOrDefault(piece.ops().get(0).step(), 0L))
                        : Optional.empty());
    }

    private Optional<Layout> fill(ToLongFunction<Listing> turn) {
        List<Listing> pieces = new ArrayList<>(
                size.isBanked()
                        ? listings.stream()
                                .flatMap(listing -> cut(listing).stream())
                                .toList()
                        : listings);
        if (!size.isBanked()) {
            bank(1).marks.addAll(Listing.contents(pieces).all(Mark.class));
        }
        boolean fits = add(pieces.get(0), bank(size.firstBank()));
        List<Listing> rest = new ArrayList<>(pieces.subList(1, pieces.size()));
        rest.sort(Comparator.comparingLong(turn));
        if (size.isBanked() && !target.isDpcPlus()) {
            Bank kernels = bank(size.kernelBank());
            kernels.room -= Listing.hooks(rest).size() * StockBytes.FAR_JUMP;
            rest.removeIf(piece -> piece.routine().site().isBinding() && add(piece, kernels));
            fits &= rest.stream().noneMatch(piece -> piece.routine().site() == Routine.Site.WITH_KERNEL);
            for (Listing piece : List.copyOf(rest)) {
                if (piece.routine().site() == Routine.Site.NEAR_KERNEL
                        && (callsAnything(piece) || kernels.callees.contains(piece.entry()))) {
                    addBesideKernel(piece, pieces, rest);
                }
            }
        }
        // What cannot be cut up goes first, while there are still large gaps.
        if (size.isBanked()) {
            rest.removeIf(
                    piece -> StockSizes.atBest(target).of(piece) > LONGEST_PIECE + FIRST_PAGE && addAnywhere(piece));
        }
        fits &= rest.stream().allMatch(this::addAnywhere);
        return fits && banks.stream().allMatch(bank -> bank.room >= 0)
                ? Optional.of(new Layout(
                        size,
                        banks.stream().map(bank -> listingsIn(bank, pieces)).toList(),
                        banks.stream().mapToInt(bank -> bank.room).sum(),
                        Optional.empty()))
                : Optional.empty();
    }

    /** Reading the playfield from another bank takes twice as long, so a piece that does may leave its start behind. */
    private void addBesideKernel(Listing piece, List<Listing> pieces, List<Listing> unplaced) {
        Bank kernels = bank(size.kernelBank());
        if (add(piece, kernels)) {
            unplaced.remove(piece);
            return;
        }
        List<Op> ops = piece.ops();
        boolean isWorthCutting =
                !piece.isFixed() && Listing.contents(List.of(piece)).has(Truth.PixelLit.class);
        for (int at = 2; isWorthCutting && at < ops.size() / 2; at++) {
            if (ops.get(at).step().equals(new Step.Comment(""))) {
                List<Listing> parts = cutBefore(piece, at);
                if (add(parts.get(1), kernels)) {
                    pieces.addAll(pieces.indexOf(piece), parts);
                    pieces.remove(piece);
                    unplaced.set(unplaced.indexOf(piece), parts.get(0));
                    return;
                }
            }
        }
    }

    private static List<Listing> cutBefore(Listing listing, int at) {
        List<Op> ops = listing.ops();
        Mark onward = new Mark(listing.entry().name() + " continued");
        List<Op> head = new ArrayList<>(ops.subList(0, at));
        head.add(new Op(Steps.jump(onward), ops.get(at).blocks()));
        List<Op> tail = new ArrayList<>(List.of(new Op(onward, ops.get(at).blocks())));
        tail.addAll(ops.subList(at, ops.size()));
        return List.of(listing.withOps(head), listing.withOps(tail));
    }

    private List<Listing> listingsIn(Bank bank, List<Listing> pieces) {
        List<Listing> inOrder = pieces.stream().filter(bank.listings::contains).toList();
        return size.isBanked() && percent == WHOLE
                ? Hotspots.guarded(inOrder, sizesIn(bank, bank.marks::contains))
                : inOrder;
    }

    private StockSizes sizesIn(Bank bank, Predicate<Mark> isNear) {
        return new StockSizes(target, size.isBanked(), bank.number == size.kernelBank(), bank.number == 1, isNear);
    }

    private Bank bank(int number) {
        return banks.get(number - 1);
    }

    /** One that does not gains nothing beside the kernel, unless its caller is there. */
    private static boolean callsAnything(Listing piece) {
        Contents contents = Listing.contents(List.of(piece));
        return contents.has(Step.Call.class) || contents.has(KernelStep.class) || contents.has(Truth.PixelLit.class);
    }

    /** What is short of time goes with its caller, if it is not beside the kernel. */
    private boolean addAnywhere(Listing piece) {
        boolean isHurried = !target.isDpcPlus() && piece.routine().site() == Routine.Site.NEAR_KERNEL;
        return (isHurried && banks.stream().anyMatch(bank -> bank.callees.contains(piece.entry()) && add(piece, bank)))
                || banks.stream().skip(size.firstBank() - 1L).anyMatch(bank -> add(piece, bank));
    }

    /** A routine that is not placed yet counts as far away, so placing it later can only leave more room. */
    private boolean add(Listing piece, Bank bank) {
        Contents contents = Listing.contents(List.of(piece));
        Set<Mark> own = new HashSet<>(contents.all(Mark.class));
        List<Value.Table> tables = contents.tables().stream()
                .filter(table -> !bank.tables.contains(table))
                .toList();
        StockSizes sizes = sizesIn(bank, mark -> own.contains(mark) || bank.marks.contains(mark));
        int raw =
                contents.all(Verbatim.class).stream().mapToInt(Verbatim::bytes).sum();
        int code = raw + (sizes.of(piece.ops()) - raw) * percent / WHOLE;
        int bytes = (target.isDpcPlus() && bank.listings.isEmpty() ? Math.max(code, FIRST_PAGE) : code)
                + tables.stream().mapToInt(StockSizes::table).sum();
        if (bytes > bank.room) {
            return false;
        }
        bank.room -= bytes;
        bank.listings.add(piece);
        bank.marks.addAll(own);
        bank.tables.addAll(tables);
        bank.callees.addAll(contents.callees());
        return true;
    }

    private List<Listing> cut(Listing listing) {
        if (listing.isFixed()) {
            return List.of(listing);
        }
        Set<Mark> own = new HashSet<>(Listing.contents(List.of(listing)).all(Mark.class));
        StockSizes sizes = new StockSizes(target, true, false, false, own::contains);
        Set<Step> loops = loopsIn(listing);
        List<Listing> pieces = new ArrayList<>();
        Listing rest = listing;
        Set<Value.Table> tables = new HashSet<>();
        int bytes = 0;
        for (int left = listing.ops().size(); left > 0; left--) {
            Op op = listing.ops().get(listing.ops().size() - left);
            List<Value.Table> read = Contents.of(op.step()).tables();
            int more = sizes.of(List.of(op))
                    + read.stream()
                            .filter(tables::add)
                            .mapToInt(StockSizes::table)
                            .sum();
            if (bytes > 0
                    && bytes + more
                            > (op.step() instanceof Mark mark && loops.contains(mark)
                                    ? LONGEST_BEFORE_A_LOOP
                                    : LONGEST_PIECE)) {
                List<Listing> parts = cutBefore(rest, rest.ops().size() - left);
                pieces.add(parts.get(0));
                rest = parts.get(1);
                tables.retainAll(read);
                bytes = 0;
            }
            bytes += more;
        }
        pieces.add(rest);
        return pieces;
    }

    /** The marks that are jumped back to. */
    private static Set<Step> loopsIn(Listing listing) {
        Set<Step> passed = new HashSet<>();
        Set<Step> loops = new HashSet<>();
        for (Step step : Listing.contents(List.of(listing)).all(Step.class)) {
            if (step instanceof Mark) {
                passed.add(step);
            } else if (step instanceof Step.Jump jump && passed.contains(jump.target())) {
                loops.add(jump.target());
            }
        }
        return loops;
    }
}
