package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.woodgrain.emulator.TestRom.Write;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SnapshotTest {
    private static final int FRAMES = 12;

    static IntStream seeds() {
        return IntStream.range(0, 40);
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void runningFromASnapshotGivesWhatRunningStraightThroughGave(int seed) throws Exception {
        Random random = new Random(seed);
        CartridgeType type = seed % 2 == 0 ? CartridgeType.DPC_PLUS : CartridgeType.F8SC;
        TestRom rom = touchingEverything(random);
        byte[] image = type == CartridgeType.DPC_PLUS ? rom.dpcPlusImage() : rom.image();
        Options options = Options.AUTOMATIC.withTv(Tv.NTSC).withCartridge(type);
        Console straight = Console.of(image, options);
        List<Snapshot> snapshots = new ArrayList<>();
        List<String> frames = new ArrayList<>();
        for (int frame = 0; frame < FRAMES; frame++) {
            snapshots.add(straight.snapshot());
            frames.add(play(straight, frame));
        }

        Console other = Console.of(image, options);
        for (int trial = 0; trial < 6; trial++) {
            int from = random.nextInt(FRAMES);
            other.restore(snapshots.get(from));
            for (int frame = from; frame < FRAMES; frame++) {
                assertThat(play(other, frame))
                        .as("frame %d, from %d", frame, from)
                        .isEqualTo(frames.get(frame));
            }
        }
    }

    @Test
    void aSnapshotOfAnotherGameIsRefused() throws Exception {
        Snapshot snapshot = new TestRom().frameOf(262).console().snapshot();
        Console other = new TestRom().frameOf(263).console();

        assertThatIllegalArgumentException().isThrownBy(() -> other.restore(snapshot));
    }

    /** Passes values among all the chips' registers, and ends its frames in mid-line with objects half drawn. */
    private static TestRom touchingEverything(Random random) {
        int[] readable = {0x00, 0x08, 0x280, 0x282, 0x1000, 0x1008, 0x1010, 0x1018, 0x1080, 0x80};
        int[] writable = {0x04, 0x0C, 0x14, 0x1C, 0x24, 0x280, 0x290, 0x1028, 0x1038, 0x1040, 0x1050, 0x1070, 0x1078};
        TestRom rom = new TestRom();
        for (int i = 0; i < 260; i++) {
            int source = readable[random.nextInt(readable.length)] + random.nextInt(8);
            int target = writable[random.nextInt(random.nextBoolean() ? 5 : writable.length)] + random.nextInt(8);
            // adc source; sta target; sta RAM
            rom.bytes(0x6D, source, source >> 8, 0x8D, target, target >> 8, 0x85, 0x80 + random.nextInt(128));
            switch (random.nextInt(20)) {
                case 0, 1, 2 -> rom.strobe(Write.WSYNC);
                case 3 -> rom.bytes(0x29, 0xC1).strobe(Write.VBLANK);
                case 4 -> rom.strobe(Write.HMOVE);
                default -> {}
            }
            if (i % 100 == 50) {
                rom.put(Write.VSYNC, 2).put(Write.VSYNC, 0).lines(random.nextInt(40));
            }
        }
        return rom;
    }

    /** Runs a frame, moving the controls before every third one only, and sums up all that can be seen of it. */
    private static String play(Console console, int number) {
        if (number % 3 == 0) {
            Random random = new Random(number * 7919L);
            Controls controls = Controls.AT_REST.withPaddle(random.nextInt(4), random.nextInt(200));
            for (Control control : Control.values()) {
                controls = controls.with(control, random.nextInt(4) == 0);
            }
            console.setControls(controls);
            console.plug(Port.values()[random.nextInt(2)], Controller.values()[random.nextInt(3)]);
        }
        Frame frame = console.runFrame();
        byte[] picture = new byte[Frame.WIDTH * frame.height()];
        frame.copyPicture(picture);
        short[] samples = new short[Frame.MAX_SAMPLES];
        int count = frame.copySamples(samples);
        return "picture " + Arrays.hashCode(picture) + ", " + count + " samples " + Arrays.hashCode(samples) + ", RAM "
                + IntStream.range(0x80, 0x100)
                        .map(console::peek)
                        .boxed()
                        .toList()
                        .hashCode() + ", cycle "
                + console.cycles() + ", frame " + console.frameNumber();
    }
}
