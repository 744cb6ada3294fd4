package dev.woodgrain.blocks.project;

import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Bend;
import dev.woodgrain.blocks.project.Shaping.Figure;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.random.RandomGenerator;

/** The kinds of sound that games are made of. Each has a usual form, and any number of surprising ones. */
public enum SoundRecipe {
    COIN,
    JUMP,
    LASER,
    EXPLOSION,
    HURT,
    POWER_UP,
    LEAD,
    BASS,
    KICK,
    SNARE,
    HI_HAT;

    /** Takes the usual value, or any within the bounds. */
    private interface Cook {
        int pick(int usual, int least, int most);

        default Waveform among(Waveform... waveforms) {
            return waveforms[pick(0, 0, waveforms.length - 1)];
        }
    }

    public Sound usual() {
        return cooked((usual, least, most) -> usual);
    }

    public Sound surprise(RandomGenerator random) {
        return cooked((usual, least, most) -> random.nextInt(least, most + 1));
    }

    public Sound.Role role() {
        return switch (this) {
            case LEAD, BASS -> Sound.Role.INSTRUMENT;
            case KICK, SNARE, HI_HAT -> Sound.Role.PERCUSSION;
            default -> Sound.Role.EFFECT;
        };
    }

    public String label() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    private Sound cooked(Cook cook) {
        return switch (this) {
            case COIN -> coin(cook);
            case JUMP -> jump(cook);
            case LASER -> laser(cook);
            case EXPLOSION -> explosion(cook);
            case HURT -> hurt(cook);
            case POWER_UP -> powerUp(cook);
            case LEAD -> instrument(cook.among(Waveform.TONE, Waveform.LOW_TONE), 15, 0x98, cook);
            case BASS -> instrument(cook.among(Waveform.BUZZ, Waveform.BASS, Waveform.REED), 15, 0xC8, cook);
            case KICK -> kick(cook);
            case SNARE -> drum(new Tone(Waveform.NOISE, cook.pick(7, 4, 12), 11, cook.pick(7, 5, 12)), 0x1A);
            case HI_HAT -> drum(new Tone(Waveform.NOISE, cook.pick(0, 0, 2), 6, cook.pick(3, 2, 5)), 0x5A);
        };
    }

    private Sound coin(Cook cook) {
        int pitch = cook.pick(15, 11, 21);
        int leap = cook.pick(4, 3, 6);
        Tone tone = new Tone(Waveform.TONE, pitch, 10, cook.pick(20, 12, 28));
        return sound(tone, fading(tone, 5).withSweep(Optional.of(Sweep.to(pitch - leap, leap, cook.pick(4, 3, 6)))));
    }

    private Sound jump(Cook cook) {
        int pitch = cook.pick(24, 18, 31);
        Tone tone = new Tone(cook.among(Waveform.LOW_TONE, Waveform.TONE), pitch, 10, cook.pick(14, 10, 20));
        return sound(tone, fading(tone, 6).withSweep(Optional.of(Sweep.to(pitch - cook.pick(14, 8, 17), 1, 1))));
    }

    private Sound laser(Cook cook) {
        Waveform waveform = cook.among(Waveform.TONE, Waveform.LOW_TONE, Waveform.BUZZ, Waveform.REED);
        Tone tone = new Tone(waveform, cook.pick(4, 1, 8), 11, cook.pick(14, 8, 20));
        Sweep fall = Sweep.to(cook.pick(31, 16, 31), cook.pick(2, 1, 4), 1);
        return sound(tone, fading(tone, 3).withSweep(Optional.of(fall.repeating(cook.pick(0, 0, 1) == 1))));
    }

    private Sound explosion(Cook cook) {
        Tone tone = new Tone(Waveform.NOISE, cook.pick(14, 6, 24), 15, cook.pick(50, 25, 66));
        Sweep fall = Sweep.to(Tone.LOWEST_PITCH, 1, cook.pick(3, 1, 4));
        return sound(tone, fading(tone, 4).withSweep(Optional.of(fall)));
    }

    private Sound hurt(Cook cook) {
        Waveform waveform = cook.among(Waveform.REED, Waveform.BUZZ, Waveform.ENGINE, Waveform.LOW_REED);
        int pitch = cook.pick(4, 2, 9);
        Tone tone = new Tone(waveform, pitch, 13, cook.pick(16, 10, 22));
        return sound(
                tone,
                fading(tone, 4)
                        .withSweep(Optional.of(Sweep.to(pitch + cook.pick(8, 4, 14), 1, cook.pick(2, 1, 2))))
                        .withArpeggio(Optional.of(new Arpeggio(cook.pick(2, 1, 4), 16, Figure.DOWN))));
    }

    private Sound powerUp(Cook cook) {
        Waveform waveform = cook.among(Waveform.TONE, Waveform.LOW_TONE);
        Tone tone = new Tone(waveform, cook.pick(31, 24, 31), 9, cook.pick(36, 24, 48));
        Figure figure =
                List.of(Figure.UP_TWO_OCTAVES, Figure.UP, Figure.UP_AND_DOWN).get(cook.pick(0, 0, 2));
        return sound(
                tone,
                fading(tone, tone.frames() - 10)
                        .withSweep(Optional.of(Sweep.to(cook.pick(15, 10, 18), cook.pick(2, 2, 3), 4)))
                        .withArpeggio(Optional.of(new Arpeggio(cook.pick(5, 3, 7), 8, figure))));
    }

    private Sound instrument(Waveform waveform, int pitch, int colour, Cook cook) {
        Envelope pluck = Envelope.falling(cook.pick(4, 1, 8), 10 * cook.pick(6, 3, 9), 0, cook.pick(0, 0, 4));
        Shaping shaping = Shaping.NONE.withLoudness(Optional.of(pluck.holding(true)));
        return sound(new Tone(waveform, pitch, 8, 26), shaping).withInMusic(Sound.InMusic.USUAL.withColour(colour));
    }

    private Sound kick(Cook cook) {
        Tone tone = new Tone(Waveform.BASS, cook.pick(24, 18, 30), 14, cook.pick(5, 4, 8));
        Sound drum = drum(tone, 0x38);
        Bend drop = new Bend(-cook.pick(17, 10, 17), Envelope.falling(0, Envelope.FULL, 0, tone.frames()));
        return drum.withShaping(drum.shaping().withBend(Optional.of(drop)));
    }

    /** A drum is short, so it is heard over a note, which then goes on. */
    private Sound drum(Tone tone, int colour) {
        return sound(tone, fading(tone, 1))
                .withInMusic(Sound.InMusic.USUAL.withPriority(2).withColour(colour));
    }

    /** Loud for some frames, and then dying away to the end. */
    private static Shaping fading(Tone tone, int loudFrames) {
        return Shaping.NONE.withLoudness(
                Optional.of(Envelope.falling(0, Envelope.FULL, loudFrames, tone.frames() - loudFrames)));
    }

    private Sound sound(Tone tone, Shaping shaping) {
        return new Sound(Id.fresh(), label(), role(), tone, shaping, Sound.InMusic.USUAL);
    }
}
