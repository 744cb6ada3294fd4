package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import com.sun.management.ThreadMXBean;
import dev.woodgrain.emulator.TestRom.Write;
import java.lang.management.ManagementFactory;
import java.util.List;
import java.util.Random;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ConsoleTest {
    private static final short[] SAMPLES = new short[Frame.MAX_SAMPLES];

    @ParameterizedTest
    @CsvSource({"NTSC, 228, 800", "PAL, 274, 960", "PAL60, 228, 800"})
    void aCorrectFrameHasItsStandardsPictureAndSound(Tv tv, int rows, int samples) throws Exception {
        byte[] rom = new TestRom()
                .put(Write.COLUBK, 0x47)
                .forever()
                .frameOf(tv.scanlines())
                .image();
        Console console = Console.of(rom, Options.AUTOMATIC.withTv(tv));
        console.runFrame();

        Frame frame = console.runFrame();

        assertThat(frame.scanlines()).isEqualTo(tv.scanlines());
        assertThat(frame.height()).isEqualTo(rows);
        assertThat(frame.colourAt(159, rows - 1)).isEqualTo(0x46);
        assertThat(frame.copySamples(SAMPLES)).isEqualTo(samples);
        assertThat(console.frameNumber()).isEqualTo(2);
    }

    /** The expected standards are Stella's guesses. */
    @ParameterizedTest
    @CsvSource({"200, NTSC", "262, NTSC", "286, NTSC", "288, PAL", "291, NTSC", "293, PAL", "312, PAL", "400, PAL"})
    void theStandardIsToldFromTheLengthOfTheFrames(int scanlines, Tv tv) throws Exception {
        assertThat(Console.of(new TestRom().frameOf(scanlines).image()).tv()).isEqualTo(tv);
    }

    @Test
    void aFrameThatOverrunsReportsItsTrueLength() throws Exception {
        Console console = new TestRom().frameOf(517).console();
        console.runFrame();

        Frame frame = console.runFrame();

        assertThat(frame.scanlines()).isEqualTo(517);
        assertThat(frame.endedWithVsync()).isTrue();
    }

    @Test
    void aGameWithNoVsyncStillShowsAtTheUsualRate() throws Exception {
        Console console = new TestRom().put(Write.COLUBK, 0x86).forever().console();
        console.runFrame();

        Frame frame = console.runFrame();

        assertThat(frame.endedWithVsync()).isFalse();
        assertThat(frame.scanlines()).isEqualTo(262);
        assertThat(frame.colourAt(80, 100)).isEqualTo(0x86);
        assertThat(console.frameNumber()).isZero();
        assertThat(console.fault()).isEmpty();
    }

    @Test
    void aJamIsReportedWithItsAddress() throws Exception {
        Console console = new TestRom().sleep(4).bytes(0x02).console();

        assertThat(console.runFrame().endedWithVsync()).isFalse();
        assertThat(console.fault()).get().asString().startsWith("The game stopped at $F102");
    }

    @Test
    void anyBytesAtAllRunWithoutThrowing() throws Exception {
        Random random = new Random(1);
        for (int i = 0; i < 300; i++) {
            byte[] image = new byte[32 * 1024];
            // Small values, and no jams, make for long runs among the registers.
            for (int at = 0; at < image.length; at++) {
                int value = random.nextInt(random.nextBoolean() ? 0x30 : 0x100);
                image[at] = (byte) (value % 16 == 2 ? 0x85 : value);
            }
            CartridgeType type = CartridgeType.values()[i % CartridgeType.values().length];
            Console console = Console.of(
                    image, Options.AUTOMATIC.withTv(Tv.values()[i % 2]).withCartridge(type));
            for (int frame = 0; frame < 4; frame++) {
                assertThat(console.runFrame().scanlines()).isNotNegative();
            }
        }
    }

    @Test
    void aCopiedFrameStaysAsItWas() throws Exception {
        Console console = new TestRom()
                .bytes(0xA5, 0x80)
                .strobe(Write.COLUBK)
                .frameOf(262)
                .console();
        console.poke(0x80, 0x1E);
        Frame copy = console.runFrame().copy();
        console.poke(0x80, 0x46);

        assertThat(console.runFrame().colourAt(0, 0)).isEqualTo(0x46);
        assertThat(copy.colourAt(0, 0)).isEqualTo(0x1E);
    }

    @Test
    void onlyMemoryCanBePeekedAndOnlyRamPoked() throws Exception {
        Console console = new TestRom().put(0x81, 7).frameOf(262).console();
        console.runFrame();

        assertThat(List.of(console.peek(0x81), console.peek(0x181), console.peek(0xF100)))
                .containsExactly(7, 7, 0xA9);
        assertThatIllegalArgumentException().isThrownBy(() -> console.peek(TestRom.INTIM));
        assertThatIllegalArgumentException().isThrownBy(() -> console.poke(0xF100, 0));
    }

    @Test
    void theTimerPassesZeroThenCountsEveryCycleUntilItIsRead() throws Exception {
        Console console = new TestRom()
                .put(TestRom.TIM8T, 2)
                .copy(TestRom.INTIM, 0x80) // 4 cycles after the write
                .copy(TestRom.INTIM, 0x81) // 11
                .copy(TestRom.TIMINT, 0x82) // 18
                .copy(TestRom.INTIM, 0x83) // 25
                .copy(TestRom.TIMINT, 0x84)
                .copy(TestRom.INTIM, 0x85) // 39
                .frameOf(262)
                .console();
        console.runFrame();

        assertThat(IntStream.rangeClosed(0x80, 0x85).map(console::peek)).containsExactly(1, 0, 0x80, 0xF7, 0, 0xF6);
    }

    @Test
    void runningAFrameAllocatesNothing() throws Exception {
        ThreadMXBean threads = (ThreadMXBean) ManagementFactory.getThreadMXBean();
        for (byte[] rom : List.of(RandomPrograms.tiaWrites(1), RandomPrograms.thumbCode(1))) {
            Console console = Console.of(rom);
            console.runFrame();
            int frames = 200;
            long before = threads.getCurrentThreadAllocatedBytes();

            for (int i = 0; i < frames; i++) {
                console.setControls(Controls.AT_REST);
                console.runFrame();
            }

            // The smallest object is 16 bytes; this leaves room for what the JVM does once.
            assertThat((threads.getCurrentThreadAllocatedBytes() - before) / frames)
                    .isLessThan(16);
        }
    }

    @Test
    void thePalettesHaveTheHuesThatProgrammersKnow() {
        assertThat(List.of(Tv.NTSC.rgb(0x00), Tv.PAL.rgb(0x10))).containsOnly(0);
        assertThat(strongestChannels(Tv.NTSC, 0x44, 0xC4, 0x84)).isEqualTo("rgb");
        assertThat(strongestChannels(Tv.PAL, 0x64, 0x54, 0xD4)).isEqualTo("rgb");
        assertThat(IntStream.range(0, 256).map(Tv.NTSC::rgb).distinct()).hasSize(128);
        assertThat(IntStream.range(0, 256).map(Tv.PAL60::rgb).distinct()).hasSize(104);
    }

    private static String strongestChannels(Tv tv, int... colours) {
        StringBuilder names = new StringBuilder();
        for (int colour : colours) {
            int red = tv.rgb(colour) >> 16;
            int green = tv.rgb(colour) >> 8 & 0xFF;
            int blue = tv.rgb(colour) & 0xFF;
            names.append(red > Math.max(green, blue) ? 'r' : green > blue ? 'g' : 'b');
        }
        return names.toString();
    }
}
