package dev.woodgrain.blocks.project;

/**
 * A sound before anything shapes it.
 *
 * @param pitch the AUDF register: 0 is the highest
 * @param frames how long it lasts, in television frames
 */
public record Tone(Waveform waveform, int pitch, int volume, int frames) {
    public static final int LOWEST_PITCH = 31;
    public static final int LOUDEST = 15;
    public static final int LONGEST = 255;

    public Tone withWaveform(Waveform changed) {
        return new Tone(changed, pitch, volume, frames);
    }

    public Tone withPitch(int changed) {
        return new Tone(waveform, changed, volume, frames);
    }

    public Tone withVolume(int changed) {
        return new Tone(waveform, pitch, changed, frames);
    }

    public Tone withFrames(int changed) {
        return new Tone(waveform, pitch, volume, changed);
    }
}
