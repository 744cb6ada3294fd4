package dev.woodgrain.codegen.source;

/** A run of characters on one line of a file. Lines and columns count from 1. */
public record SourceSpan(String file, int line, int column, int length) {
    /** The place of whatever was made by a program rather than read from a file. */
    public static final SourceSpan GENERATED = new SourceSpan("", 0, 0, 0);

    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
