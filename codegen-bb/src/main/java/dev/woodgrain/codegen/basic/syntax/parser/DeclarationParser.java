package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** The grammar of names, options and included files. Each rule starts after its keyword. */
final class DeclarationParser {
    private final Tokens tokens;
    private final LineParser file;

    DeclarationParser(Tokens tokens, LineParser file) {
        this.tokens = tokens;
        this.file = file;
    }

    Declaration dim(SourceSpan start) {
        String example = "dim speed = a";
        Name name = tokens.name(example);
        tokens.expect("=", example);
        if (tokens.peek(1).is(".")) {
            Name whole = tokens.name("dim speed = a.b");
            tokens.next();
            return new Declaration.FixedDim(name, whole, tokens.name("dim speed = a.b"), tokens.from(start));
        }
        Expression address = new ConstantParser(tokens).expression();
        if (address instanceof Name variable) {
            file.definitions().defineAlias(name.text(), variable.text());
        }
        return new Declaration.Dim(name, address, tokens.from(start));
    }

    Declaration constant(SourceSpan start) {
        String example = "const top = 10";
        Name name = tokens.name(example);
        tokens.expect("=", example);
        file.definitions().defineConstant(name.text());
        return new Declaration.Const(name, new ConstantParser(tokens).expression(), tokens.from(start));
    }

    Declaration autodim(SourceSpan start) {
        if (tokens.match("init")) {
            ConstantParser addresses = new ConstantParser(tokens);
            return new Declaration.AutodimRange(addresses.expression(), addresses.expression(), tokens.from(start));
        }
        String example = "autodim byte enemies 4";
        Declaration.Storage storage = tokens.matchOneOf(Declaration.Storage.values(), Declaration.Storage::keyword)
                .orElseThrow(() -> tokens.expected("'init', 'byte', '8.8' or '4.4'", example));
        Name name = tokens.name(example);
        int count = tokens.atEndOfStatement() ? 1 : Numbers.count(tokens, example);
        return new Declaration.Autodim(storage, name, count, tokens.from(start));
    }

    Declaration def(SourceSpan start) {
        String example = "def landed=flags{0}";
        Name name = tokens.name(example);
        tokens.expect("=", example);
        List<Token> phrase = new ArrayList<>();
        while (!tokens.atEndOfLine()) {
            phrase.add(tokens.next());
        }
        // A last colon only led to a 'rem'.
        if (!phrase.isEmpty() && phrase.get(phrase.size() - 1).is(":")) {
            phrase.remove(phrase.size() - 1);
        }
        file.definitions().definePhrase(name.text(), phrase);
        return new Declaration.Def(name, textOf(phrase), tokens.from(start));
    }

    Declaration setting(SourceSpan start) {
        Name option = tokens.name("set romsize 8k");
        List<Name> values = new ArrayList<>();
        while (!tokens.atEndOfStatement()) {
            Name value = tokens.unspacedText();
            while (value.text().endsWith(",") && !tokens.atEndOfStatement()) {
                value = new Name(value.text() + tokens.unspacedText().text(), tokens.from(value.span()));
            }
            values.add(value);
        }
        return new Declaration.Setting(option, values, tokens.from(start));
    }

    Declaration function(SourceSpan start) {
        Name name = tokens.name("function larger");
        SourceSpan span = tokens.from(start);
        if (!tokens.atEndOfLine() && !tokens.at(":")) {
            throw tokens.expected("the end of the line, as the arguments arrive in temp1 to temp6", "function larger");
        }
        return new Declaration.Function(name, file.functionBody(span), span);
    }

    String fileName() {
        List<Token> parts = new ArrayList<>();
        while (!tokens.atEndOfLine() && !(tokens.at(":") && !tokens.peek().joined())) {
            parts.add(tokens.next());
        }
        String name = textOf(parts).replace("\"", "").strip();
        if (name.isEmpty()) {
            throw tokens.expected("the name of a file", "inline music.asm");
        }
        return name;
    }

    private static String textOf(List<Token> parts) {
        return parts.stream()
                .map(token -> (token.joined() ? "" : " ") + token.text())
                .collect(Collectors.joining())
                .strip();
    }
}
