package dev.woodgrain.ide.play;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Snapshot;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.emulator.vox.Eeprom;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.VoxMemoryFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VoxWatchTest {
    private static final int SLOT_0 = 0x3000;

    private final List<FileFault> faults = new ArrayList<>();
    private VoxMemoryFile memory;
    private VoxWatch watch;

    @BeforeEach
    void makeTheMemory(@TempDir Path folder) {
        memory = new VoxMemoryFile(folder.resolve("not yet there"));
        watch = new VoxWatch(memory, faults::add);
    }

    @Test
    void whatOnePlaySavesTheNextLoadsFromAFileOfRawBytes() throws Exception {
        play(switchOn(), 40);
        play(switchOn(), 40);

        byte[] expected = Eeprom.blank();
        expected[SLOT_0] = 1;
        expected[SLOT_0 + 1] = 77;
        assertThat(memory.path()).hasBinaryContent(expected);
    }

    @Test
    void goingBackInTimeNeverUndoesOrDamagesWhatIsSaved() throws Exception {
        Console console = switchOn();
        List<Snapshot> past = new ArrayList<>();
        for (int frame = 0; frame < 20; frame++) {
            past.add(console.snapshot());
            play(console, 1);
        }
        watch.flush();
        byte[] saved = Files.readAllBytes(memory.path());
        assertThat(saved[SLOT_0 + 1]).isEqualTo((byte) 77);

        for (Snapshot moment : past) {
            console.restore(moment);
            play(console, 1);
            watch.flush();
            assertThat(memory.path()).hasBinaryContent(saved);
        }
    }

    @Test
    void whatAnotherWindowSavedMeanwhileIsKept() throws Exception {
        Console console = switchOn();
        VoxMemoryFile other = new VoxMemoryFile(memory.path().getParent());
        other.store(Map.of(0x100, 5));
        other.flush();
        play(console, 40);

        assertThat(other.contents()[0x100]).isEqualTo((byte) 5);
        assertThat(other.contents()[SLOT_0 + 1]).isEqualTo((byte) 77);
    }

    @Test
    void aFileOfTheWrongSizeIsReportedOnceAndLeftAlone() throws Exception {
        Files.createDirectories(memory.path().getParent());
        Files.writeString(memory.path(), "my notes");
        play(switchOn(), 70);

        assertThat(faults)
                .singleElement()
                .satisfies(fault -> assertThat(fault.sentences()).contains("32,768", "has 8"));
        assertThat(memory.path()).hasContent("my notes");
    }

    /** A game that counts its plays in slot 0, and a little later saves 77 in slot 1. */
    private Console switchOn() throws UnknownCartridgeException {
        Sketch sketch = new Sketch();
        Variable plays = sketch.number("plays");
        sketch.atStart(
                block(VoxBlocks.LOAD, 0, plays),
                block(VoxBlocks.SAVE, math(plays, "+", 1), 0),
                waitFrames(5),
                block(VoxBlocks.SAVE, 77, 1));
        Console console =
                Console.of(Builder.build(sketch.project()).rom().orElseThrow(), Options.AUTOMATIC.withTv(Tv.NTSC));
        watch.attachTo(console, () -> true);
        return console;
    }

    private void play(Console console, int frames) {
        for (int frame = 0; frame < frames; frame++) {
            console.runFrame();
            watch.endFrame();
        }
    }
}
