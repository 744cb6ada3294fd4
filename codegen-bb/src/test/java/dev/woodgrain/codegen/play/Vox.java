package dev.woodgrain.codegen.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.speech.Phonemes;
import dev.woodgrain.emulator.AtariVoxListener;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.vox.Eeprom;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/** An AtariVox for a play-through. Stock's build gets one too, and must send it the same bytes in the same frames. */
public final class Vox {
    private static final int LONGEST_SPEECH = 30_000;

    /** Longer than the AtariVox is ever unready, at its usual speed. */
    private static final int QUIET_FRAMES = 80;

    private record Sent(long frame, int value) {}

    private static final class Log implements AtariVoxListener {
        private final List<Sent> sent = new ArrayList<>();
        private final Map<Integer, Integer> stored = new TreeMap<>();
        private final Console console;

        Log(Console console) {
            this.console = console;
        }

        @Override
        public void received(int value) {
            sent.add(new Sent(console.frameNumber(), value));
        }

        @Override
        public void stored(int address, int value) {
            stored.put(address, value);
        }
    }

    private final byte[] memory = Eeprom.blank();
    private final List<Log> logs = new ArrayList<>();

    public Vox holding(int address, int value) {
        memory[address] = (byte) value;
        return this;
    }

    /** Switches the console on, and plays the first frame. */
    public Playthrough play(Sketch sketch) {
        return Playthrough.of(sketch.project(), Controller.JOYSTICK, this::attachTo);
    }

    public void attachTo(Console console) {
        logs.add(new Log(console));
        console.attachAtariVox(memory, logs.get(logs.size() - 1));
    }

    /** Plays until nothing more is sent, and returns all the bytes so far. */
    public List<Integer> hearOut(Playthrough game) {
        for (int before = -1, frames = 0; before < bytes().size(); frames += QUIET_FRAMES) {
            assertThat(frames).as("frames of speech").isLessThan(LONGEST_SPEECH);
            before = bytes().size();
            game.play(QUIET_FRAMES);
        }
        return bytes();
    }

    public List<Integer> bytes() {
        return ours().sent.stream().map(Sent::value).toList();
    }

    /** The bytes so far, by their names. */
    public String phonemes() {
        return Phonemes.write(bytes());
    }

    /** The frame in which each byte arrived. */
    public List<Long> frames() {
        return ours().sent.stream().map(Sent::frame).toList();
    }

    /** What the game has saved, by address. */
    public Map<Integer, Integer> stored() {
        return ours().stored;
    }

    private Log ours() {
        for (Log other : logs) {
            assertThat(other.sent).as("what stock's build said").isEqualTo(logs.get(0).sent);
            assertThat(other.stored).as("what stock's build saved").isEqualTo(logs.get(0).stored);
        }
        return logs.get(0);
    }
}
