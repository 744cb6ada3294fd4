package dev.woodgrain.codegen.assembler.syntax;

import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** The lines of a file or of one call of a macro, with the ends of their blocks found once for all passes. */
public final class Listing {
    private static final Pattern PARAMETER = Pattern.compile("\\{(\\d{1,3})}");

    private final List<SourceLine> lines;
    private final int[] partners;

    private Listing(List<SourceLine> lines) {
        this.lines = lines;
        this.partners = new int[lines.size()];
        Arrays.fill(partners, lines.size());
        pairBlocks();
    }

    public static Listing of(SourceText source) {
        List<SourceLine> lines = new ArrayList<>();
        CommentStripper comments = new CommentStripper();
        int number = 0;
        for (String text : source.text().lines().toList()) {
            number++;
            String code = comments.strip(text);
            if (!code.isEmpty()) {
                lines.add(new SourceLine(source.name(), number, code));
            }
        }
        return new Listing(lines);
    }

    /**
     * The body of a macro with a call's arguments in place of {@code {1}}, {@code {2}} and so on.
     *
     * @param cost told the length of each piece of text before it is made
     */
    public static Listing expand(List<SourceLine> body, String operand, IntConsumer cost) {
        List<String> arguments = new ArrayList<>(List.of(operand));
        if (!operand.isEmpty()) {
            Stream.of(operand.split(",", -1)).map(String::stripLeading).forEach(arguments::add);
        }
        List<SourceLine> lines = new ArrayList<>(body.size());
        for (SourceLine line : body) {
            cost.accept(line.code().length());
            String code = PARAMETER.matcher(line.code()).replaceAll(parameter -> {
                int index = Integer.parseInt(parameter.group(1));
                String argument = index < arguments.size() ? arguments.get(index) : parameter.group();
                cost.accept(argument.length());
                return Matcher.quoteReplacement(argument);
            });
            lines.add(new SourceLine(line.file(), line.number(), code.stripTrailing()));
        }
        return new Listing(lines);
    }

    public int size() {
        return lines.size();
    }

    public SourceLine line(int index) {
        return lines.get(index);
    }

    /** The ELSE, ENDIF, REPEND or ENDM that answers a line, or the size if the listing ends first. */
    public int partnerOf(int index) {
        return partners[index];
    }

    /** The lines between one and its partner. */
    public List<SourceLine> bodyOf(int index) {
        return lines.subList(index + 1, partners[index]);
    }

    private void pairBlocks() {
        Deque<Integer> conditions = new ArrayDeque<>();
        Deque<Integer> repeats = new ArrayDeque<>();
        int macro = -1;
        for (int index = 0; index < lines.size(); index++) {
            Directive directive = lines.get(index).directive();
            if (macro >= 0 && directive == Directive.ENDM) {
                partners[macro] = index;
                macro = -1;
            } else if (macro < 0 && directive != null) {
                switch (directive) {
                    case MAC -> macro = index;
                    case IF, IFCONST, IFNCONST -> conditions.push(index);
                    case ELSE -> {
                        close(conditions, index);
                        conditions.push(index);
                    }
                    case ENDIF -> close(conditions, index);
                    case REPEAT -> repeats.push(index);
                    case REPEND -> close(repeats, index);
                    default -> {}
                }
            }
        }
    }

    private void close(Deque<Integer> open, int index) {
        if (!open.isEmpty()) {
            partners[open.pop()] = index;
        }
    }
}
