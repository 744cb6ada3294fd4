package dev.woodgrain.codegen.basic.kernel.layout;

import java.util.List;

/**
 * Bytes that timed code reads, and that therefore must not straddle two pages: that would cost a cycle a read.
 *
 * @param alignment its address is a multiple of this
 * @param firstIndex the index with which code reads its first byte; it lies at least that far into its page
 */
public record Table(String label, List<String> bytes, int alignment, int firstIndex) {
    public static final int PAGE = 256;

    public Table {
        bytes = List.copyOf(bytes);
        if (bytes.isEmpty() || firstIndex + bytes.size() > PAGE) {
            throw new IllegalArgumentException("The table " + label + " does not fit a page");
        }
    }

    public Table(String label, List<String> bytes) {
        this(label, bytes, 1, 0);
    }

    Table unnamed() {
        return new Table("", bytes, alignment, firstIndex);
    }
}
