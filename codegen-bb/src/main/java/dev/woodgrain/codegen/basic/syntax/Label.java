package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;

/** The name of a place in the program, where it is defined or used. A line number is a label too. */
public record Label(String name, SourceSpan span) implements Node {
    public static Label of(String name) {
        return new Label(name, SourceSpan.GENERATED);
    }
}
