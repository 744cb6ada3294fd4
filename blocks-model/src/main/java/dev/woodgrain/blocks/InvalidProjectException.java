package dev.woodgrain.blocks;

import dev.woodgrain.blocks.file.FormatFault;
import java.io.IOException;

/** Says, in one line for the user, why a file is not a project that this Woodgrain can open. */
public final class InvalidProjectException extends IOException {
    private static final long serialVersionUID = 1L;

    private final int line;
    private final int column;

    InvalidProjectException(FormatFault fault) {
        super(fault.getMessage(), fault);
        line = fault.line();
        column = fault.column();
    }

    /** Where the text stops making sense, counted from 1; 1 if the fault is not at one place. */
    public int line() {
        return line;
    }

    public int column() {
        return column;
    }
}
