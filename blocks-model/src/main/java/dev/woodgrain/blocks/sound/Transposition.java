package dev.woodgrain.blocks.sound;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Track;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;

/** Moves a song to the key in which the console plays it best. */
public final class Transposition {
    public static final int FURTHEST = Note.OCTAVE;

    /** What a note counts for if it is out of reach, however far. */
    private static final int WORST_CENTS = 100;

    private record Use(Sound instrument, int key) {}

    private final Map<Id, Sound> instruments = new HashMap<>();

    public Transposition(List<Sound> sounds) {
        sounds.stream()
                .filter(sound -> sound.role() != Sound.Role.PERCUSSION)
                .forEach(sound -> instruments.put(sound.id(), sound));
    }

    /** In semitones. Of keys that are equally good, the nearest. */
    public int best(Song song) {
        Map<Use, Long> uses = uses(song);
        return IntStream.rangeClosed(-FURTHEST, FURTHEST)
                .boxed()
                .min(Comparator.comparingLong((Integer shift) -> error(uses, shift))
                        .thenComparingInt(Math::abs))
                .orElseThrow();
    }

    /** How far out of tune the song is, in cents: the root mean square over the time that its notes sound. */
    public long error(Song song) {
        return error(uses(song), 0);
    }

    /** Drums stay where they are. */
    public Song apply(Song song, int shift) {
        return changeNotes(song, (instrument, note) -> note.movedBy(0, onTheKeyboard(note.key() + shift) - note.key()));
    }

    /** Moves each note that is out of reach by as few octaves as bring it within, if any do. */
    public Song foldIntoReach(Song song) {
        return changeNotes(
                song,
                (instrument, note) -> IntStream.rangeClosed(Note.LOWEST_KEY, Note.HIGHEST_KEY)
                        .filter(key -> (key - note.key()) % Note.OCTAVE == 0
                                && Tuning.best(instrument, key).isWithinReach())
                        .mapToObj(key -> note.movedBy(0, key - note.key()))
                        .min(Comparator.comparingInt(moved -> Math.abs(moved.key() - note.key())))
                        .orElse(note));
    }

    /** The same note in the nearest octave that there is. */
    private static int onTheKeyboard(int key) {
        if (key < Note.LOWEST_KEY) {
            return onTheKeyboard(key + Note.OCTAVE);
        }
        return key > Note.HIGHEST_KEY ? onTheKeyboard(key - Note.OCTAVE) : key;
    }

    private Song changeNotes(Song song, BiFunction<Sound, Note, Note> change) {
        UnaryOperator<Track> changeTrack = track -> Optional.ofNullable(instruments.get(track.instrument()))
                .map(instrument -> track.withNotes(track.notes().stream()
                        .map(note -> change.apply(instrument, note))
                        .toList()))
                .orElse(track);
        return song.withPatterns(song.patterns().stream()
                .map(pattern -> pattern.withTracks(
                        pattern.tracks().stream().map(changeTrack).toList()))
                .toList());
    }

    /** For how many ticks each key sounds on each instrument. */
    private Map<Use, Long> uses(Song song) {
        Map<Use, Long> uses = new HashMap<>();
        for (Song.Chip chip : song.sequence()) {
            for (Track track : song.patterns().get(chip.pattern()).tracks()) {
                Sound instrument = instruments.get(track.instrument());
                if (instrument != null) {
                    track.notes()
                            .forEach(note -> uses.merge(
                                    new Use(instrument, note.key()), (long) note.length() * chip.repeats(), Long::sum));
                }
            }
        }
        return uses;
    }

    private static long error(Map<Use, Long> uses, int shift) {
        long squares = 0;
        long ticks = 0;
        for (Map.Entry<Use, Long> use : uses.entrySet()) {
            Tuning.Fit fit = Tuning.best(
                    use.getKey().instrument(), onTheKeyboard(use.getKey().key() + shift));
            long cents = fit.isWithinReach() ? fit.error() : WORST_CENTS;
            squares += cents * cents * use.getValue();
            ticks += use.getValue();
        }
        return ticks == 0 ? 0 : Math.round(Math.sqrt((double) squares / ticks));
    }
}
