package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;

/** Any part of a program. */
public interface Node {
    /** Where it was written. For a block, this is its opening words. */
    SourceSpan span();
}
