package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.ide.layout.Area;
import java.util.List;
import java.util.Optional;

/**
 * Where things are on the piano roll: a ruler on top, the keys on the left, and at the bottom a lane for each drum.
 *
 * @param gutter the width of the keys, with the tuning chart if that is shown
 * @param lanes the tracks that have one, by their places in the pattern
 */
record RollGrid(
        double width,
        double height,
        double gutter,
        double tickWidth,
        double scrollX,
        double scrollY,
        List<Integer> lanes) {
    static final double RULER = 26;
    static final double ROW = 13;
    static final double LANE = 18;
    static final double KEYS = 72;
    static final double CHART_COLUMN = 36;
    static final int ROWS = Note.HIGHEST_KEY - Note.LOWEST_KEY + 1;

    double lanesTop() {
        return height - lanes.size() * LANE;
    }

    double xOf(double tick) {
        return gutter + tick * tickWidth - scrollX;
    }

    double tickAt(double x) {
        return (x - gutter + scrollX) / tickWidth;
    }

    double topOf(int key) {
        return RULER + (Note.HIGHEST_KEY - key) * ROW - scrollY;
    }

    int keyAt(double y) {
        int row = (int) Math.floor((y - RULER + scrollY) / ROW);
        return Note.HIGHEST_KEY - Math.max(0, Math.min(ROWS - 1, row));
    }

    double topOfLane(int track) {
        return lanesTop() + lanes.indexOf(track) * LANE;
    }

    Optional<Integer> laneAt(double y) {
        return y < lanesTop()
                ? Optional.empty()
                : lanes.stream().skip((long) ((y - lanesTop()) / LANE)).findFirst();
    }

    Area areaOf(Note note, int track) {
        boolean inLane = lanes.contains(track);
        return new Area(
                xOf(note.start()),
                inLane ? topOfLane(track) : topOf(note.key()),
                Math.max(3, note.length() * tickWidth),
                inLane ? LANE : ROW);
    }
}
