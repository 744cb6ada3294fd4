package dev.woodgrain.emulator.sound;

/**
 * One period of each of the 16 waveforms that AUDC chooses. The chip makes them with a five-bit shift register, which
 * gates the clock of a four-bit one or of a divider.
 */
final class Waveforms {
    private static final boolean[] STEADY = {true};
    private static final boolean[] POLY4 = shiftRegister(4, 3);
    private static final boolean[] POLY5 = shiftRegister(5, 3);
    private static final boolean[] POLY9 = shiftRegister(9, 5);
    private static final boolean[] HALVES = {true, false};
    private static final boolean[] SIXTHS = {true, true, true, false, false, false};

    /** Open twice in the five-bit register's 31 steps, 13 and 18 steps apart. */
    private static final boolean[] TWICE_IN_31 = twiceIn31();

    private static final boolean[][] BY_CONTROL = {
        STEADY,
        POLY4,
        gated(POLY4, TWICE_IN_31, 465),
        gated(POLY4, POLY5, 465),
        HALVES,
        HALVES,
        gated(HALVES, TWICE_IN_31, 31),
        gated(HALVES, POLY5, 31),
        POLY9,
        POLY5,
        gated(HALVES, TWICE_IN_31, 31),
        STEADY,
        SIXTHS,
        SIXTHS,
        gated(SIXTHS, TWICE_IN_31, 93),
        gated(SIXTHS, POLY5, 93),
    };

    private Waveforms() {}

    static boolean[] of(int control) {
        return BY_CONTROL[control];
    }

    /** The output of a register that is fed the exclusive or of its last stage and one other. */
    private static boolean[] shiftRegister(int stages, int tap) {
        boolean[] output = new boolean[(1 << stages) - 1];
        for (int i = 0; i < output.length; i++) {
            output[i] = i < stages || output[i - stages] != output[i - tap];
        }
        return output;
    }

    private static boolean[] twiceIn31() {
        boolean[] gate = new boolean[31];
        gate[0] = true;
        gate[18] = true;
        return gate;
    }

    /** A waveform that moves on only at the steps where the gate is open. */
    private static boolean[] gated(boolean[] waveform, boolean[] gate, int period) {
        boolean[] output = new boolean[period];
        int position = -1;
        for (int i = 0; i < period; i++) {
            position += gate[i % gate.length] ? 1 : 0;
            output[i] = waveform[position % waveform.length];
        }
        return output;
    }
}
