package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.parser.Token.Kind;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Function;

/** The tokens of one line, and how far they have been read. */
final class Tokens {
    private final List<Token> tokens;
    private final Token endOfLine;
    private final Faults faults;
    private int position;

    Tokens(List<Token> tokens, SourceLine line, Faults faults) {
        this.tokens = tokens;
        this.faults = faults;
        int end = line.code().stripTrailing().length();
        this.endOfLine = new Token(Kind.END_OF_LINE, "", false, line.span(end, end + 1));
    }

    Faults faults() {
        return faults;
    }

    Token peek() {
        return peek(0);
    }

    Token peek(int ahead) {
        return position + ahead < tokens.size() ? tokens.get(position + ahead) : endOfLine;
    }

    Token next() {
        Token token = peek();
        position = Math.min(position + 1, tokens.size());
        return token;
    }

    boolean at(String signOrKeyword) {
        return peek().is(signOrKeyword);
    }

    /** Whether a sign comes next with no space before it. */
    boolean atJoined(String sign) {
        return at(sign) && peek().joined();
    }

    boolean atEndOfLine() {
        return position == tokens.size();
    }

    boolean atEndOfStatement() {
        return endsStatement(0);
    }

    boolean endsStatement(int ahead) {
        Token token = peek(ahead);
        return token.kind() == Kind.END_OF_LINE || token.is(":") || token.is("else");
    }

    boolean match(String signOrKeyword) {
        if (!at(signOrKeyword)) {
            return false;
        }
        Token token = next();
        if (!token.text().equals(signOrKeyword)) {
            faults.stockRefuses(token.span(), "'" + token.text() + "'", "Write '" + signOrKeyword + "'.");
        }
        return true;
    }

    /** Takes whichever of several keywords or signs comes next. */
    <T> Optional<T> matchOneOf(T[] choices, Function<T, String> spelling) {
        for (T choice : choices) {
            if (match(spelling.apply(choice))) {
                return Optional.of(choice);
            }
        }
        return Optional.empty();
    }

    void expect(String signOrKeyword, String example) {
        if (!match(signOrKeyword)) {
            throw expected("'" + signOrKeyword + "'", example);
        }
    }

    Name name(String example) {
        if (!peek().isWord()) {
            throw expected("a name", example);
        }
        Token word = next();
        return new Name(word.text(), word.span());
    }

    Label label(String example) {
        if (!peek().canBeLabel()) {
            throw expected("a label", example);
        }
        Token word = next();
        return new Label(word.text(), word.span());
    }

    /** The text up to the next space or the end of the statement. */
    Name unspacedText() {
        Token first = next();
        StringBuilder text = new StringBuilder(first.text());
        while (peek().joined() && !at(":")) {
            text.append(next().text());
        }
        return new Name(text.toString(), from(first.span()));
    }

    /** The place from the start of an earlier one to the last token read. */
    SourceSpan from(SourceSpan start) {
        SourceSpan last = position == 0 ? start : tokens.get(position - 1).span();
        int length = Math.max(start.length(), last.column() + last.length() - start.column());
        return new SourceSpan(start.file(), start.line(), start.column(), length);
    }

    SyntaxError expected(String what, String example) {
        Token found = peek();
        if (found.kind() == Kind.SIGN && isForeign(found.text().charAt(0))) {
            return new SyntaxError(
                    found.span(),
                    "The character " + quoted(found) + " can stand only in a comment.",
                    "Use plain English letters, digits and '_' in names, and no quotes.");
        }
        String instead = atEndOfLine() ? "the line ends" : "there is " + quoted(found);
        return new SyntaxError(
                found.span(), "Here should come " + what + ", but " + instead + ".", "Write it like this: " + example);
    }

    static String quoted(Token token) {
        String text = token.text();
        if (Character.isISOControl(text.charAt(0))) {
            return String.format(Locale.ROOT, "U+%04X", (int) text.charAt(0));
        }
        return "'" + (text.length() > 40 ? text.substring(0, 40) + "…" : text) + "'";
    }

    private static boolean isForeign(char c) {
        return c < ' ' || c > '~' || c == '"' || c == '\'';
    }
}
