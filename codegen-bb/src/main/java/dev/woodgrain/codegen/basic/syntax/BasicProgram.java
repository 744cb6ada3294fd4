package dev.woodgrain.codegen.basic.syntax;

import java.util.List;

/** A whole {@code .bas} file. */
public record BasicProgram(List<Line> lines) {
    public BasicProgram {
        lines = List.copyOf(lines);
    }
}
