package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.Comparator;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Gathers a build's errors and warnings, each once. */
public final class Faults {
    /** More than anyone reads; the rest are most likely echoes of these. */
    private static final int MOST_OF_EACH_SEVERITY = 100;

    private final Set<SourceFault> errors = new LinkedHashSet<>();
    private final Set<SourceFault> warnings = new LinkedHashSet<>();
    private boolean closed;

    public void error(SourceSpan span, String cause, String remedy) {
        add(SourceFault.error(span, cause, remedy));
    }

    /** An error of which all later faults would be echoes, so that they are left out. */
    void fatal(SourceSpan span, String cause, String remedy) {
        error(span, cause, remedy);
        closed = true;
    }

    public void warning(SourceSpan span, String cause, String remedy) {
        add(SourceFault.warning(span, cause, remedy));
    }

    /** Warns of something that compiles as meant here, but that stock batari Basic refuses. */
    public void stockRefuses(SourceSpan span, String what, String remedy) {
        warning(span, "Stock batari Basic cannot build " + what + ".", remedy);
    }

    /** Warns of something that compiles as meant here, but that stock batari Basic gets wrong. */
    public void stockDiffers(SourceSpan span, String what, String remedy) {
        warning(span, "Stock batari Basic gives another result for " + what + ".", remedy);
    }

    public void add(SourceFault fault) {
        Set<SourceFault> alike = fault.isError() ? errors : warnings;
        if (!closed && alike.size() < MOST_OF_EACH_SEVERITY) {
            alike.add(fault);
        }
    }

    public boolean hasErrors() {
        return !errors.isEmpty();
    }

    /** Whether further errors would go unreported, so that working out their remedies is wasted. */
    boolean isFull() {
        return errors.size() == MOST_OF_EACH_SEVERITY;
    }

    boolean hasEnoughWarnings() {
        return warnings.size() == MOST_OF_EACH_SEVERITY;
    }

    /** Those in the program's own file first, each file's from top to bottom. An error hides a warning at its place. */
    public List<SourceFault> inOrder(String programFile) {
        Set<SourceSpan> failed = errors.stream().map(SourceFault::span).collect(Collectors.toSet());
        return Stream.concat(errors.stream(), warnings.stream().filter(warning -> !failed.contains(warning.span())))
                .sorted(Comparator.comparing(
                        SourceFault::span,
                        Comparator.comparing((SourceSpan span) -> !span.file().equals(programFile))
                                .thenComparing(SourceSpan::file)
                                .thenComparingInt(SourceSpan::line)
                                .thenComparingInt(SourceSpan::column)))
                .toList();
    }
}
