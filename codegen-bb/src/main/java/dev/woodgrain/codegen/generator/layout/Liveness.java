package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Finds which of Woodgrain's own bytes are needed at the same time, so that the others can share RAM. */
final class Liveness {
    /** How many of {@code temp1}, {@code temp2} … there are for a program to use. */
    static final int SCRATCH_BYTES = 6;

    private static final int OVERWRITTEN_BY_SCROLLING = 4;
    private static final int OVERWRITTEN_BY_LINES = 3;
    private static final int OVERWRITTEN_BY_PIXELS_AND_PRODUCTS = 2;

    /** What a line does to the cells, by their numbers, and how many scratch bytes it overwrites. */
    private record Effect(Op op, BitSet reads, BitSet writes, BitSet replaces, int overwritesScratch) {
        /** From what is needed after the line to what is needed before it. */
        void undo(BitSet live) {
            live.andNot(replaces);
            live.or(reads);
        }
    }

    private final Map<Cell, Integer> numbers = new LinkedHashMap<>();
    private final Map<Mark, List<Effect>> routines = new LinkedHashMap<>();

    /** What is needed at each mark, if the routine's caller needs nothing, needs everything, or needs what it does. */
    private final Map<Mark, BitSet> forItself = new HashMap<>();

    private final Map<Mark, BitSet> atMost = new HashMap<>();
    private final Map<Mark, BitSet> inFact = new HashMap<>();
    private final Map<Mark, BitSet> afterReturn = new HashMap<>();
    private final List<BitSet> rivals = new ArrayList<>();
    private final int[] lostScratch;
    private boolean grew;

    Liveness(List<Listing> listings) {
        listings.forEach(listing -> routines.put(
                listing.entry(), listing.ops().stream().map(this::effect).toList()));
        lostScratch = new int[numbers.size()];
        BitSet everything = new BitSet();
        everything.set(0, numbers.size());
        // The first two depend on each other, through calls.
        settle((entry, effects) -> {
            sweep(effects, forItself, new BitSet());
            sweep(effects, atMost, everything);
        });
        settle((entry, effects) -> sweep(effects, inFact, at(afterReturn, entry)));
        routines.forEach((entry, effects) -> sweep(effects, inFact, at(afterReturn, entry), this::noteClashes));
        // These count on the RAM being cleared at power on, and the scratch bytes are not.
        at(inFact, listings.get(0).entry()).stream().forEach(cell -> lostScratch[cell] = SCRATCH_BYTES);
    }

    /** In the order of their first use. */
    Set<Cell> cells() {
        return numbers.keySet();
    }

    /** Those whose values are still to be read when control is at a mark. */
    Set<Cell> neededAt(Mark mark) {
        return cells().stream()
                .filter(cell -> at(inFact, mark).get(number(cell)))
                .collect(Collectors.toSet());
    }

    boolean areRivals(Cell one, Cell other) {
        return rivals.get(number(one)).get(number(other))
                || rivals.get(number(other)).get(number(one));
    }

    /** How many scratch bytes, from {@code temp1} up, something overwrites while the cell is needed. */
    int lostScratch(Cell cell) {
        return lostScratch[number(cell)];
    }

    private void settle(BiConsumer<Mark, List<Effect>> sweeps) {
        do {
            grew = false;
            routines.forEach(sweeps);
        } while (grew);
    }

    private void sweep(List<Effect> effects, Map<Mark, BitSet> needed, BitSet onReturn) {
        sweep(effects, needed, onReturn, (effect, live) -> {});
    }

    /** Goes through a routine backwards, and shows each line with what is needed after it. */
    private void sweep(
            List<Effect> effects, Map<Mark, BitSet> needed, BitSet onReturn, BiConsumer<Effect, BitSet> watcher) {
        BitSet live = new BitSet();
        for (int index = effects.size() - 1; index >= 0; index--) {
            Effect effect = effects.get(index);
            Op op = effect.op();
            if (!op.goesOn()) {
                live.clear();
            }
            if (op.callee().isPresent()) {
                call(op, live, needed);
            } else if (op.mayReturn()) {
                live.or(onReturn);
            } else {
                op.target().ifPresent(target -> live.or(at(needed, target)));
            }
            watcher.accept(effect, live);
            effect.undo(live);
            if (op.step() instanceof Mark mark) {
                add(at(needed, mark), live);
            }
        }
    }

