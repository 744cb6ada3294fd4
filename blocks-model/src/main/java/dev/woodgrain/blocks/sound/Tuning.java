package dev.woodgrain.blocks.sound;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Waveform;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Finds the console's pitch for a note. Its dividers were not made for any scale, so most notes are a little off. */
public final class Tuning {
    /** Few people hear an error of so many cents. */
    public static final int IN_TUNE = 15;

    /** Any further, and it is another note. */
    public static final int WITHIN_REACH = 50;

    /** For each waveform, by key. */
    private static final Map<Waveform, List<Fit>> NEAREST =
            Stream.of(Waveform.values()).collect(Collectors.toUnmodifiableMap(waveform -> waveform, Tuning::fits));

    /** A pitch, and by how many cents it is above the note that it stands for. */
    public record Fit(Pitch pitch, int cents) {
        public int error() {
            return Math.abs(cents);
        }

        public boolean isWithinReach() {
            return error() <= WITHIN_REACH;
        }
    }

    private Tuning() {}

    public static Fit nearest(Waveform waveform, int key) {
        return Objects.requireNonNull(NEAREST.get(waveform)).get(key);
    }

    /** The instrument's own waveform wins a tie. */
    public static Fit best(Sound instrument, int key) {
        return waveformsOf(instrument).stream()
                .map(waveform -> nearest(waveform, key))
                .min(Comparator.comparingInt(Fit::error))
                .orElseThrow();
    }

    /** What plays the note. A drum is never out of tune. */
    public static Fit of(Sound instrument, Note note) {
        Tone tone = instrument.tone();
        if (instrument.role() == Sound.Role.PERCUSSION) {
            return new Fit(new Pitch(tone.waveform(), tone.pitch()), 0);
        }
        return note.pitch().isPresent()
                ? fit(new Pitch(tone.waveform(), note.pitch().getAsInt()), note.key())
                : best(instrument, note.key());
    }

    /** Those that the instrument may use, its own first. */
    public static List<Waveform> waveformsOf(Sound instrument) {
        Waveform own = instrument.tone().waveform();
        Stream<Waveform> others = switch (instrument.inMusic().reach()) {
            case OWN -> Stream.empty();
            case TWIN -> Stream.of(own.twin());
            case ANY -> Stream.of(Waveform.values()).filter(Waveform::hasPitch);
        };
        return Stream.concat(Stream.of(own), others).distinct().toList();
    }

    private static List<Fit> fits(Waveform waveform) {
        return IntStream.rangeClosed(0, Note.HIGHEST_KEY)
                .mapToObj(key -> IntStream.rangeClosed(0, Tone.LOWEST_PITCH)
                        .mapToObj(divider -> fit(new Pitch(waveform, divider), key))
                        .min(Comparator.comparingInt(Fit::error))
                        .orElseThrow())
                .toList();
    }

    private static Fit fit(Pitch pitch, int key) {
        return new Fit(pitch, pitch.centsAbove(key));
    }
}
