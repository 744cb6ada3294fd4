package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.assembler.syntax.Directive;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Lays out the lines that a user typed into a block. A text box makes indenting awkward, so a label is known by its
 * looks: it ends in a colon, or starts its line and is no instruction. Each becomes private to the block.
 */
final class RawLines {
    private static final Pattern FIRST_WORD =
            Pattern.compile("(?<indent>\\s*)(?<word>\\.?[A-Za-z_]\\w*)(?<colon>:?)(?<rest>.*)");
    private static final Pattern OPENS_ROWS = Pattern.compile(
            "(.*\\s)?(player[\\d-]+(color)?|playfield|(pf|bk|score)colors|pfheights|lives):.*|s?data\\s.*");
    private static final Set<String> LONE_STATEMENTS =
            Set.of("drawscreen", "pfclear", "return", "next", "pop", "reboot", "rerand", "asm", "vblank", "rem");
    private static final Set<String> INSTRUCTIONS = Stream.of(
                    Stream.of(Mnemonic.values()).map(Mnemonic::text),
                    Stream.of(Directive.values()).map(Directive::name),
                    Stream.of("sleep", "return", "dc", "ds", "endif"))
            .flatMap(names -> names.map(name -> name.toLowerCase(Locale.ROOT)))
            .collect(Collectors.toUnmodifiableSet());

    private final List<String> lines = new ArrayList<>();
    private final Map<String, String> labels = new HashMap<>();
    private boolean inRows;

    private RawLines() {}

    static List<String> of(Verbatim.Language language, List<String> typed) {
        RawLines text = new RawLines();
        typed.forEach(language == Verbatim.Language.BASIC ? text::basic : text::assembly);
        return Verbatim.renamed(text.lines, text.labels);
    }

    private void basic(String line) {
        String code = Verbatim.withoutComment(line).strip();
        Matcher first = FIRST_WORD.matcher(code);
        boolean opensRows = OPENS_ROWS.matcher(code).matches();
        if (code.equals("end")) {
            lines.add(code);
            inRows = false;
        } else if (!inRows
                && !opensRows
                && first.matches()
                && first.group("rest").isBlank()
                && !LONE_STATEMENTS.contains(first.group("word"))) {
            lines.add(label(first.group("word")));
        } else {
            lines.add("  " + line.strip());
            inRows |= opensRows;
        }
    }

    private void assembly(String line) {
        Matcher first = FIRST_WORD.matcher(line);
        boolean isLabel = first.matches()
                && (!first.group("colon").isEmpty()
                        || (first.group("indent").isEmpty()
                                && !INSTRUCTIONS.contains(
                                        first.group("word").replace(".", "").toLowerCase(Locale.ROOT))));
        lines.add(
                isLabel
                        ? (label(first.group("word")) + " "
                                        + first.group("rest").strip())
                                .strip()
                        : "  " + line.strip());
    }

    private String label(String word) {
        labels.put(word, "__" + word.replace(".", "_"));
        return word;
    }
}