    private void noteClashes(Effect effect, BitSet after) {
        effect.writes().stream().forEach(cell -> rivals.get(cell).or(after));
        if (effect.op().step() instanceof Verbatim) {
            keepApart(effect);
        }
        if (effect.overwritesScratch() > 0) {
            BitSet before = (BitSet) after.clone();
            effect.undo(before);
            before.stream()
                    .forEach(cell -> lostScratch[cell] = Math.max(lostScratch[cell], effect.overwritesScratch()));
        }
    }

    /** Nothing is known of the order in which raw lines read and write their cells and the scratch bytes. */
    private void keepApart(Effect effect) {
        effect.writes().stream().forEach(cell -> {
            rivals.get(cell).or(effect.reads());
            rivals.get(cell).or(effect.writes());
            lostScratch[cell] = Math.max(lostScratch[cell], effect.overwritesScratch());
        });
    }

    private void call(Op op, BitSet live, Map<Mark, BitSet> needed) {
        Mark callee = op.callee().orElseThrow();
        if (needed == inFact) {
            add(at(afterReturn, callee), live);
        }
        if (op.step() instanceof Step.Call) {
            live.and(at(atMost, callee));
        }
        live.or(at(forItself, callee));
    }

    private void add(BitSet set, BitSet more) {
        int before = set.cardinality();
        set.or(more);
        grew |= set.cardinality() > before;
    }

    private static BitSet at(Map<Mark, BitSet> sets, Mark mark) {
        return sets.computeIfAbsent(mark, unseen -> new BitSet());
    }

    private Effect effect(Op op) {
        Contents contents = Contents.of(op.step());
        List<Cell> writes = contents.writes();
        boolean always = !(op.step() instanceof Step.If) || (writes.size() == 2 && writes.get(0) == writes.get(1));
        return new Effect(
                op,
                numbered(contents.reads()),
                numbered(writes),
                numbered(always ? writes : List.of()),
                overwrittenScratch(contents));
    }

    private static int overwrittenScratch(Contents line) {
        if (line.has(KernelStep.DrawScreen.class)) {
            return SCRATCH_BYTES;
        }
        if (line.has(Verbatim.class)) {
            Verbatim lines = line.all(Verbatim.class).get(0);
            Set<String> words = lines.words();
            return lines.language() == Verbatim.Language.BASIC
                    ? SCRATCH_BYTES
                    : IntStream.rangeClosed(1, SCRATCH_BYTES)
                            .filter(index -> words.contains("temp" + index))
                            .max()
                            .orElse(0);
        }
        if (line.has(KernelStep.Scroll.class)) {
            return OVERWRITTEN_BY_SCROLLING;
        }
        if (line.has(KernelStep.Draw.class)
                || line.has(KernelStep.ShowPlayfield.class)
                || line.has(KernelStep.ShowRows.class)) {
            return OVERWRITTEN_BY_LINES;
        }
        return line.has(Truth.PixelLit.class) || StockSizes.callsMathLibrary(line)
                ? OVERWRITTEN_BY_PIXELS_AND_PRODUCTS
                : 0;
    }

    private BitSet numbered(List<Cell> cells) {
        BitSet set = new BitSet();
        for (Cell cell : cells) {
            if (cell.owner() == Cell.Owner.WOODGRAIN && cell.type() == Cell.Type.BYTE) {
                set.set(number(cell));
            }
        }
        return set;
    }

    private int number(Cell cell) {
        return numbers.computeIfAbsent(cell, unseen -> {
            rivals.add(new BitSet());
            return rivals.size() - 1;
        });
    }
}
