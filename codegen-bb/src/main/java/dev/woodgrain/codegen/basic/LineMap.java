package dev.woodgrain.codegen.basic;

import java.util.List;
import java.util.Optional;

/** Which line of Basic each of the program's bytes came from. A line may have several runs of bytes, or none. */
public record LineMap(List<Run> runs) {
    /**
     * Neighbouring bytes from one line of Basic. Lines and banks count from 1.
     *
     * @param address where the first byte was assembled; the console sees only its low 13 bits
     */
    public record Run(int basicLine, int firstAssemblyLine, int lastAssemblyLine, int bank, int address, int size) {
        private static final int BANK_MASK = 0xFFF;

        boolean holds(int otherBank, int otherAddress) {
            int offset = (otherAddress & BANK_MASK) - (address & BANK_MASK);
            return bank == otherBank && offset >= 0 && offset < size;
        }
    }

    public LineMap {
        runs = List.copyOf(runs);
    }

    public Optional<Run> at(int bank, int address) {
        return runs.stream().filter(run -> run.holds(bank, address)).findFirst();
    }

    public List<Run> of(int basicLine) {
        return runs.stream().filter(run -> run.basicLine() == basicLine).toList();
    }
}
