package dev.woodgrain.codegen.assembler.syntax;

import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;

/** Gives up the line being assembled. Whoever catches it knows which line that is. */
public final class AssemblyError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final String reason;
    private final String remedy;
    private final boolean fatal;

    public AssemblyError(String reason, String remedy) {
        this(reason, remedy, false);
    }

    private AssemblyError(String reason, String remedy, boolean fatal) {
        super(reason, null, false, false);
        this.reason = reason;
        this.remedy = remedy;
        this.fatal = fatal;
    }

    /** An error that ends the whole assembly, as going past a limit does. */
    public static AssemblyError fatal(String reason, String remedy) {
        return new AssemblyError(reason, remedy, true);
    }

    /** A user's text, short enough for a message. */
    public static String quoted(String text) {
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "…" : text).replaceAll("\\p{Cntrl}", "?") + "'";
    }

    public boolean isFatal() {
        return fatal;
    }

    public SourceFault at(SourceSpan span) {
        return SourceFault.error(span, reason, remedy);
    }
}
