package dev.woodgrain.codegen.generator.program;

/** A place in the program that can be jumped to. Two marks are the same only if they are the same object. */
public final class Mark implements Step {
    private final String name;

    private final boolean isLabel;

    public Mark(String name) {
        this(name, false);
    }

    private Mark(String name, boolean isLabel) {
        this.name = name;
        this.isLabel = isLabel;
    }

    /** One that a jump may reach from outside the steps that it is nested in. */
    public static Mark label(String name) {
        return new Mark(name, true);
    }

    public boolean isLabel() {
        return isLabel;
    }

    /** In plain words, and not unique. */
    public String name() {
        return name;
    }

    @Override
    public String toString() {
        return name;
    }
}
