package dev.woodgrain.emulator.sound;

import dev.woodgrain.emulator.state.Archive;

/** One voice: a divider, which steps through a waveform, which switches a volume on and off. */
final class Channel {
    private static final int DIVIDER_MASK = 0x1F;

    private int control;
    private int divisor;
    private int volume;
    private boolean[] waveform = Waveforms.of(0);
    private int divider;
    private int position;

    void writeAudc(int value) {
        control = value & 0x0F;
        waveform = Waveforms.of(control);
        position %= waveform.length;
    }

    void writeAudf(int value) {
        divisor = value & DIVIDER_MASK;
    }

    void writeAudv(int value) {
        volume = value & 0x0F;
    }

    /** AUDC, AUDF or AUDV, counted from 0. */
    int register(int index) {
        return index == 0 ? control : index == 1 ? divisor : volume;
    }

    /** Moves on by half a scanline, and returns the output, 0 to 15. */
    int tick() {
        // The divider is compared for equality, so one that is already past a new AUDF goes the long way round.
        if (divider == divisor) {
            divider = 0;
            position = position + 1 == waveform.length ? 0 : position + 1;
        } else {
            divider = (divider + 1) & DIVIDER_MASK;
        }
        return waveform[position] ? volume : 0;
    }

    void keepIn(Archive archive) {
        writeAudc(archive.keep(control));
        divisor = archive.keep(divisor);
        volume = archive.keep(volume);
        divider = archive.keep(divider);
        position = archive.keep(position);
    }
}
