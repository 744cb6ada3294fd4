package dev.woodgrain.emulator.vox;

import dev.woodgrain.emulator.controller.Joystick;
import dev.woodgrain.emulator.controller.Peripheral;
import dev.woodgrain.emulator.speech.SpeechChip;
import dev.woodgrain.emulator.state.Archive;
import java.util.function.IntConsumer;

/**
 * A speech chip and a memory on one plug. It listens beside the port's controller, and takes its place as soon as the
 * game sends a byte of speech or calls the memory, so nobody has to know beforehand which games use it.
 */
public final class AtariVox implements Peripheral {
    private static final int SPEECH_PIN = 0b0001;
    private static final int READY_PIN = 0b0010;
    private static final int DATA_PIN = 0b0100;
    private static final int CLOCK_PIN = 0b1000;

    /** A keypad's scan looks like speech, but pulls the ready pin low too, at least once in this many cycles. */
    private static final int KEYPAD_SCAN_CYCLES = 100_000;

    private final IntConsumer onReceived;
    private final SerialLine line;
    private final SpeechChip speech;
    private final Eeprom memory;

    private Peripheral controller = new Joystick();
    private boolean inUse;
    private long scanningUntil;

    /** The contents become the memory's own, and must not be changed afterwards. */
    public AtariVox(
            byte[] contents,
            int cyclesPerSecond,
            IntConsumer onReceived,
            IntConsumer onBegan,
            Eeprom.Witness onStored) {
        this.onReceived = onReceived;
        line = new SerialLine(cyclesPerSecond, this::receive);
        speech = new SpeechChip(onBegan);
        memory = new Eeprom(contents, cyclesPerSecond, onStored);
    }

    /** Sets what the port has in it until the game uses the AtariVox. */
    public AtariVox beside(Peripheral plugged) {
        controller = plugged;
        return this;
    }

    @Override
    public int pins(long cycle) {
        line.catchUp(cycle);
        if (!inUse) {
            return controller.pins(cycle);
        }
        return SPEECH_PIN | (speech.isReady() ? READY_PIN : 0) | (memory.pullsDataLow() ? 0 : DATA_PIN) | CLOCK_PIN;
    }

    @Override
    public void drive(int levels, long cycle) {
        controller.drive(levels, cycle);
        if ((levels & READY_PIN) == 0) {
            scanningUntil = cycle + KEYPAD_SCAN_CYCLES;
        } else if (cycle >= scanningUntil) {
            scanningUntil = 0;
        }
        line.set((levels & SPEECH_PIN) != 0, cycle);
        memory.drive((levels & CLOCK_PIN) != 0, (levels & DATA_PIN) != 0, cycle);
        inUse |= memory.pullsDataLow();
    }

    @Override
    public boolean groundsTrigger() {
        return !inUse && controller.groundsTrigger();
    }

    @Override
    public int ohms(int paddlePin) {
        return inUse ? OPEN : controller.ohms(paddlePin);
    }

    /** Adds the speech of a frame that has just ended to the console's own sound. */
    public void mixInto(short[] samples, int count, long cycle) {
        line.catchUp(cycle);
        speech.mixInto(samples, count);
    }

    /** The memory as it is now. The array never changes, and must not be changed. */
    public byte[] contents() {
        return memory.contents();
    }

    /** All but the {@link #contents}. */
    public void keepIn(Archive archive) {
        line.keepIn(archive);
        speech.keepIn(archive);
        memory.keepIn(archive);
        inUse = archive.keep(inUse);
        scanningUntil = archive.keep(scanningUntil);
    }

    private void receive(int value) {
        if (inUse || scanningUntil == 0) {
            // One low pulse may yet be a keypad's first row, and must not cost the game its keypad.
            boolean isOnePulse = value == 0 || (value | (value - 1)) == 0xFF;
            inUse |= !isOnePulse;
            speech.receive(value);
            onReceived.accept(value);
        }
    }
}
