package dev.woodgrain.codegen.basic.syntax.parser;

/** How large and how deep a program may be. Each limit is far above what fits in a cartridge. */
final class Limits {
    static final int FILE_CHARACTERS = 4_000_000;
    static final int LINE_TOKENS = 5_000;
    static final int BRACKET_DEPTH = 50;
    static final int OPERATORS_IN_A_VALUE = 200;
    static final int IFS_ON_A_LINE = 16;
    static final int DEF_DEPTH = 20;
    static final int MACRO_DEPTH = 20;

    /** The characters that all uses of {@code def} and {@code callmacro} together may add. */
    static final int EXPANDED_CHARACTERS = 2_000_000;

    static final int ERRORS = 50;
    static final int WARNINGS = 500;

    private Limits() {}
}
