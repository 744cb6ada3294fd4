package dev.woodgrain.codegen.basic.kernel;

import java.util.List;
import java.util.function.ToIntFunction;

/**
 * A linked program as one assembly source. Each list of lines in the {@link Program} stands in it unbroken, so line
 * {@code i} of a list (from 0) is line {@code first + i} of the text (from 1).
 *
 * @param banks bank 1 first; on DPC+ the graphics follow as one more
 */
public record Listing(String text, int firstDefinitionLine, int firstIncludedLine, List<Bank> banks) {
    /**
     * Where a bank's part of the program went.
     *
     * @param freeSymbol a symbol of the source whose value is the bytes left in the bank, negative if it is overfull
     * @param graphicsBytes what graphics take, without the gaps between them
     * @param gateBytes what gates to and from other banks take, with the gaps between them
     */
    public record Bank(int firstLine, String freeSymbol, int graphicsBytes, int gateBytes) {}

    public Listing {
        banks = List.copyOf(banks);
    }

    /** The bytes left in each bank, given the values of the symbols in the assembled text. */
    public List<Integer> room(ToIntFunction<String> symbols) {
        return banks.stream().map(bank -> symbols.applyAsInt(bank.freeSymbol())).toList();
    }
}
