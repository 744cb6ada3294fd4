package dev.woodgrain.codegen.basic.link;

import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.source.SourceSpan;
import org.jspecify.annotations.Nullable;

/**
 * A line of the assembly text, and where it came from.
 *
 * @param statement the Basic that it belongs to
 * @param written where the user wrote it, if it is the user's own assembly
 * @param position that of its step in the code, or -1
 */
record PrintedLine(
        String text, SourceSpan statement, @Nullable SourceSpan written, int position) {
    static PrintedLine of(AssemblyLine line, SourceSpan statement) {
        return new PrintedLine(line.text(), statement, line.span(), -1);
    }
}
