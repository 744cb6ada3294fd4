package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The grammar of macros. A call puts its arguments into the text of the body, and then reads that. */
final class MacroParser {
    private static final Pattern ASSEMBLY_PARAMETER = Pattern.compile("\\{(\\d{1,2})}");

    /** Directly after a variable, the same signs pick a bit. */
    private static final Pattern BASIC_PARAMETER = Pattern.compile("(?<![\\w}\\]])\\{(\\d{1,2})}");

    private final Tokens tokens;
    private final SourceLine line;
    private final LineParser file;

    MacroParser(Tokens tokens, SourceLine line, LineParser file) {
        this.tokens = tokens;
        this.line = line;
        this.file = file;
    }

    Declaration definition(SourceSpan start) {
        Name name = tokens.name("macro add_twice");
        SourceSpan span = tokens.from(start);
        Lines lines = file.lines();
        List<SourceLine> body = new ArrayList<>();
        boolean inBlock = false;
        while (inBlock || !lines.matchEnd(tokens.faults())) {
            if (!lines.hasNext()) {
                throw Lines.missingEnd(span);
            }
            SourceLine next = lines.next();
            inBlock = inBlock ? !next.isEnd() : BlockParser.opensRows(next);
            body.add(next);
        }
        file.definitions().defineMacro(name.text(), body);
        return new Declaration.Macro(name, body.stream().map(SourceLine::text).toList(), span);
    }

    Flow call(SourceSpan start) {
        Name name = tokens.name("callmacro add_twice a 5");
        List<String> texts = new ArrayList<>();
        List<Expression> arguments = new ArrayList<>();
        while (!tokens.atEndOfStatement()) {
            List<Token> parts = new ArrayList<>();
            do {
                parts.add(tokens.next());
            } while (tokens.peek().joined() && !tokens.at(":") && !tokens.at(","));
            tokens.match(",");
            texts.add(parts.stream().map(Token::text).collect(Collectors.joining()));
            arguments.add(argument(parts));
        }
        SourceSpan span = tokens.from(start);
        List<String> operands = texts.stream().map(this::asOperand).toList();
        List<Line> expansion = file.definitions()
                .macro(name.text())
                .map(body -> file.expansion(filledIn(body, texts, operands, span), span))
                .orElseGet(() -> assemblerCall(name, operands, span));
        return new Flow.CallMacro(name, arguments, expansion, span);
    }

    private Expression argument(List<Token> parts) {
        Tokens own = new Tokens(parts, line, tokens.faults());
        Expression argument = new ExpressionParser(own).expression();
        if (!own.atEndOfLine()) {
            throw own.expected("a space", "callmacro add_twice a 5");
        }
        return argument;
    }

    /** Assembly gets numbers and constants with a {@code #}, so that {@code lda {1}} loads either kind. */
    private String asOperand(String argument) {
        boolean number = "$%0123456789".indexOf(argument.charAt(0)) >= 0;
        return number || file.definitions().isConstant(argument) ? "#" + argument : argument;
    }

    private static List<Line> assemblerCall(Name name, List<String> operands, SourceSpan span) {
        // The text of an asm block counts from the line after its span.
        SourceSpan above = new SourceSpan(span.file(), span.line() - 1, span.column(), span.length());
        Statement call = new Inclusion.Asm(List.of(" " + name.text() + " " + String.join(",", operands)), above);
        return List.of(new Line(null, List.of(call), null, span));
    }

    private List<SourceLine> filledIn(
            List<SourceLine> body, List<String> texts, List<String> operands, SourceSpan call) {
        List<SourceLine> filled = new ArrayList<>();
        boolean inAssembly = false;
        for (SourceLine written : body) {
            file.definitions().countExpansion(written.text().length(), call);
            List<String> arguments = inAssembly ? operands : texts;
            Matcher parameters = (inAssembly ? ASSEMBLY_PARAMETER : BASIC_PARAMETER).matcher(written.code());
            filled.add(written.withCode(
                    parameters.replaceAll(found -> replacement(Integer.parseInt(found.group(1)), arguments, call))));
            inAssembly = inAssembly ? !written.isEnd() : BlockParser.opensAssembly(written);
        }
        return filled;
    }

    private String replacement(int parameter, List<String> arguments, SourceSpan call) {
        if (parameter > arguments.size()) {
            throw new SyntaxError(
                    call,
                    "The macro uses {" + parameter + "}, but this call gives only " + arguments.size() + ".",
                    "Add the missing arguments, with spaces between them.");
        }
        String argument = parameter == 0 ? String.join(",", arguments) : arguments.get(parameter - 1);
        file.definitions().countExpansion(argument.length(), call);
        return Matcher.quoteReplacement(argument);
    }
}
