package dev.woodgrain.codegen.assembler;

import static dev.woodgrain.codegen.assembler.Symbols.UNKNOWN;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Term;
import org.jspecify.annotations.Nullable;

/** Works out terms from the symbols as they stand. */
final class Evaluator {
    private final Symbols symbols;
    private final Output output;
    private final Limits limits;
    private int formulaDepth;
    private @Nullable String missing;

    Evaluator(Symbols symbols, Output output, Limits limits) {
        this.symbols = symbols;
        this.output = output;
        this.limits = limits;
    }

    /** The value, or {@link Symbols#UNKNOWN}; then {@link #takeMissing} says for want of which name. */
    long valueOf(Term term) {
        limits.step(1);
        if (term instanceof Term.Constant constant) {
            return constant.value();
        }
        if (term instanceof Term.Name name) {
            return valueOf(name.name());
        }
        if (term instanceof Term.Binary binary) {
            return valueOf(binary);
        }
        if (term instanceof Term.Unary unary) {
            return valueOf(unary);
        }
        if (term instanceof Term.Text string) {
            return string.text().isEmpty() ? 0 : string.text().charAt(0);
        }
        return term instanceof Term.InDecimal decimal ? valueOf(decimal.value()) : output.address();
    }

    /** For where a wrong value in an early pass does no harm. */
    long valueOrZero(Term term) {
        long value = valueOf(term);
        return value == UNKNOWN ? 0 : value;
    }

    boolean isKnown(Term term) {
        boolean known = valueOf(term) != UNKNOWN;
        missing = null;
        return known;
    }

    /** The term as a string, if it is one. */
    @Nullable
    String textOf(Term term) {
        if (term instanceof Term.Text string) {
            return string.text();
        }
        if (term instanceof Term.InDecimal decimal) {
            return Long.toString(valueOrZero(decimal.value()));
        }
        return term instanceof Term.Name name ? symbols.read(name.name()).text() : null;
    }

    /** The first name that had no value since this was last asked. */
    @Nullable
    String takeMissing() {
        String name = missing;
        missing = null;
        return name;
    }

    private long valueOf(String name) {
        Symbols.Symbol symbol = symbols.read(name);
        Term formula = symbol.formula();
        if (formula != null) {
            return valueOfFormula(name, formula);
        }
        if (symbol.value() == UNKNOWN && missing == null) {
            missing = symbol.lacked().orElse(name);
        }
        return symbol.value();
    }

    private long valueOfFormula(String name, Term formula) {
        if (formulaDepth == Limits.FORMULA_DEPTH) {
            throw AssemblyError.fatal(
                    AssemblyError.quoted(name) + " goes through more than " + Limits.FORMULA_DEPTH + " levels of EQM.",
                    "Check that it does not refer to itself.");
        }
        formulaDepth++;
        try {
            return valueOf(formula);
        } finally {
            formulaDepth--;
        }
    }

    private long valueOf(Term.Binary term) {
        String missingBefore = missing;
        long left = valueOf(term.left());
        long right = valueOf(term.right());
        if (left != UNKNOWN && right != UNKNOWN) {
            return term.sign().apply(left, right);
        }
        // One side can decide a logical operator without the other.
        long known = left == UNKNOWN ? right : left;
        boolean decided = switch (term.sign()) {
            case BOTH -> known == 0;
            case EITHER -> known != 0 && known != UNKNOWN;
            case ONLY_IF -> left == 0;
            default -> false;
        };
        if (!decided) {
            return UNKNOWN;
        }
        missing = missingBefore;
        return known == 0 ? 0 : 1;
    }

    private long valueOf(Term.Unary term) {
        long value = valueOf(term.operand());
        if (value == UNKNOWN) {
            return UNKNOWN;
        }
        return switch (term.sign()) {
            case '-' -> -value;
            case '~' -> ~value;
            case '!' -> value == 0 ? 1 : 0;
            case '<' -> value & 0xFF;
            default -> (value >> 8) & 0xFF;
        };
    }
}
