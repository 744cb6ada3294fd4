package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;

/** A statement that brings assembly into the program. */
public sealed interface Inclusion extends Statement {
    /**
     * {@code asm} … {@code end}
     *
     * @param lines the text as written, less block comments; the first is on the line after the span's
     */
    record Asm(List<String> lines, SourceSpan span) implements Inclusion {
        public Asm {
            lines = List.copyOf(lines);
        }
    }

    /** {@code inline file}: assembled at this spot. */
    record Inline(String file, SourceSpan span) implements Inclusion {}

    /** {@code include file}: assembled just before the program. */
    record Include(String file, SourceSpan span) implements Inclusion {}

    /** {@code includesfile file}: replaces the list of files that make up the ROM. */
    record IncludesFile(String file, SourceSpan span) implements Inclusion {}
}
