package dev.woodgrain.blocks.midi;

import dev.woodgrain.blocks.project.Note;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.IntStream;

/**
 * What the user chooses for an import.
 *
 * @param channels for each part that is wanted, by its place in the piece, the console's channel
 * @param grid the ticks to which notes are rounded
 * @param shift in semitones; none for whichever is most in tune
 */
public record Casting(Map<Integer, Integer> channels, int grid, OptionalInt shift) {
    /** A part with less than this share of the busiest one's notes is taken for an ornament. */
    private static final int ORNAMENT = 4;

    /** The highest of the busy parts on channel 0, and the lowest with the drums on channel 1. */
    public static Casting suggestedFor(Piece piece) {
        List<Piece.Part> parts = piece.parts();
        int most = parts.stream()
                .filter(part -> !part.isDrums())
                .mapToInt(part -> part.notes().size())
                .max()
                .orElse(0);
        List<Integer> rising = IntStream.range(0, parts.size())
                .filter(index ->
                        !parts.get(index).isDrums() && parts.get(index).notes().size() * ORNAMENT >= most)
                .boxed()
                .sorted(Comparator.comparingInt(index -> parts.get(index).middleKey()))
                .toList();
        Map<Integer, Integer> channels = new TreeMap<>();
        if (!rising.isEmpty()) {
            channels.put(rising.get(0), 1);
            channels.put(rising.get(rising.size() - 1), 0);
        }
        IntStream.range(0, parts.size())
                .filter(index -> parts.get(index).isDrums())
                .findFirst()
                .ifPresent(drums -> channels.put(drums, 1));
        return new Casting(channels, Note.TICKS_A_STEP / 4, OptionalInt.empty());
    }

    public Casting withPart(int part, OptionalInt channel) {
        Map<Integer, Integer> changed = new TreeMap<>(channels);
        channel.ifPresentOrElse(number -> changed.put(part, number), () -> changed.remove(part));
        return new Casting(changed, grid, shift);
    }

    public Casting withGrid(int changed) {
        return new Casting(channels, changed, shift);
    }

    public Casting withShift(OptionalInt changed) {
        return new Casting(channels, grid, changed);
    }
}
