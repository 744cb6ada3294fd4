package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;

/** How much the assembler will do for one program. Each limit is far above what a cartridge needs. */
final class Limits {
    static final int PASSES = 20;
    static final int FILE_SIZE = 8_000_000;
    static final int ROM_BYTES = 1 << 20;

    static final int SYMBOLS = 200_000;
    /** Of symbols that EQM defines through each other. */
    static final int FORMULA_DEPTH = 8;

    /** Of includes, macros and repeats together. */
    static final int NESTING = 64;

    /** Lines, repeats and parts of expressions worked through, in all passes together. */
    static final int STEPS = 30_000_000;

    static final int CHARACTERS_IN_A_STEP = 16;

    /** An error takes about as long as this many steps. */
    static final int STEPS_FOR_AN_ERROR = 200;

    static final int EXPANDED_CHARACTERS = 8_000_000;
    static final int FAULTS = 50;

    private long steps;
    private long expandedCharacters;

    /** Counts steps without stopping; the next {@link #step} does that. */
    void charge(long count) {
        steps += count;
    }

    void step(long count) {
        charge(count);
        if (steps > STEPS) {
            throw AssemblyError.fatal(
                    "Assembling this takes more than " + STEPS + " steps.",
                    "Look for a REPEAT or a macro that runs far more often than it should.");
        }
    }

    void expand(int characters) {
        // A line costs more memory than its text.
        expandedCharacters += characters + 16L;
        if (expandedCharacters > EXPANDED_CHARACTERS) {
            throw AssemblyError.fatal(
                    "Macros add more than " + EXPANDED_CHARACTERS + " characters to this program.",
                    "Look for a macro that calls itself without end.");
        }
    }
}
