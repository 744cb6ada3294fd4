package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.Locale;

/**
 * A word, number or sign.
 *
 * @param joined whether it follows the token before it without a space
 */
record Token(Kind kind, String text, boolean joined, SourceSpan span) {
    enum Kind {
        WORD,
        NUMBER,
        NUMBER_WITH_POINT,
        SIGN,
        END_OF_LINE
    }

    /** Whether this is a sign or keyword, in any letter case. */
    boolean is(String signOrKeyword) {
        return text.equalsIgnoreCase(signOrKeyword);
    }

    boolean isWord() {
        return kind == Kind.WORD;
    }

    boolean canBeLabel() {
        return isWord() || (kind == Kind.NUMBER && Character.isDigit(text.charAt(0)));
    }

    String lowerCase() {
        return text.toLowerCase(Locale.ROOT);
    }
}
