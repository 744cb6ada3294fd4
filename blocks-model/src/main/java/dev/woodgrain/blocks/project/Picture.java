package dev.woodgrain.blocks.project;

import java.util.List;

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
