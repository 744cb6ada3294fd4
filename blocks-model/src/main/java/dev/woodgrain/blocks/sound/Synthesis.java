package dev.woodgrain.blocks.sound;

import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.IntStream;

/** Works a sound out, frame by frame. This is done when the game is built, so the console only reads the results. */
public final class Synthesis {
    private static final int PITCHES = Tone.LOWEST_PITCH + 1;

    /** An arpeggio that is in no song goes by the usual tempo. */
    private static final double USUAL_FRAMES_A_STEP = Performance.framesAStep(Song.USUAL_TEMPO, 60);

    private Synthesis() {}

    /** The sound by itself. Only an effect sweeps. */
    public static List<Moment> of(Sound sound) {
        return IntStream.range(0, sound.tone().frames())
                .mapToObj(of(sound.tone(), shapingOf(sound), USUAL_FRAMES_A_STEP))
                .toList();
    }

    /** The sound as one note of a song, by the note's age in frames. */
    static IntFunction<Moment> ofNote(Sound instrument, Pitch pitch, int frames, double framesAStep) {
        Tone tone =
                new Tone(pitch.waveform(), pitch.divider(), instrument.tone().volume(), frames);
        return of(tone, instrument.shaping().withSweep(Optional.empty()), framesAStep);
    }

    /** The part of its shaping that is heard. */
    public static Shaping shapingOf(Sound sound) {
        return sound.isForMusic() ? sound.shaping().withSweep(Optional.empty()) : sound.shaping();
    }

    /** The frame in which a sweep comes to its end. */
    public static int arrival(int start, Sweep sweep) {
        return (Math.abs(way(start, sweep)) + sweep.step() - 1) / sweep.step() * sweep.frames();
    }

    /** Where a sweep has taken the pitch by a frame. */
    private static int swept(int start, Sweep sweep, int frame) {
        int time = sweep.repeats() ? frame % (arrival(start, sweep) + sweep.frames()) : frame;
        int way = way(start, sweep);
        int gone = Math.min(Math.abs(way), time / sweep.frames() * sweep.step());
        return Math.floorMod(start + Integer.signum(way) * gone, PITCHES);
    }

    /** How long an arpeggio that is in no song stays on each pitch. */
    public static int framesARung(Arpeggio arpeggio) {
        return framesARung(arpeggio, USUAL_FRAMES_A_STEP);
    }

    private static int framesARung(Arpeggio arpeggio, double framesAStep) {
        return (int) Math.max(1, Math.round(framesAStep / arpeggio.division()));
    }

    private static int way(int start, Sweep sweep) {
        int direct = sweep.end() - start;
        return sweep.wraps() ? direct - Integer.signum(direct) * PITCHES : direct;
    }

    private static IntFunction<Moment> of(Tone tone, Shaping shaping, double framesAStep) {
        return frame ->
                new Moment(tone.waveform(), pitchAt(frame, tone, shaping, framesAStep), volumeAt(frame, tone, shaping));
    }

    private static int volumeAt(int frame, Tone tone, Shaping shaping) {
        return shaping.loudness()
                .map(envelope -> (int) Math.round(tone.volume() * envelope.levelAt(frame, tone.frames())))
                .orElse(tone.volume());
    }

    private static int pitchAt(int frame, Tone tone, Shaping shaping, double framesAStep) {
        int swept =
                shaping.sweep().map(sweep -> swept(tone.pitch(), sweep, frame)).orElse(tone.pitch());
        int bent = playable(swept
                + shaping.bend().map(bend -> bend.at(frame, tone.frames())).orElse(0));
        return shaping.arpeggio()
                .map(arpeggio -> {
                    List<Integer> rungs = rungs(bent, arpeggio);
                    return playable(rungs.get(frame / framesARung(arpeggio, framesAStep) % rungs.size()));
                })
                .orElse(bent);
    }

    private static List<Integer> rungs(int pitch, Arpeggio arpeggio) {
        int above = playable(pitch - arpeggio.interval());
        int below = playable(pitch + arpeggio.interval());
        return switch (arpeggio.figure()) {
            case UP -> List.of(pitch, above);
            case DOWN -> List.of(pitch, below);
            case UP_AND_DOWN -> List.of(pitch, above, octaveUp(pitch), above);
            case UP_TWO_OCTAVES -> List.of(pitch, above, octaveUp(pitch), octaveUp(above));
            case DOWN_TWO_OCTAVES -> List.of(pitch, below, octaveDown(pitch), octaveDown(below));
            case UP_AND_DOWN_TWO_OCTAVES ->
                List.of(pitch, above, octaveUp(pitch), octaveUp(above), octaveUp(pitch), above);
        };
    }

    /** The console divides by one more than the register holds. */
    private static int octaveUp(int pitch) {
        return (pitch + 1) / 2 - 1;
    }

    private static int octaveDown(int pitch) {
        return (pitch + 1) * 2 - 1;
    }

    private static int playable(int pitch) {
        return Math.max(0, Math.min(Tone.LOWEST_PITCH, pitch));
    }
}
