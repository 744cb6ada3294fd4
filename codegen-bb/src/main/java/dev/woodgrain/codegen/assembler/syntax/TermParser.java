package dev.woodgrain.codegen.assembler.syntax;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The grammar of DASM's expressions. */
public final class TermParser {
    private static final int MOST_DEPTH = 64;
    private static final int MOST_OPERATORS = 256;
    private static final Infix[] SIGNS = Infix.values();
    private static final Term ZERO = new Term.Constant(0);

    private final String text;
    private int position;
    private int depth;
    private int operators;

    public TermParser(String text) {
        this.text = text;
    }

    /** Terms between commas. As in DASM, nothing at all, or nothing after the last comma, is a zero. */
    public List<Term> list() {
        List<Term> terms = new ArrayList<>();
        do {
            operators = 0;
            terms.add(peek() == 0 ? ZERO : chain(0));
            // DASM overlooks a closing bracket too many, and files in wide use have them.
            while (peek() == ')') {
                position++;
            }
        } while (match(','));
        if (position < text.length()) {
            throw unexpected("an operator, a comma or the end of the line");
        }
        return terms;
    }

    private Term chain(int leastRank) {
        Term left = operand();
        for (Infix sign = sign(); sign != null && sign.rank() >= leastRank; sign = sign()) {
            if (++operators > MOST_OPERATORS) {
                throw tooMuch("more than " + MOST_OPERATORS + " operators");
            }
            position += sign.symbol().length();
            left = new Term.Binary(sign, left, chain(sign.rank() + 1));
        }
        return left;
    }

    private @Nullable Infix sign() {
        char next = peek();
        if (next != 0 && next != ',') {
            for (Infix sign : SIGNS) {
                if (text.startsWith(sign.symbol(), position)) {
                    return sign;
                }
            }
        }
        return null;
    }

    private Term operand() {
        if (++depth > MOST_DEPTH) {
            throw tooMuch("more than " + MOST_DEPTH + " levels");
        }
        char first = peek();
        position++;
        Term term = switch (first) {
            case '#' -> operand();
            case '-', '~', '!', '<', '>' -> new Term.Unary(first, operand());
            case '(' -> bracketed(')');
            case '[' -> bracketed(']');
            case '*' -> new Term.Here();
            case '$' -> number(word(position), 16);
            case '%' -> number(word(position), 2);
            case '"' -> string();
            case '\'' -> new Term.Constant(position < text.length() ? text.charAt(position++) : ' ');
            case '{' ->
                throw new AssemblyError(
                        "The macro uses an argument that this call does not give.",
                        "Add the missing arguments, with commas between them.");
            default -> nameOrDecimal(word(--position));
        };
        depth--;
        return term;
    }

    private Term bracketed(char closing) {
        Term inner = chain(0);
        if (!match(')') && !match(']')) {
            throw unexpected("'" + closing + "'");
        }

        if (!text.startsWith("d", position)) {
            return inner;
        }
        position++;
        return new Term.InDecimal(inner);
    }

    private Term string() {
        int end = text.indexOf('"', position);
        if (end < 0) {
            throw new AssemblyError("This string is never closed.", "Put \" at its end.");
        }
        Term string = new Term.Text(text.substring(position, end));
        position = end + 1;
        return string;
    }

    private Term nameOrDecimal(String word) {
        if (word.isEmpty()) {
            throw unexpected("a number or a name");
        }
        if (text.startsWith("$", position)) {
            position++;
            return new Term.Name(word + "$");
        }
        if (word.charAt(0) > '9' || word.charAt(0) < '0') {
            return word.equals(".") ? new Term.Here() : new Term.Name(word);
        }
        return word.startsWith("0x") ? number(word.substring(2), 16) : number(word, word.charAt(0) == '0' ? 8 : 10);
    }

    private static Term number(String digits, int base) {
        try {
            return new Term.Constant(Long.parseLong(digits, base));
        } catch (NumberFormatException e) {
            throw new AssemblyError(
                    AssemblyError.quoted(digits) + " is not a number in base " + base + ".",
                    "Write 12, $0C or %1100. A leading zero makes a number octal.");
        }
    }

    private String word(int start) {
        while (position < text.length() && isNameCharacter(text.charAt(position))) {
            position++;
        }
        return text.substring(start, position);
    }

    static boolean isNameCharacter(char c) {
        return (c >= 'a' && c <= 'z') || (c >= '@' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.';
    }

    private boolean match(char expected) {
        if (peek() != expected) {
            return false;
        }
        position++;
        return true;
    }

    /** The next character that is not a space, or 0 at the end. */
    private char peek() {
        while (position < text.length() && text.charAt(position) == ' ') {
            position++;
        }
        return position < text.length() ? text.charAt(position) : 0;
    }

    private AssemblyError unexpected(String wanted) {
        String instead = position < text.length()
                ? "there is " + AssemblyError.quoted(text.substring(position))
                : "the line ends";
        return new AssemblyError(
                "Here should come " + wanted + ", but " + instead + ".",
                "Check the operand, and start any comment with ';'.");
    }

    private static AssemblyError tooMuch(String what) {
        return new AssemblyError("This expression has " + what + ".", "Give parts of it names of their own with '='.");
    }
}
