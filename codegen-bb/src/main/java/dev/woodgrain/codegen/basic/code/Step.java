package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.source.SourceSpan;

/** An operation, and the statement that it came from. */
public record Step(Op op, SourceSpan source) {
    public Step with(Op other) {
        return new Step(other, source);
    }
}
