package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;

/** Gives up the line or row being read. */
final class SyntaxError extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final transient SourceFault fault;

    SyntaxError(SourceSpan span, String cause, String remedy) {
        super(cause, null, false, false);
        this.fault = SourceFault.error(span, cause, remedy);
    }

    SourceFault fault() {
        return fault;
    }
}
