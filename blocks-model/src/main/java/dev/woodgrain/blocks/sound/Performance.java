package dev.woodgrain.blocks.sound;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.Track;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;

/** Works out what the two channels play in each frame of a song's patterns. */
public final class Performance {
    /** A step is half a beat. */
    private static final double SECONDS_A_STEP_AT_TEMPO_1 = 30;

    /**
     * One frame of one channel.
     *
     * @param onset the instrument whose note starts in this frame
     */
    public record Beat(Moment moment, Optional<Id> onset) {
        public static final Beat REST = new Beat(Moment.SILENT, Optional.empty());
    }

    private record Played(Sound instrument, Note note) {}

    private final Map<Id, Sound> instruments = new HashMap<>();
    private final int framesASecond;

    /** For the project's instruments and its kind of television. */
    public Performance(Project project) {
        project.assets(Sound.class).forEach(sound -> instruments.put(sound.id(), sound));
        framesASecond = project.options().builtFor() == Television.PAL ? 50 : 60;
    }

    static double framesAStep(int tempo, int framesASecond) {
        return SECONDS_A_STEP_AT_TEMPO_1 * framesASecond / tempo;
    }

    public int framesASecond() {
        return framesASecond;
    }

    public int framesOf(Song song, SongPattern pattern) {
        return frameOf(pattern.ticks(), song.tempoOf(pattern));
    }

    public int framesOf(Song song) {
        return song.sequence().stream()
                .mapToInt(
                        chip -> chip.repeats() * framesOf(song, song.patterns().get(chip.pattern())))
                .sum();
    }

    /**
     * Where notes overlap, the instrument with the higher priority is heard, and on a tie the note that starts later.
     * The other keeps time. A track whose instrument is gone is silent.
     */
    public List<Beat> of(Song song, SongPattern pattern, int channel) {
        List<Played> notes = new ArrayList<>();
        for (Track track : pattern.tracks()) {
            Sound instrument = instruments.get(track.instrument());
            if (instrument != null && track.channel() == channel) {
                track.notes().stream()
                        .filter(note -> note.start() < pattern.ticks())
                        .forEach(note -> notes.add(new Played(instrument, note)));
            }
        }
        notes.sort(Comparator.comparingInt(
                        (Played played) -> played.instrument().inMusic().priority())
                .thenComparingInt(played -> played.note().start()));
        List<Beat> beats = new ArrayList<>(Collections.nCopies(framesOf(song, pattern), Beat.REST));
        BitSet taken = new BitSet();
        for (int index = notes.size() - 1; index >= 0; index--) {
            play(notes.get(index), song.tempoOf(pattern), beats, taken);
        }
        return beats;
    }

    /** In the frames that no other note has taken. Even the shortest note has a frame. */
    private void play(Played played, int tempo, List<Beat> beats, BitSet taken) {
        Sound instrument = played.instrument();
        int start = Math.min(beats.size() - 1, frameOf(played.note().start(), tempo));
        int written = Math.max(1, Math.min(beats.size(), frameOf(played.note().end(), tempo)) - start);
        int frames = instrument.role() == Sound.Role.PERCUSSION
                ? Math.min(written, instrument.tone().frames())
                : written;
        IntFunction<Moment> moments = Synthesis.ofNote(
                instrument, Tuning.of(instrument, played.note()).pitch(), frames, framesAStep(tempo, framesASecond));
        for (int frame = taken.nextClearBit(start); frame < start + frames; frame = taken.nextClearBit(frame + 1)) {
            beats.set(
                    frame,
                    new Beat(
                            moments.apply(frame - start),
                            frame == start ? Optional.of(instrument.id()) : Optional.empty()));
        }
        taken.set(start, start + frames);
    }

    private int frameOf(int tick, int tempo) {
        return (int) Math.round(tick * framesAStep(tempo, framesASecond) / Note.TICKS_A_STEP);
    }
}
