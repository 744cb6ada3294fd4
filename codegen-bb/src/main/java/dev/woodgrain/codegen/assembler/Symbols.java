package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Term;
import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The labels and constants. They outlive a pass, so a line can use what a later line defined in the pass before; the
 * program has settled once no such value turns out to have been wrong.
 */
final class Symbols {
    /** The value of what is not defined yet. */
    static final long UNKNOWN = Long.MIN_VALUE;

    /** One name in one scope. */
    static final class Symbol {
        private final int serial;
        private long value = UNKNOWN;
        private @Nullable String text;
        private @Nullable Term formula;
        private @Nullable String lacked;
        private int definedInPass;
        private int readInPass;

        private Symbol(int serial) {
            this.serial = serial;
        }

        long value() {
            return value;
        }

        @Nullable
        String text() {
            return text;
        }

        /** The name for want of which it has no value. */
        Optional<String> lacked() {
            return Optional.ofNullable(lacked);
        }

        /** What {@code EQM} gave it, to be worked out anew at each use. */
        @Nullable
        Term formula() {
            return formula;
        }
    }

    /** Where a {@code .name} and a {@code 1$} are looked up. */
    record Scope(int dotted, int numbered) {}

    private record Local(int scope, String name) {}

    private final Map<String, Symbol> outermost = new HashMap<>();
    private final Map<Local, Symbol> locals = new HashMap<>();
    private int created;
    private int pass;
    private int scopesOpened;
    private int dottedScope;
    private int numberedScope;
    private @Nullable String unsettled;

    void startPass() {
        pass++;
        scopesOpened = 0;
        dottedScope = 0;
        numberedScope = 0;
        unsettled = null;
    }

    /** A name whose value changed in this pass after it had been used. */
    Optional<String> unsettled() {
        return Optional.ofNullable(unsettled);
    }

    /** Starts afresh with local labels, and returns the scope that is left. */
    Scope openScope() {
        Scope outer = new Scope(dottedScope, numberedScope);
        dottedScope = ++scopesOpened;
        numberedScope = dottedScope;
        return outer;
    }

    void returnTo(Scope scope) {
        dottedScope = scope.dotted();
        numberedScope = scope.numbered();
    }

    Symbol read(String name) {
        Symbol symbol = find(name);
        symbol.readInPass = pass;
        return symbol;
    }

    void defineLabel(String name, long address) {
        define(name, address, null);
        if (!name.startsWith(".") && !name.endsWith("$")) {
            // Negative, to keep apart from the scopes that SUBROUTINE opens.
            numberedScope = -find(name).serial;
        }
    }

    void define(String name, long value, @Nullable String text) {
        Symbol symbol = find(name);
        if (symbol.definedInPass == pass && symbol.value != UNKNOWN && symbol.value != value) {
            throw new AssemblyError(
                    AssemblyError.quoted(name) + " is already defined, with another value.",
                    "Give one of the two another name, or use SET for a value that changes.");
        }
        assign(name, symbol, value, symbol.value != value);
        symbol.text = text;
    }

    void noteLack(String name, @Nullable String lacked) {
        find(name).lacked = lacked;
    }

    void set(String name, long value, @Nullable String text) {
        Symbol symbol = find(name);
        assign(name, symbol, value, symbol.value == UNKNOWN && value != UNKNOWN);
        symbol.text = text;
    }

    void setFormula(String name, Term formula) {
        set(name, 0, null);
        find(name).formula = formula;
    }

    /** All but the labels local to a SUBROUTINE or a macro. */
    SortedMap<String, Integer> values() {
        SortedMap<String, Integer> values = new TreeMap<>();
        outermost.forEach((name, symbol) -> {
            if (symbol.value != UNKNOWN && symbol.formula == null) {
                values.put(name, (int) symbol.value);
            }
        });
        return Collections.unmodifiableSortedMap(values);
    }

    private void assign(String name, Symbol symbol, long value, boolean mattersToEarlierLines) {
        if (mattersToEarlierLines && symbol.readInPass == pass && symbol.definedInPass != pass && unsettled == null) {
            unsettled = name;
        }
        symbol.value = value;
        symbol.formula = null;
        symbol.definedInPass = pass;
    }

    private Symbol newSymbol() {
        if (++created > Limits.SYMBOLS) {
            throw AssemblyError.fatal(
                    "The program has more than " + Limits.SYMBOLS + " labels and constants.",
                    "Look for a REPEAT or a macro that runs far more often than it should.");
        }
        return new Symbol(created);
    }

    private Symbol find(String name) {
        int scope = name.charAt(0) == '.' ? dottedScope : name.endsWith("$") ? numberedScope : 0;
        return scope == 0
                ? outermost.computeIfAbsent(name, key -> newSymbol())
                : locals.computeIfAbsent(new Local(scope, name), key -> newSymbol());
    }
}
