package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The grammar of the blocks whose rows run to an {@code end}: graphics, tables and assembly. */
final class BlockParser {
    private static final Pattern PLAYERS = Pattern.compile("player(\\d)(?:-(\\d))?(color)?");
    private static final Pattern OPENS_ASSEMBLY = Pattern.compile("[ :]asm *+:? *+$");
    private static final Pattern OPENS_ROWS =
            Pattern.compile("(?:^ |:|then |else ) *+(?:s?data +\\w|(?:player\\d(?:-\\d)?"
                    + "(?:color)?|playfield|(?:pf|bk|score)colors|pfheights|lives):)");

    private final Tokens tokens;
    private final Lines lines;
    private final Faults faults;

    BlockParser(Tokens tokens, Lines lines) {
        this.tokens = tokens;
        this.lines = lines;
        this.faults = tokens.faults();
    }

    /** Tells without reading a line as a whole whether a block starts on it. */
    static boolean opensRows(SourceLine line) {
        return opensAssembly(line) || OPENS_ROWS.matcher(line.code()).find();
    }

    static boolean opensAssembly(SourceLine line) {
        return OPENS_ASSEMBLY.matcher(line.code()).find();
    }

    static boolean atGraphics(Tokens tokens) {
        String word = tokens.peek().text();
        if (tokens.peek(1).is("-") && tokens.peek(3).is(":")) {
            return PLAYERS.matcher(word + "-" + tokens.peek(2).text()).matches();
        }
        return tokens.peek(1).is(":")
                && (word.equals("playfield")
                        || kindOf(word).isPresent()
                        || PLAYERS.matcher(word).matches());
    }

    private static Optional<Graphics.Kind> kindOf(String word) {
        return Stream.of(Graphics.Kind.values())
                .filter(kind -> kind.keyword().equals(word))
                .findFirst();
    }

    Graphics graphics() {
        SourceSpan start = tokens.peek().span();
        StringBuilder word = new StringBuilder();
        while (!tokens.match(":")) {
            word.append(tokens.next().text());
        }
        SourceSpan span = tokens.from(start);
        Matcher players = PLAYERS.matcher(word);
        if (players.matches()) {
            return players(players, span);
        }
        Optional<Graphics.Kind> kind = kindOf(word.toString());
        return kind.isPresent() ? new Graphics.Rows(kind.get(), bytePerRow(span), span) : playfield(span);
    }

    private Graphics players(Matcher name, SourceSpan span) {
        int first = Integer.parseInt(name.group(1));
        int last = name.group(2) == null ? first : Integer.parseInt(name.group(2));
        if (last < first) {
            throw new SyntaxError(span, "These players are in the wrong order.", "Write it like this: player1-3:");
        }
        List<Expression> rows = bytePerRow(span);
        return name.group(3) == null
                ? new Graphics.Player(first, last, rows, span)
                : new Graphics.PlayerColours(first, last, rows, span);
    }

    private Graphics playfield(SourceSpan span) {
        StringBuilder chosen = new StringBuilder();
        while (!tokens.atEndOfStatement()) {
            chosen.append(tokens.next().text());
        }
        if (!chosen.isEmpty() && chosen.length() != 2) {
            throw new SyntaxError(
                    tokens.from(span),
                    "After 'playfield:' may stand only the characters for a dark and a lit pixel.",
                    "Put the rows on the lines below.");
        }
        String characters = chosen.isEmpty() ? ".X" : chosen.toString();
        List<String> rows = new ArrayList<>();
        eachRow(span, row -> {
            if (!row.code().isBlank()) {
                rows.add(pixels(row, characters.charAt(0), characters.charAt(1)));
            }
        });
        return new Graphics.Playfield(rows, span);
    }

    /** As in stock bB, whose games rely on it, every character but the one for lit is dark: a small x too. */
    private String pixels(SourceLine row, char dark, char lit) {
        String written = row.code().strip();
        if (written.chars().anyMatch(c -> c != dark && c != lit)) {
            faults.warn(
                    row.span(),
                    "This row has characters other than '" + lit + "' and '" + dark + "', which count as dark pixels.",
                    "Write '" + lit + "' for each pixel that should be lit.");
        }
        return written.chars().mapToObj(c -> c == lit ? "X" : ".").collect(Collectors.joining());
    }

    private List<Expression> bytePerRow(SourceSpan opening) {
        List<Expression> rows = new ArrayList<>();
        eachRow(opening, row -> {
            List<Expression> values = values(row);
            if (values.size() > 1 || row.code().isBlank()) {
                faults.warn(
                        row.span(),
                        "Stock batari Basic counts every line of this block as one row.",
                        "Give each line exactly one byte, with no empty or comment lines between.");
            }
            rows.addAll(values);
        });
        return rows;
    }

    Table data(SourceSpan start) {
        Name name = tokens.name("data weights");
        SourceSpan span = tokens.from(start);
        return new Table.Data(name, tableRows(span), span);
    }

    Table sequentialData(SourceSpan start) {
        String example = "sdata tune = x";
        Name name = tokens.name(example);
        tokens.expect("=", example);
        Name pointer = tokens.name(example);
        SourceSpan span = tokens.from(start);
        return new Table.SequentialData(name, pointer, tableRows(span), span);
    }

    private List<Expression> tableRows(SourceSpan opening) {
        List<Expression> values = new ArrayList<>();
        eachRow(opening, row -> values.addAll(values(row)));
        return values;
    }

    private List<Expression> values(SourceLine row) {
        Tokens cells = new Tokens(Lexer.tokensOf(row), row, faults);
        if (cells.peek(1).is("=")) {
            faults.warn(
                    row.span(),
                    "This statement stands among the rows of a block, so it never runs.",
                    "Move it below the 'end'.");
            return List.of();
        }
        List<Expression> values = new ArrayList<>();
        while (!cells.atEndOfLine()) {
            values.add(new ConstantParser(cells).expression());
            if (!cells.atEndOfLine()) {
                cells.expect(",", "1, 2, $FF, %00111100");
            }
        }
        return values;
    }

    Inclusion assembly(SourceSpan start) {
        List<String> text = new ArrayList<>();
        while (!lines.matchEnd(faults)) {
            if (!lines.hasNext()) {
                throw Lines.missingEnd(start);
            }
            SourceLine line = lines.next();
            text.add(line.hasRemark() && line.code().isBlank() ? "" : line.text());
        }
        return new Inclusion.Asm(text, start);
    }

    private void eachRow(SourceSpan opening, Consumer<SourceLine> reader) {
        while (!lines.matchEnd(faults) && !lines.matchEndWithMore(faults)) {
            if (!lines.hasNext() || isStatement(lines.peek())) {
                faults.add(Lines.missingEnd(opening));
                return;
            }
            try {
                reader.accept(lines.next());
            } catch (SyntaxError error) {
                faults.add(error);
            }
        }
    }

    /** Finds the place where an {@code end} was forgotten, so that the rest of the file is not taken for rows. */
    private boolean isStatement(SourceLine line) {
        String code = line.code().strip();
        if (code.isEmpty() || !Character.isLetter(code.charAt(0))) {
            return false;
        }
        Tokens words = new Tokens(Lexer.tokensOf(line), line, faults);
        return atGraphics(words)
                || Keyword.standsAlone(code)
                || (Keyword.of(words.peek().text()).isPresent() && words.peek(1).canBeLabel());
    }
}
