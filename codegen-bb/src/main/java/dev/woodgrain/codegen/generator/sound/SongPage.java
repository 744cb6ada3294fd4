package dev.woodgrain.codegen.generator.sound;

import dev.woodgrain.blocks.project.Id;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Some parts of songs, in tables that a byte can index. Each channel of a part is a row of bytes in the score, and each
 * of those stands for one of the page's strokes. A row, a stroke or a shape that is there already is shared.
 */
final class SongPage {
    /** Follows the first channel of a part in the score. The other ends in the same frame. */
    static final int END_OF_PART = 255;

    /** The pitch register has no use for this bit. */
    static final int STARTS_A_NOTE = 128;

    private final List<Integer> score;
    private final List<Stroke> strokes;
    private final List<Integer> levels;

    SongPage() {
        this(List.of(), List.of(), List.of());
    }

    private SongPage(List<Integer> score, List<Stroke> strokes, List<Integer> levels) {
        this.score = new ArrayList<>(score);
        this.strokes = new ArrayList<>(strokes);
        this.levels = new ArrayList<>(levels);
    }

    boolean hasRoomFor(List<List<Stroke>> channels) {
        if (channels.stream().anyMatch(channel -> channel.size() > Paging.BYTES)) {
            return false;
        }
        SongPage trial = new SongPage(score, strokes, levels);
        trial.add(channels);
        return trial.score.size() <= Paging.BYTES
                && trial.strokes.size() <= END_OF_PART
                && trial.levels.size() <= Paging.BYTES;
    }

    /** Returns where each channel starts in the score. */
    List<Integer> add(List<List<Stroke>> channels) {
        List<Integer> starts = new ArrayList<>();
        for (List<Stroke> channel : channels) {
            List<Integer> row = new ArrayList<>();
            for (Stroke stroke : channel) {
                row.add(placeOf(List.of(stroke), strokes));
                placeOf(stroke.shape(), levels);
            }
            if (starts.isEmpty()) {
                row.add(END_OF_PART);
            }
            starts.add(placeOf(row, score));
        }
        return starts;
    }

    List<Integer> score() {
        return score;
    }

    List<Integer> levels() {
        return levels;
    }

    /** A silence takes the waveform of some note, so that a page with one waveform needs no table of them. */
    List<Integer> waveforms() {
        Stroke any = strokes.stream()
                .filter(stroke -> !stroke.isSilent())
                .findFirst()
                .orElse(strokes.get(0));
        return column(stroke -> (stroke.isSilent() ? any : stroke).waveform().audc());
    }

    List<Integer> pitches() {
        return column(stroke -> stroke.pitch() + (stroke.onset().isPresent() ? STARTS_A_NOTE : 0));
    }

    List<Integer> frames() {
        return column(Stroke::frames);
    }

    List<Integer> shapes() {
        return column(stroke -> Collections.indexOfSubList(levels, stroke.shape()));
    }

    List<Integer> lastChanges() {
        return column(stroke -> stroke.shape().size() - 1);
    }

    /** For each stroke that starts a note of one of these, its place among them counted from 1; else 0. */
    List<Integer> onsetsAmong(List<Id> instruments) {
        return column(stroke -> stroke.onset().map(instruments::indexOf).orElse(-1) + 1);
    }

    int bytes() {
        return Stream.of(score, levels, waveforms(), pitches(), frames(), shapes(), lastChanges())
                .mapToInt(Paging::bytesOf)
                .sum();
    }

    private List<Integer> column(Function<Stroke, Integer> value) {
        return strokes.stream().map(value).toList();
    }

    private static <T> int placeOf(List<T> run, List<T> table) {
        int place = Collections.indexOfSubList(table, run);
        if (place >= 0) {
            return place;
        }
        table.addAll(run);
        return table.size() - run.size();
    }
}
