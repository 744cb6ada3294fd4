package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The names that stock batari Basic takes for something else. */
final class NameTraps {
    private static final int LONGEST = 98;

    /** As many as stock batari Basic takes. */
    private static final int MOST_PHRASES = 500;

    private static final Pattern TAKEN =
            Pattern.compile("(rand(?!16$)|drawscreen|rerand|Areg|pfread|pfclear|include|joy[01]|switch|else).*"
                    + "|pop|bank|def|set|kernel|loop2");
    private static final Pattern STOPS_THE_LEXER = Pattern.compile("(.*[^a-z])?(rem|asm|s?data|inline)([^a-z].*)?");
    private static final Pattern TAKEN_LABEL = Pattern.compile("(end|else).*|L0\\d+");

    private final Written written;

    NameTraps(Written written) {
        this.written = written;
    }

    void find() {
        written.all(Declaration.Dim.class).forEach(dim -> check(dim.name()));
        written.all(Declaration.FixedDim.class).forEach(dim -> check(dim.name()));
        written.all(Declaration.Const.class).forEach(constant -> check(constant.name()));
        for (Line line : written.program().tree().lines()) {
            Label label = line.label();
            if (label != null && TAKEN_LABEL.matcher(label.name()).matches()) {
                warn(label.span());
            }
        }
        checkPhrases();
    }

    private void check(Name name) {
        String text = name.text();
        if (text.length() > LONGEST
                || TAKEN.matcher(text).matches()
                || STOPS_THE_LEXER.matcher(text).matches()) {
            warn(name.span());
        }
    }

    private void warn(SourceSpan name) {
        written.faults()
                .warning(
                        name,
                        "Stock batari Basic can misread this name, or the lines that use it.",
                        "Choose one that is short and holds no keyword, such as \"_Name\".");
    }

    /** Stock batari Basic replaces the name of a {@code def} inside other words too. */
    private void checkPhrases() {
        List<Declaration.Def> phrases = written.all(Declaration.Def.class);
        if (phrases.isEmpty()) {
            return;
        }
        Map<String, Integer> lastUses = new LinkedHashMap<>();
        for (Line line : written.program().tree().lines()) {
            for (String word : written.textOf(line).split("\\W+", -1)) {
                lastUses.put(word, line.span().line());
            }
        }
        for (Declaration.Def phrase : phrases.subList(0, Math.min(phrases.size(), MOST_PHRASES))) {
            String name = phrase.name().text();
            lastUses.entrySet().stream()
                    .filter(use -> use.getValue() > phrase.span().line())
                    .map(Map.Entry::getKey)
                    .filter(word -> word.contains(name) && !word.equals(name))
                    .findFirst()
                    .ifPresent(word -> written.faults()
                            .warning(
                                    phrase.name().span(),
                                    "Stock batari Basic also replaces this name within \"" + word + "\".",
                                    "Choose one that is part of no other word."));
        }
    }
}
