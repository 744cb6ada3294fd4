package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import java.util.regex.Pattern;

/** The lines that are still to be read, of the file or of one call of a macro. */
final class Lines {
    private static final Pattern END_WITH_MORE = Pattern.compile("end\\s*+:");

    private final List<SourceLine> lines;
    private int position;

    Lines(List<SourceLine> lines) {
        this.lines = lines;
    }

    boolean hasNext() {
        return position < lines.size();
    }

    SourceLine peek() {
        return lines.get(position);
    }

    SourceLine next() {
        return lines.get(position++);
    }

    /** Passes the {@code end} of a block, if that is the next line. */
    boolean matchEnd(Faults faults) {
        if (!hasNext() || !peek().isEnd()) {
            return false;
        }
        SourceLine end = next();
        if (!end.text().startsWith("end")) {
            faults.stockRefuses(end.span(), "an 'end' that is indented or in capitals", "Start the line with 'end'.");
        }
        return true;
    }

    /** The same, for an {@code end} with statements after it. Only among rows can that not be a label. */
    boolean matchEndWithMore(Faults faults) {
        if (!hasNext() || !END_WITH_MORE.matcher(peek().code()).lookingAt()) {
            return false;
        }
        faults.warn(
                next().span(),
                "As in stock batari Basic, what follows 'end' on its line is left out.",
                "Move it to a line of its own.");
        return true;
    }

    static SyntaxError missingEnd(SourceSpan opening) {
        return new SyntaxError(opening, "This block has no 'end'.", "Put 'end' on a line of its own below it.");
    }
}
