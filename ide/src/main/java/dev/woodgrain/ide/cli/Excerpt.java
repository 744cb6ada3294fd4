package dev.woodgrain.ide.cli;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import java.util.Optional;

/** The line of a fault, with carets under the place. */
final class Excerpt {
    private static final int CONTEXT = 70;
    private static final String INDENT = "    ";

    private Excerpt() {}

    static Optional<String> of(SourceSpan span, List<String> lines) {
        if (span.line() < 1 || span.line() > lines.size()) {
            return Optional.empty();
        }
        String line = lines.get(span.line() - 1);
        int at = Math.max(0, Math.min(span.column() - 1, line.length()));
        int from = Math.max(0, at - CONTEXT);
        int to = Math.min(line.length(), at + CONTEXT);
        String carets = "^".repeat(Math.max(1, Math.min(span.length(), to - at)));
        return Optional.of(INDENT
                + Input.oneLine(line.substring(from, to))
                + System.lineSeparator()
                + INDENT
                + " ".repeat(at - from)
                + carets);
    }
}
