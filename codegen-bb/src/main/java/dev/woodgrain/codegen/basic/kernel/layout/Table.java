package dev.woodgrain.codegen.basic.kernel.layout;

import java.util.List;

/** Bytes that timed code reads, and that therefore must not straddle two pages: that would cost a cycle a read. */
public record Table(String label, List<String> bytes) {
    public Table {
        bytes = List.copyOf(bytes);
    }
}
