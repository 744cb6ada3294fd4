package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** What the lines read so far have named, as far as it changes how later lines are read. */
final class Definitions {
    private final Faults faults;
    private final Map<String, List<Token>> phrases = new HashMap<>();
    private final Map<String, List<SourceLine>> macros = new HashMap<>();
    private final Map<String, String> aliases = new HashMap<>();
    private final Set<String> constants = new HashSet<>();
    private long expandedCharacters;

    Definitions(Faults faults) {
        this.faults = faults;
    }

    void definePhrase(String name, List<Token> tokens) {
        phrases.put(name, tokens);
    }

    void defineMacro(String name, List<SourceLine> body) {
        macros.put(name, body);
    }

    void defineAlias(String name, String variable) {
        aliases.put(name, variableBehind(variable));
    }

    void defineConstant(String name) {
        constants.add(name);
    }

    Optional<List<SourceLine>> macro(String name) {
        return Optional.ofNullable(macros.get(name));
    }

    String variableBehind(String name) {
        return aliases.getOrDefault(name, name);
    }

    boolean isConstant(String name) {
        return constants.contains(name);
    }

    /** Replaces the names given by {@code def}. Stock bB also replaces them inside other words; no one means that. */
    List<Token> withPhrases(List<Token> written) {
        List<Token> tokens = new ArrayList<>(written.size());
        Set<String> open = new HashSet<>();
        boolean inDef = false;
        for (Token token : written) {
            inDef |= token.is("def") && written.size() > 2 && !phrases.containsKey(token.text());
            if (inDef) {
                tokens.add(token);
            } else {
                expand(token, open, tokens);
            }
        }
        return tokens;
    }

    private void expand(Token token, Set<String> open, List<Token> tokens) {
        if (tokens.size() == Limits.LINE_TOKENS) {
            throw Lexer.tooLong(token.span());
        }
        List<Token> phrase = phrases.get(token.text());
        if (phrase == null || !open.add(token.text())) {
            tokens.add(token);
            return;
        }
        if (open.size() > Limits.DEF_DEPTH) {
            throw new SyntaxError(
                    token.span(),
                    "This name goes through more than " + Limits.DEF_DEPTH + " levels of 'def'.",
                    "Write some of them out.");
        }
        for (int index = 0; index < phrase.size(); index++) {
            Token part = phrase.get(index);
            countExpansion(part.text().length(), token.span());
            expand(
                    new Token(part.kind(), part.text(), (index == 0 ? token : part).joined(), token.span()),
                    open,
                    tokens);
        }
        open.remove(token.text());
    }

    void countExpansion(int characters, SourceSpan use) {
        expandedCharacters += characters + 1;
        if (expandedCharacters > Limits.EXPANDED_CHARACTERS) {
            SyntaxError error = new SyntaxError(
                    use,
                    "Macros and 'def' add more than " + Limits.EXPANDED_CHARACTERS + " characters to this program.",
                    "Turn the largest into subroutines.");
            faults.giveUp(error);
            throw error;
        }
    }
}
