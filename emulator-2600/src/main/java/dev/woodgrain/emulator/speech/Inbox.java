package dev.woodgrain.emulator.speech;

import dev.woodgrain.emulator.state.Archive;

/**
 * The 64 bytes that wait to be spoken. A backslash and a 0 put the chip into its register mode, in which nothing gets
 * this far until an X. Of that mode's commands only R, which empties the buffer, is carried out.
 */
final class Inbox {
    private static final int CAPACITY = 64;

    private final byte[] bytes = new byte[CAPACITY];
    private int first;
    private int count;
    private boolean valueIsDue;
    private boolean afterBackslash;
    private boolean inRegisterMode;

    void receive(int value) {
        if (inRegisterMode) {
            count = value == 'R' ? 0 : count;
            inRegisterMode = value != 'X';
            return;
        }
        inRegisterMode = afterBackslash && value == '0';
        afterBackslash = value == '\\' && !valueIsDue;
        valueIsDue = !valueIsDue && SpeechChip.takesValue(value);
        if (!inRegisterMode && !afterBackslash && count < CAPACITY) {
            bytes[(first + count++) % CAPACITY] = (byte) value;
        }
    }

    int count() {
        return count;
    }

    /** Whether a code is there, with its value if it takes one. */
    boolean hasCommand() {
        return count > 1 || (count == 1 && !SpeechChip.takesValue(bytes[first] & 0xFF));
    }

    int take() {
        int value = bytes[first] & 0xFF;
        first = (first + 1) % CAPACITY;
        count--;
        return value;
    }

    void keepIn(Archive archive) {
        archive.keepAll(bytes);
        first = archive.keep(first);
        count = archive.keep(count);
        valueIsDue = archive.keep(valueIsDue);
        afterBackslash = archive.keep(afterBackslash);
        inRegisterMode = archive.keep(inRegisterMode);
    }
}
