package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Words that the game shows under the playfield, or says.
 *
 * @param multiline whether a long line is wrapped. If not it slides, unless the text has line breaks of its own
 * @param spokenAs phonemes to say instead of the text, or nothing
 */
public record Message(Id id, String name, String text, Alignment alignment, boolean multiline, String spokenAs)
        implements Asset {
    public static final int LONGEST = 240;

    private static final int LETTERS_IN_THUMBNAIL = 4;

    /** Where a short line stands among the characters of its row. */
    public enum Alignment {
        LEFT,
        CENTRE,
        RIGHT
    }

    public static Message of(String name, String text) {
        return new Message(Id.fresh(), name, text, Alignment.CENTRE, false, "");
    }

    @Override
    public Message as(Id otherId, String otherName) {
        return new Message(otherId, otherName, text, alignment, multiline, spokenAs);
    }

    public Message withText(String changed) {
        return new Message(id, name, changed, alignment, multiline, spokenAs);
    }

    public Message withAlignment(Alignment changed) {
        return new Message(id, name, text, changed, multiline, spokenAs);
    }

    public Message withMultiline(boolean changed) {
        return new Message(id, name, text, alignment, changed, spokenAs);
    }

    public Message withSpokenAs(String changed) {
        return new Message(id, name, text, alignment, multiline, changed);
    }

    /** Whether it is one line that is too wide to stand still. */
    public boolean slides(int widest) {
        List<String> typed = typedLines();
        return !multiline && typed.size() == 1 && typed.get(0).length() > widest;
    }

    /** The rows as they are shown, each filled up with spaces; or the one long line of a message that slides. */
    public List<String> rows(int widest) {
        if (slides(widest)) {
            return List.of(typedLines().get(0) + " ".repeat(TextFont.ROW_LENGTH - widest));
        }
        return typedLines().stream()
                .flatMap(line -> wrapped(line, widest).stream())
                .map(this::aligned)
                .toList();
    }

    /** As much of the first line as one row holds. */
    public String firstRow() {
        String line = typedLines().get(0);
        return aligned(line.substring(0, Math.min(line.length(), TextFont.ROW_LENGTH)));
    }

    @Override
    public Optional<Picture> thumbnail() {
        return Optional.of(
                TextFont.USUAL.write(withAlignment(Alignment.LEFT).firstRow().substring(0, LETTERS_IN_THUMBNAIL)));
    }

    private List<String> typedLines() {
        List<String> lines = text.stripTrailing().lines().map(TextFont::spell).toList();
        return lines.isEmpty() ? List.of("") : lines;
    }

    private static List<String> wrapped(String line, int widest) {
        List<String> rows = new ArrayList<>();
        String rest = line.stripTrailing();
        while (rest.length() > widest) {
            int space = rest.lastIndexOf(' ', widest);
            int end = space > 0 ? space : widest;
            rows.add(rest.substring(0, end).stripTrailing());
            rest = rest.substring(end).stripLeading();
        }
        rows.add(rest);
        return rows;
    }

    private String aligned(String line) {
        int spare = TextFont.ROW_LENGTH - line.length();
        int before = switch (alignment) {
            case LEFT -> 0;
            case CENTRE -> spare / 2;
            case RIGHT -> spare;
        };
        return " ".repeat(before) + line + " ".repeat(spare - before);
    }
}
