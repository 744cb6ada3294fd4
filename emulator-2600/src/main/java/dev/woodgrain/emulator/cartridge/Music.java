package dev.woodgrain.emulator.cartridge;

import dev.woodgrain.emulator.state.Archive;

/** DPC+'s three voices. Each runs through a 32-byte waveform, and the game copies their sum to a volume register. */
final class Music {
    private static final int VOICES = 3;
    private static final int WAVEFORM_BITS = 5;

    // The voices step 20,000 times a second; the processor runs at a third of the crystal's rate.
    private static final long STEPS = 3 * 20_000;

    private final byte[] ram;
    private final int crystalHertz;
    private final int[] waveforms = new int[VOICES];
    private final int[] frequencies = new int[VOICES];
    private final int[] phases = new int[VOICES];
    private long stepsTaken;

    Music(byte[] ram, int crystalHertz) {
        this.crystalHertz = crystalHertz;
        this.ram = ram;
    }

    void writeWaveform(int voice, int value) {
        waveforms[voice] = value & 0x7F;
    }

    void writeNote(int voice, int note) {
        frequencies[voice] = 0;
        for (int i = 0; i < Integer.BYTES; i++) {
            frequencies[voice] |= (ram[DpcPlus.NOTES + Integer.BYTES * note + i] & 0xFF) << (8 * i);
        }
    }

    int amplitude(long cycle) {
        int steps = (int) (cycle * STEPS / crystalHertz - stepsTaken);
        stepsTaken += steps;
        int sum = 0;
        for (int voice = 0; voice < VOICES; voice++) {
            phases[voice] += frequencies[voice] * steps;
            int sample = phases[voice] >>> (Integer.SIZE - WAVEFORM_BITS);
            sum += ram[DpcPlus.DISPLAY + (waveforms[voice] << WAVEFORM_BITS) + sample];
        }
        return sum & 0xFF;
    }

    void keepIn(Archive archive) {
        archive.keepAll(waveforms);
        archive.keepAll(frequencies);
        archive.keepAll(phases);
        stepsTaken = archive.keep(stepsTaken);
    }
}
