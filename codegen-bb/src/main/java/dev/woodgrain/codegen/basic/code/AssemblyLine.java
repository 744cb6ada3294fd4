package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.source.SourceSpan;

/** A line of the user's assembly, and where it was written. */
public record AssemblyLine(String text, SourceSpan span) {}
