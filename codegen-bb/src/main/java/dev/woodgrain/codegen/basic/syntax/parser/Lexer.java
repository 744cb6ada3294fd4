package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.parser.Token.Kind;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Splits a line, already without comments, into tokens. Any character that it does not know is a sign. */
final class Lexer {
    private static final Set<String> PAIRS = Set.of("<>", "<=", ">=", "&&", "||", "**", "//", "<<", ">>", "==", "!=");

    private final SourceLine line;
    private final String code;
    private int position;

    private Lexer(SourceLine line) {
        this.line = line;
        this.code = line.code();
    }

    static List<Token> tokensOf(SourceLine line) {
        return new Lexer(line).tokens();
    }

    static SyntaxError tooLong(SourceSpan span) {
        return new SyntaxError(
                span,
                "This line has more than " + Limits.LINE_TOKENS + " words and signs.",
                "Split it into several lines.");
    }

    static boolean isWordCharacter(char c) {
        return isDigit(c) || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || c == '_';
    }

    private static boolean isDigit(char c) {
        return c >= '0' && c <= '9';
    }

    private List<Token> tokens() {
        List<Token> tokens = new ArrayList<>();
        while (position < code.length()) {
            if (at(position) == ' ') {
                position++;
                continue;
            }
            if (tokens.size() == Limits.LINE_TOKENS) {
                throw tooLong(line.span(position, position + 1));
            }
            int start = position;
            Kind kind = scan();
            boolean joined = start > 0 && at(start - 1) != ' ';
            tokens.add(new Token(kind, code.substring(start, position), joined, line.span(start, position)));
        }
        return tokens;
    }

    private Kind scan() {
        char first = at(position);
        if (isWordCharacter(first)) {
            return wordOrDecimal();
        }
        if ((first == '$' && isWordCharacter(at(position + 1))) || (first == '%' && isBit(at(position + 1)))) {
            position = endOfWord(position + 1);
            return Kind.NUMBER;
        }
        if (first == '.' && isDigit(at(position + 1)) && isAllDigits(position + 1)) {
            position = endOfWord(position + 1);
            return Kind.NUMBER_WITH_POINT;
        }
        boolean pair = position + 1 < code.length() && PAIRS.contains(code.substring(position, position + 2));
        position += pair ? 2 : Character.charCount(code.codePointAt(position));
        return Kind.SIGN;
    }

    private Kind wordOrDecimal() {
        boolean number = isAllDigits(position);
        position = endOfWord(position);
        if (number && at(position) == '.' && isAllDigits(position + 1)) {
            position = endOfWord(position + 1);
            return Kind.NUMBER_WITH_POINT;
        }
        return number ? Kind.NUMBER : Kind.WORD;
    }

    private static boolean isBit(char c) {
        return c == '0' || c == '1';
    }

    private boolean isAllDigits(int wordStart) {
        int end = wordStart;
        while (isDigit(at(end))) {
            end++;
        }
        return !isWordCharacter(at(end));
    }

    private int endOfWord(int start) {
        int end = start;
        while (isWordCharacter(at(end))) {
            end++;
        }
        return end;
    }

    private char at(int index) {
        return index < code.length() ? code.charAt(index) : ' ';
    }
}
