package dev.woodgrain.codegen.generator.program;

/** A place in the program that can be jumped to. Two marks are the same only if they are the same object. */
public final class Mark implements Step {
    private final String name;

    public Mark(String name) {
        this.name = name;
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
