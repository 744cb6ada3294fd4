package dev.woodgrain.ide.data;

import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Numbers from a spreadsheet or a CSV file, with tabs, semicolons, commas or spaces between them.
 *
 * @param headings the lines of words above the numbers. The last of them becomes the notes of the first row
 * @param faults a sentence for each cell that is no byte. The rows are of use only if there is none
 */
record Rows(List<List<Item>> rows, List<String> headings, List<String> faults) {
    static final int LONGEST_TEXT = 100_000;

    private static final int MOST_FAULTS = 5;
    private static final int LONGEST_QUOTE = 24;
    private static final int LETTERS = 26;
    /** Not a number with a slip in it, such as 1O, nor hex without its sign, such as FF. */
    private static final Pattern WORDS = Pattern.compile("(?!\\p{XDigit}{2}$)[\\p{L}#].*|");

    private static final Pattern NUMBERS = Pattern.compile("[\\s\",;]*+[-+$%0-9]");
    /** Spaces part numbers, but a line that starts with a word is one cell. */
    private static final Pattern SPACED = Pattern.compile("(^[\\s\"]*+[\\p{L}#].*|\\S+)");

    static Rows read(String text) {
        if (text.length() > LONGEST_TEXT) {
            return new Rows(List.of(), List.of(), List.of(Words.of("data.too-long", LONGEST_TEXT)));
        }
        List<String> lines =
                text.replace("\uFEFF", "").replace('\u00A0', ' ').lines().toList();
        Pattern cell = cellPattern(lines);
        List<List<String>> cells =
                lines.stream().map(line -> cellsOf(line, cell)).toList();
        int first = (int) cells.stream().takeWhile(Rows::isHeading).count();
        int margin = cells.stream()
                .skip(first)
                .filter(row -> !row.isEmpty())
                .mapToInt(row -> (int) row.stream().takeWhile(String::isEmpty).count())
                .min()
                .orElse(0);
        List<List<String>> above =
                cells.stream().limit(first).filter(row -> !row.isEmpty()).toList();
        List<String> notes = above.isEmpty() ? List.of() : above.get(above.size() - 1);
        List<List<Item>> rows = new ArrayList<>();
        List<String> faults = new ArrayList<>();
        for (int line = first; line < cells.size(); line++) {
            if (!cells.get(line).isEmpty() && !lines.get(line).strip().equals("end")) {
                rows.add(itemsOf(cells.get(line), margin, rows.isEmpty() ? notes : List.of(), line, faults));
            }
        }
        if (rows.isEmpty()) {
            faults.add(Words.of("data.no-numbers"));
        }
        List<String> headings =
                above.stream().map(row -> String.join(" ", row).strip()).toList();
        return new Rows(rows, headings, faults.stream().limit(MOST_FAULTS).toList());
    }

    static String write(DataTable table, Project project) {
        StringBuilder text = new StringBuilder();
        int size = table.items().size();
        for (int index = 0; index < size; index++) {
            boolean endsARow = (index + 1) % table.columns() == 0 || index == size - 1;
            text.append(Spelling.numeral(table.items().get(index), project)).append(endsARow ? "\r\n" : ",");
        }
        return text.toString();
    }

    /** All that stands in the way of putting them in a table at an item. */
    List<String> faultsAt(DataTable table, int index) {
        int size = places(table, index).stream().reduce(0, Math::max) + 1;
        return faults.isEmpty() && size > DataTable.MOST_ITEMS
                ? List.of(Words.of("data.too-many", size, DataTable.MOST_ITEMS))
                : faults;
    }

    /** Rows that fit beside the item keep their shape, as in a spreadsheet. Others follow one another. */
    DataTable pastedInto(DataTable table, int index, Project project) {
        List<Integer> places = places(table, index);
        List<Item> items = rows.stream().flatMap(List::stream).toList();
        DataTable pasted = table.withSize(Math.max(table.items().size(), Collections.max(places) + 1));
        for (int i = 0; i < items.size(); i++) {
            int place = places.get(i);
            pasted = pasted.withItem(place, Spelling.replace(pasted.items().get(place), items.get(i), project));
        }
        return pasted;
    }

    /** A table with nothing in it, and with their columns if it can have so many. */
    DataTable emptied(DataTable table) {
        return table.withItems(List.of(Item.ZERO))
                .withColumns(width() <= DataTable.MOST_COLUMNS ? Math.max(1, width()) : table.columns());
    }

    private int width() {
        return rows.stream().mapToInt(List::size).max().orElse(0);
    }

    private List<Integer> places(DataTable table, int index) {
        boolean keepsShape = index % table.columns() + width() <= table.columns()
                && rows.stream().limit(Math.max(0, rows.size() - 1)).allMatch(row -> row.size() == width());
        List<Integer> places = new ArrayList<>();
        for (int row = 0; row < rows.size(); row++) {
            int start = index + (keepsShape ? row * table.columns() : places.size());
            IntStream.range(0, rows.get(row).size()).forEach(column -> places.add(start + column));
        }
        return places;
    }

    private static List<Item> itemsOf(
            List<String> cells, int margin, List<String> notes, int line, List<String> faults) {
        List<Item> items = new ArrayList<>();
        for (int column = margin; column < cells.size(); column++) {
            String typed = cells.get(column);
            Optional<Item> item = Spelling.read(typed);
            if (item.isEmpty() && faults.size() < MOST_FAULTS) {
                String key = typed.isEmpty() ? "data.empty-cell" : "data.bad-cell";
                faults.add(Words.of(key, line + 1, letterOf(column), Ruler.shorten(typed, LONGEST_QUOTE)));
            }
            items.add(item.orElse(Item.ZERO).withNote(notes.size() == cells.size() ? notes.get(column) : ""));
        }
        return items;
    }

    /** Where tabs or semicolons stand between the numbers, a comma is a decimal sign. Headings may hold any of them. */
    private static Pattern cellPattern(List<String> lines) {
        String numbers = lines.stream()
                .filter(line -> NUMBERS.matcher(line).lookingAt())
                .map(line -> line.strip().replaceAll("([,;])\\s+", "$1"))
                .collect(Collectors.joining());
        return Stream.of("\t", ";", ",")
                .filter(numbers::contains)
                .findFirst()
                .map(mark -> Pattern.compile("(?:^|(?<=M)) *+(\"[^\"]*\"|[^M]*)(?:M|$)".replace("M", mark)))
                .orElse(SPACED);
    }

    private static List<String> cellsOf(String line, Pattern cell) {
        List<String> cells = cell.matcher(line)
                .results()
                .map(found -> found.group(1).replace("\"", "").strip())
                .collect(Collectors.toCollection(ArrayList::new));
        while (!cells.isEmpty() && cells.get(cells.size() - 1).isEmpty()) {
            cells.remove(cells.size() - 1);
        }
        return cells;
    }

    private static boolean isHeading(List<String> cells) {
        return cells.stream().allMatch(cell -> WORDS.matcher(cell).matches());
    }

    /** As spreadsheets name their columns: A to Z, then AA. */
    private static String letterOf(int column) {
        return (column < LETTERS ? "" : letterOf(column / LETTERS - 1)) + (char) ('A' + column % LETTERS);
    }
}
