package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Expression.FixedLiteral;
import dev.woodgrain.codegen.basic.syntax.Expression.Literal;
import dev.woodgrain.codegen.basic.syntax.Radix;
import java.math.BigDecimal;
import java.math.RoundingMode;

/** Works out the values of number tokens. */
final class Numbers {
    private static final int MOST_DIGITS = 40;
    private static final BigDecimal STEPS = BigDecimal.valueOf(256);

    private Numbers() {}

    static Literal whole(Token token) {
        Radix radix = radixOf(token.text());
        String digits = token.text().substring(radix.prefix().length());
        if (digits.chars().anyMatch(digit -> Character.digit(digit, radix.base()) < 0)) {
            throw new SyntaxError(
                    token.span(),
                    Tokens.quoted(token) + " is not a number.",
                    "After $ use the digits 0 to 9 and A to F; after % use only 0 and 1.");
        }
        try {
            return new Literal(Integer.parseInt(digits, radix.base()), radix, digits.length(), token.span());
        } catch (NumberFormatException e) {
            throw tooLarge(token);
        }
    }

    static FixedLiteral withPoint(Token token, RoundingMode rounding) {
        String text = token.text();
        BigDecimal value = new BigDecimal(text.substring(0, Math.min(text.length(), MOST_DIGITS)));
        if (value.compareTo(STEPS) >= 0) {
            throw tooLarge(token);
        }
        return new FixedLiteral(value.multiply(STEPS).setScale(0, rounding).intValue(), token.span());
    }

    /** A plain number where the language takes nothing else, such as that of a bank. */
    static int count(Tokens tokens, String example) {
        if (tokens.peek().kind() != Token.Kind.NUMBER) {
            throw tokens.expected("a number", example);
        }
        return whole(tokens.next()).scoreValue();
    }

    private static Radix radixOf(String text) {
        return switch (text.charAt(0)) {
            case '$' -> Radix.HEXADECIMAL;
            case '%' -> Radix.BINARY;
            case '0' -> text.matches("0+[0-7]{1,9}") ? Radix.OCTAL : Radix.DECIMAL;
            default -> Radix.DECIMAL;
        };
    }

    private static SyntaxError tooLarge(Token token) {
        return new SyntaxError(
                token.span(), "The number " + Tokens.quoted(token) + " is too large.", "A byte holds 0 to 255.");
    }
}
