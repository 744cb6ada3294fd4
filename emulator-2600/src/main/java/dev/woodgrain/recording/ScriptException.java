package dev.woodgrain.recording;

/** A line of an input script that makes no sense. */
public final class ScriptException extends Exception {
    private static final long serialVersionUID = 1;

    private final int line;

    ScriptException(int line, String message) {
        super(message);
        this.line = line;
    }

    /** Counted from 1. */
    public int line() {
        return line;
    }
}
