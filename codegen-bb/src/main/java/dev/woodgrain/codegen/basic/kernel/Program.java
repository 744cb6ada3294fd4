package dev.woodgrain.codegen.basic.kernel;

import java.util.List;
import java.util.Set;

/**
 * A compiled program, ready to be linked. All of it is lines of assembly, one to a string.
 *
 * @param definitions its {@code dim} and {@code const} names and its macros: lines that take no ROM
 * @param included the text of the files that it includes, which lies in bank 1 ahead of the program's first line
 * @param banks bank 1 first; banks left off the end are empty. The program starts at the first line of bank 1
 */
public record Program(List<String> definitions, List<String> included, List<Bank> banks, List<Graphic> graphics) {
    /** The lines of one bank, with what they call outside themselves. */
    public record Bank(List<String> lines, Set<Routine> routines, Set<FarJump> farJumps) {
        public static final Bank EMPTY = new Bank(List.of(), Set.of(), Set.of());

        public Bank {
            lines = List.copyOf(lines);
            routines = Set.copyOf(routines);
            farJumps = Set.copyOf(farJumps);
        }
    }

    public Program {
        definitions = List.copyOf(definitions);
        included = List.copyOf(included);
        banks = List.copyOf(banks);
        graphics = List.copyOf(graphics);
    }

    /** The bank with a number, counted from 1. */
    public Bank bank(int number) {
        return number <= banks.size() ? banks.get(number - 1) : Bank.EMPTY;
    }
}
