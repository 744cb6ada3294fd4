package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.codegen.generator.program.Refusal;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Everything that a game's blocks can show as text, drawn ahead of time. A line has no time to look twelve letters up
 * in a font, and the console has no RAM to draw them into. Entries are counted from 1, and 0 is a blank row.
 */
public final class Script {
    /** The place in a message is a byte, which counts its columns. */
    public static final int MOST_ROWS = 42;
    /** What a bank holds beside the minikernel, with the largest fonts for the score. */
    public static final int MOST_BYTES = 2800;

    static final int COLUMNS_IN_A_ROW = TextFont.ROW_LENGTH / 2;

    private static final int MOST_ENTRIES = 250;
    private static final int ROWS_IN_SIGHT = 2;
    private static final String BLANK = " ".repeat(TextFont.ROW_LENGTH);
    private static final Picture END_ICON = Picture.of("XXX.\nXXX.");

    /** Rows of twelve characters, or one longer row that slides. */
    public record Entry(List<String> rows) {
        public static Entry whole(Message message, TextStyle style) {
            return new Entry(message.rows(style.widest()));
        }

        public static Entry oneRow(Message message, boolean isSecond) {
            return new Entry(isSecond ? List.of(BLANK, message.firstRow()) : List.of(message.firstRow()));
        }

        /** The last column that can be its first in sight. */
        int reach() {
            return slides()
                    ? rows.get(0).length() - TextFont.ROW_LENGTH
                    : Math.max(0, rows.size() - ROWS_IN_SIGHT) * COLUMNS_IN_A_ROW;
        }

        private boolean slides() {
            return rows.get(0).length() > TextFont.ROW_LENGTH;
        }

        private Shape shape() {
            return slides() ? Shape.SLIDING : rows.size() > 1 ? Shape.TALL : Shape.ONE_ROW;
        }
    }

    /** Entries come in this order, so that their number tells their shape. */
    enum Shape {
        ONE_ROW,
        TALL,
        SLIDING
    }

    private final TextStyle style;
    private final List<Entry> entries;
    private final List<Integer> bytes = new ArrayList<>();
    private final List<Integer> starts = new ArrayList<>();

    /** The blocks get the blame if it is too much. */
    public Script(Collection<Entry> all, TextStyle style, List<Id> blocks) {
        this.style = style;
        entries = Stream.concat(
                        Stream.of(new Entry(List.of(BLANK))),
                        all.stream().distinct().sorted(Comparator.comparing(Entry::shape)))
                .toList();
        List<List<Integer>> drawings = new ArrayList<>(
                entries.stream().limit(MOST_ENTRIES + 1).map(this::drawn).toList());
        if (hasMarks()) {
            drawings.addAll(List.of(mark(style.cursor().picture()), mark(END_ICON)));
        }
        drawings.stream()
                .sorted(Comparator.comparingInt(drawing -> -drawing.size()))
                .takeWhile(drawing -> bytes.size() <= MOST_BYTES)
                .forEach(this::include);
        if (bytes.size() + 2 * entries.size() > MOST_BYTES || entries.size() > MOST_ENTRIES) {
            throw new Refusal(
                    blocks,
                    "The game’s messages need more than the " + MOST_BYTES + " bytes that there are for them: a row"
                            + " takes up to 30, and a letter that slides takes 5.",
                    "Shorten the messages, or wrap those that slide. Showing one by a number that varies puts all of"
                            + " them in the game.");
        }
        drawings.forEach(drawing -> starts.add(Collections.indexOfSubList(bytes, drawing)));
    }

    public int numberOf(Entry entry) {
        return entries.lastIndexOf(entry);
    }

    boolean has(Shape shape) {
        return entries.stream().skip(1).anyMatch(entry -> entry.shape() == shape);
    }

    /** The number of the first entry that has this shape or a later one. */
    int first(Shape shape) {
        return (int) entries.stream()
                .filter(entry -> entry.shape().compareTo(shape) < 0)
                .count();
    }

    List<Integer> reaches() {
        return entries.stream().map(Entry::reach).toList();
    }

    boolean scrolls() {
        return entries.stream().anyMatch(entry -> entry.reach() > 0);
    }

    boolean hasMarks() {
        return style.cursor().shown();
    }

    int cursor() {
        return entries.size();
    }

    int endIcon() {
        return cursor() + 1;
    }

    Tables tables() {
        return new Tables()
                .addTerms("Lows", addresses("<"))
                .addTerms("Highs", addresses(">"))
                .add("Columns", bytes);
    }

    private List<String> addresses(String half) {
        return starts.stream().map(start -> half + "[_Columns + " + start + "]").toList();
    }

    /** Drawings share the bytes that they have in common, such as the blank columns at their ends. */
    private void include(List<Integer> drawing) {
        if (Collections.indexOfSubList(bytes, drawing) < 0) {
            int shared = Math.min(bytes.size(), drawing.size());
            while (!bytes.subList(bytes.size() - shared, bytes.size()).equals(drawing.subList(0, shared))) {
                shared--;
            }
            bytes.addAll(drawing.subList(shared, drawing.size()));
        }
    }

    private List<Integer> drawn(Entry entry) {
        String letters = String.join("", entry.rows());
        return IntStream.iterate(0, at -> at + 1 < letters.length(), at -> at + (entry.slides() ? 1 : 2))
                .mapToObj(at -> style.font().write(letters.substring(at, at + 2)))
                .flatMap(pair -> Tables.bottomFirst(Tables.column(pair, 0)).stream())
                .toList();
    }

    private static List<Integer> mark(Picture glyph) {
        String margin = String.valueOf(Picture.OFF).repeat((TextFont.ROW_LENGTH - 1) * TextFont.WIDTH / 2);
        Picture centred = new Picture(
                glyph.rows().stream().map(row -> margin + row + margin).toList());
        return IntStream.range(0, COLUMNS_IN_A_ROW)
                .mapToObj(column -> Tables.bottomFirst(Tables.column(centred, column)))
                .flatMap(List::stream)
                .toList();
    }
}
