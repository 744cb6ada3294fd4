package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Which routines are in which bank. The game starts with the first routine.
 *
 * @param stockBytesFree how much ROM stock batari Basic would leave, at least
 * @param ifTooLarge present if the game outgrows stock batari Basic, and may or may not fit in our smaller code
 */
public record Layout(RomSize size, List<List<Listing>> banks, int stockBytesFree, Optional<Refusal> ifTooLarge) {
    public List<Listing> listings() {
        return banks.stream().flatMap(List::stream).toList();
    }

    /** The bank of every mark, counted from 1. */
    public Map<Mark, Integer> banksOfMarks() {
        Map<Mark, Integer> marks = new HashMap<>();
        for (int index = 0; index < banks.size(); index++) {
            int bank = index + 1;
            Listing.contents(banks.get(index)).all(Mark.class).forEach(mark -> marks.put(mark, bank));
        }
        return marks;
    }

    public boolean needsMathLibrary() {
        return StockSizes.callsMathLibrary(Listing.contents(listings()));
    }
}
