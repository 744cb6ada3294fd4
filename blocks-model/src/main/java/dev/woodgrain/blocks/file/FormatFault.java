package dev.woodgrain.blocks.file;

import dev.woodgrain.blocks.project.Block;

/** Stops the reading of a project file, with a message for the user. */
public final class FormatFault extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final int column;

    public FormatFault(String message) {
        this(message, 1, 1);
    }

    public FormatFault(String message, int line, int column) {
        super(message.replaceAll("\\p{Cntrl}", " "));
        this.line = Math.max(1, line);
        this.column = Math.max(1, column);
    }

    public static FormatFault tooDeep() {
        return new FormatFault("Blocks lie more than " + Block.DEEPEST + " deep in this project, which is the limit.");
    }

    public int line() {
        return line;
    }

    public int column() {
        return column;
    }
}
