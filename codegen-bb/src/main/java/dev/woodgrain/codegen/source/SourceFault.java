package dev.woodgrain.codegen.source;

/**
 * Something wrong, or doubtful, at a place in a file.
 *
 * @param cause a whole sentence that says what is wrong
 * @param remedy a whole sentence that says how to mend it
 */
public record SourceFault(Severity severity, SourceSpan span, String cause, String remedy) {
    /** Only an error stops a build. */
    public enum Severity {
        ERROR,
        WARNING
    }

    public static SourceFault error(SourceSpan span, String cause, String remedy) {
        return new SourceFault(Severity.ERROR, span, cause, remedy);
    }

    public static SourceFault warning(SourceSpan span, String cause, String remedy) {
        return new SourceFault(Severity.WARNING, span, cause, remedy);
    }

    public boolean isError() {
        return severity == Severity.ERROR;
    }
}
