package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A label, statements and a comment, any of which may be missing. The rows of a block belong to its statement, so they
 * are not lines of their own.
 *
 * @param comment the text after {@code ;} or {@code rem}, without the first space
 */
public record Line(
        @Nullable Label label,
        List<Statement> statements,
        @Nullable String comment,
        SourceSpan span) implements Node {
    /** As the comment above a label, it has the optimiser keep the label as a place that a debugger can go to. */
    public static final String ENTRY_POINT = "entry point";

    public Line {
        statements = List.copyOf(statements);
    }

    public static Line of(Statement statement) {
        return new Line(null, List.of(statement), null, SourceSpan.GENERATED);
    }

    public static Line ofLabel(String name) {
        return new Line(Label.of(name), List.of(), null, SourceSpan.GENERATED);
    }

    public static Line ofComment(String text) {
        return new Line(null, List.of(), text, SourceSpan.GENERATED);
    }

    public static Line blank() {
        return new Line(null, List.of(), null, SourceSpan.GENERATED);
    }
}
