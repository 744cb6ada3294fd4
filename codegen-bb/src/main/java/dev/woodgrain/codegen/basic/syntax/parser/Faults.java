package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The faults found so far. A macro's line may be read many times, but is reported once. */
final class Faults {
    private final Set<SourceFault> found = new LinkedHashSet<>();
    private int errors;
    private boolean givenUp;

    void add(SyntaxError error) {
        if (givenUp || !found.add(error.fault())) {
            return;
        }
        if (++errors == Limits.ERRORS) {
            giveUp(new SyntaxError(
                    error.fault().span(),
                    "The file was not read beyond this line, because it has " + Limits.ERRORS + " errors already.",
                    "Check that it is a batari Basic program, and mend the errors above."));
        }
    }

    /** Reports an error after which there is no point in reading on. */
    void giveUp(SyntaxError error) {
        if (!givenUp) {
            found.add(error.fault());
        }
        givenUp = true;
    }

    boolean givenUp() {
        return givenUp;
    }

    void warn(SourceSpan span, String cause, String remedy) {
        if (found.size() - errors < Limits.WARNINGS) {
            found.add(SourceFault.warning(span, cause, remedy));
        }
    }

    /** Warns of a spelling that only Woodgrain takes. */
    void stockRefuses(SourceSpan span, String spelling, String remedy) {
        warn(span, "Stock batari Basic does not understand " + spelling + ".", remedy);
    }

    List<SourceFault> inOrder() {
        return found.stream()
                .sorted(Comparator.comparingInt(fault -> fault.span().line()))
                .toList();
    }
}
