package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.AtariVoxListener;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.vox.Eeprom;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.VoxMemoryFile;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** Follows the AtariVox of one game after another: it keeps what they save, and notes what they say. */
public final class VoxWatch implements AtariVoxListener {
    /** Some games save all the time, and a disk is slow. */
    private static final int FRAMES_BETWEEN_WRITES = 30;

    /** Longer than any pause within a sentence. */
    private static final int FRAMES_BETWEEN_UTTERANCES = 55;

    /** More than a caption has room for. */
    private static final int MOST_SOUNDS = 120;

    private final VoxMemoryFile memory;
    private final Consumer<FileFault> onFault;
    private final Map<Integer, Integer> storedInFrame = new HashMap<>();
    private List<Integer> utterance = List.of();
    private int silentFrames;
    private long frames;
    private String lastFault = "";
    private BooleanSupplier isLive = () -> true;

    /** Trouble with the file is told once, on the emulator's thread, and the game plays on. */
    public VoxWatch(VoxMemoryFile memory, Consumer<FileFault> onFault) {
        this.memory = memory;
        this.onFault = onFault;
    }

    @Override
    public void began(int code) {
        if (!isLive.getAsBoolean()) {
            return;
        }
        int kept = silentFrames > FRAMES_BETWEEN_UTTERANCES ? 0 : Math.min(utterance.size(), MOST_SOUNDS);
        utterance = Stream.concat(utterance.stream().skip(utterance.size() - kept), Stream.of(code))
                .toList();
        silentFrames = 0;
    }

    @Override
    public void stored(int address, int value) {
        if (isLive.getAsBoolean()) {
            storedInFrame.put(address, value);
        }
    }

    /** Only frames that are played for the first time are live. No note is taken of any other. */
    void attachTo(Console console, BooleanSupplier live) {
        isLive = live;
        utterance = List.of();
        try {
            console.attachAtariVox(memory.contents(), this);
        } catch (FileFault fault) {
            tell(fault);
            console.attachAtariVox(Eeprom.blank(), this);
        }
    }

    void endFrame() {
        silentFrames++;
        if (!storedInFrame.isEmpty()) {
            memory.store(storedInFrame);
            storedInFrame.clear();
        }
        if (++frames % FRAMES_BETWEEN_WRITES == 0) {
            flush();
        }
    }

    void flush() {
        try {
            memory.flush();
        } catch (FileFault fault) {
            tell(fault);
        }
    }

    /** The codes of the sounds and pauses since the last long silence. */
    List<Integer> utterance() {
        return utterance;
    }

    private synchronized void tell(FileFault fault) {
        if (!fault.getMessage().equals(lastFault)) {
            lastFault = fault.getMessage();
            onFault.accept(fault);
        }
    }
}
