package dev.woodgrain.codegen.basic;

/**
 * The choices that a program's own text does not make.
 *
 * @param optimise whether to make the code smaller; the game plays the same either way
 */
public record CompileOptions(boolean optimise) {
    public static final CompileOptions DEFAULT = new CompileOptions(true);
}
