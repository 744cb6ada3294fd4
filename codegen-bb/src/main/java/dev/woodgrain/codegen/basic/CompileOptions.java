package dev.woodgrain.codegen.basic;

/**
 * The choices that a program's own text does not make.
 *
 * @param optimise whether to make the code smaller; the game plays the same either way
 * @param findTraps whether to look for what stock batari Basic gets wrong, which a generated program keeps clear of
 */
public record CompileOptions(boolean optimise, boolean findTraps) {
    public static final CompileOptions DEFAULT = new CompileOptions(true);
    public static final CompileOptions GENERATED = new CompileOptions(true, false);

    public CompileOptions(boolean optimise) {
        this(optimise, true);
    }
}
