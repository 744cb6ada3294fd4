package dev.woodgrain.codegen.source;

/** A run of characters on one line of a file. Lines and columns count from 1. */
public record SourceSpan(String file, int line, int column, int length) {
    @Override
    public String toString() {
        return file + ":" + line + ":" + column;
    }
}
