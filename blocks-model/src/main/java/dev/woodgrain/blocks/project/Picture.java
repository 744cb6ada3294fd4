package dev.woodgrain.blocks.project;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Pixels that are on or off, as rows of {@code X} and {@code .}, the top row first. */
public record Picture(List<String> rows) {
    public static final char ON = 'X';
    public static final char OFF = '.';

    public Picture {
        rows = List.copyOf(rows);
    }

    public static Picture of(String lines) {
        return new Picture(lines.lines().toList());
    }

    /** Pictures drawn side by side with a space between them, in bands with a blank line between those. */
    public static List<Picture> sheet(String bands) {
        List<Picture> pictures = new ArrayList<>();
        for (String band : bands.split("\n\n", -1)) {
            List<String[]> rows = band.lines().map(row -> row.split(" ", -1)).toList();
            IntStream.range(0, rows.get(0).length)
                    .forEach(index -> pictures.add(
                            new Picture(rows.stream().map(row -> row[index]).toList())));
        }
        return List.copyOf(pictures);
    }

    public int width() {
        return rows.get(0).length();
    }

    public int height() {
        return rows.size();
    }

    public boolean isLit(int x, int y) {
        return rows.get(y).charAt(x) == ON;
    }
}
