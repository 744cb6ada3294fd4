package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.woodgrain.emulator.vox.Eeprom;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class AtariVoxTest implements AtariVoxListener {
    private static final int READY = 0b0010;
    private static final int DATA = 0b0100;
    private static final int CLOCK = 0b1000;
    private static final int EH = 131;

    private final List<Integer> received = new ArrayList<>();
    private final Map<Integer, Integer> stored = new TreeMap<>();
    private final byte[] memory = Eeprom.blank();
    private final TestRom rom = new TestRom();

    @Override
    public void received(int value) {
        received.add(value);
    }

    @Override
    public void stored(int address, int value) {
        stored.put(address, value);
    }

    @ParameterizedTest
    @CsvSource({"60, true", "62, true", "65, true", "54, false", "70, false"})
    void bytesArriveWholeOnlyAtNearlyTheRightSpeed(int cyclesABit, boolean whole) throws Exception {
        List<Integer> sent = List.of(0x00, 0xFF, 0x55, 0xB7);
        sent.forEach(value -> send(value, cyclesABit));
        play();
        assertThat(received.equals(sent)).as("%s is what was sent", received).isEqualTo(whole);
    }

    @Test
    void readyFallsWhenMoreThan32BytesWait() throws Exception {
        rom.forever().copy(TestRom.SWCHA, 0x80);
        send(EH, 62);
        rom.frameOf(250);
        Console console = attached();
        while (received.size() < 100 && (received.isEmpty() || (console.peek(0x80) & READY) != 0)) {
            console.runFrame();
        }
        // Each vowel lasts a little over seven frames, so about five have gone by then.
        assertThat(received).hasSizeBetween(38, 40);
    }

    @Test
    void theJoystickWorksUntilTheGameSpeaks() throws Exception {
        rom.copy(TestRom.SWCHA, 0x80);
        send(EH, 62);
        rom.copy(TestRom.SWCHA, 0x81).forever().frameOf(262);
        Console console = attached();
        console.setControls(Controls.AT_REST.with(Control.P1_LEFT, true));
        console.runFrame();
        assertThat(List.of(console.peek(0x80), console.peek(0x81))).containsExactly(0xFB, 0xFF);
    }

    @ParameterizedTest
    @CsvSource({"14, 13, 11, 7", "7, 11, 13, 14"})
    void aKeypadScanIsNotTakenForSpeech(int first, int second, int third, int fourth) throws Exception {
        rom.put(TestRom.SWCHA, 0xFF).put(TestRom.SWACNT, 0x0F).forever();
        IntStream.of(first, second, third, fourth, 0xF)
                .forEach(rows -> rom.put(TestRom.SWCHA, rows).sleep(480));
        rom.frameOf(220);
        Console console = attached();
        IntStream.range(0, 10).forEach(frame -> console.runFrame());
        assertThat(received).isEmpty();
    }

    @Test
    void aKeypadStaysInThePortThoughOnlyItsFirstRowIsLookedAt() throws Exception {
        rom.put(TestRom.SWCHA, 0xFE)
                .put(TestRom.SWACNT, 0x0F)
                .sleep(480)
                .put(TestRom.SWACNT, 0)
                .lines(9);
        rom.put(TestRom.SWACNT, 0x0F).copy(TestRom.INPT4 + 1, 0x80).forever().frameOf(262);
        Console console = attached();
        console.plug(Port.RIGHT, Controller.KEYPAD);
        console.setControls(Controls.AT_REST.with(Control.P1_KEY_3, true));
        console.runFrame();
        assertThat(console.peek(0x80)).as("the key's column").isLessThan(0x80);
    }

    @Test
    void aWriteWrapsWithinItsPage() throws Exception {
        start().write(0xA0, 0x30, 0x3F, 11, 22).stop();
        play();
        assertThat(stored).containsExactly(Map.entry(0x3000, 22), Map.entry(0x303F, 11));
    }

    @Test
    void aWriteWithNoStopStoresNothing() throws Exception {
        start().write(0xA0, 0x30, 0x00, 11).start().stop();
        play();
        assertThat(stored).isEmpty();
    }

    @Test
    void readsRunOnFromTheAddressAndWrapAtTheEnd() throws Exception {
        memory[0x7FFF] = (byte) 0xC5;
        memory[0] = 0x3A;
        start().write(0xA0, 0x7F, 0xFF)
                .start()
                .write(0xA1)
                .read(0x90, true)
                .read(0x98, false)
                .stop();
        Console console = play();
        assertThat(List.of(byteAt(console, 0x90), byteAt(console, 0x98))).containsExactly(0xC5, 0x3A);
    }

    @ParameterizedTest
    @CsvSource({"160, 70, false", "160, 80, true", "162, 80, false"})
    void theMemoryAnswersToItsOwnNameOnceItHasWrittenFor5Milliseconds(int command, int lines, boolean answers)
            throws Exception {
        start().write(0xA0, 0, 0, 1).stop();
        rom.lines(lines);
        start().write(command);
        assertThat((play().peek(0x80) & DATA) == 0).isEqualTo(answers);
    }

    @Test
    void aSnapshotHoldsTheSpeechAndTheMemoryAndRestoringOneStoresNothing() throws Exception {
        IntStream.of(183, 131, 145, 164).forEach(code -> send(code, 62));
        start().write(0xA0, 0x30, 0x00).start().write(0xA1);
        // Each frame ends in the middle of something.
        rom.vsync();
        read(0x90, false).stop().start().write(0xA0, 0x30, 0x00, 42);
        rom.vsync();
        stop();
        rom.forever().frameOf(262);
        Console straight = attached();
        straight.runFrame();
        Snapshot early = straight.snapshot();
        List<Integer> sound = soundOf(straight);
        assertThat(sound.stream().distinct()).as("different frames of sound").hasSizeGreaterThan(20);

        stored.clear();
        straight.restore(early);
        assertThat(stored).isEmpty();
        Console bare = rom.console();
        bare.restore(early);
        for (Console console : List.of(straight, bare)) {
            assertThat(soundOf(console)).isEqualTo(sound);
            assertThat(byteAt(console, 0x90)).isEqualTo(Eeprom.BLANK);
        }
        assertThat(stored).containsExactly(Map.entry(0x3000, 42));
    }

    @Test
    void aMemoryOfTheWrongSizeIsRefused() throws Exception {
        Console console = rom.console();
        assertThatIllegalArgumentException().isThrownBy(() -> console.attachAtariVox(new byte[256], this));
    }

    private static List<Integer> soundOf(Console console) {
        short[] samples = new short[Frame.MAX_SAMPLES];
        return IntStream.range(0, 40)
                .mapToObj(frame -> Arrays.hashCode(
                        Arrays.copyOf(samples, console.runFrame().copySamples(samples))))
                .toList();
    }

    /** A pin is pulled low by making it an output. */
    private void send(int value, int cyclesABit) {
        int bits = 1 << 9 | value << 1;
        IntStream.range(0, 10)
                .forEach(bit -> rom.put(TestRom.SWACNT, ~bits >> bit & 1).sleep(cyclesABit - 6));
    }

    private AtariVoxTest start() {
        clock(true);
        rom.put(TestRom.SWACNT, CLOCK | DATA);
        return this;
    }

    private AtariVoxTest stop() {
        clock(false);
        rom.put(TestRom.SWACNT, CLOCK);
        return this;
    }

    /** Leaves the port as it was at the last acknowledge in $80. */
    private AtariVoxTest write(int... values) {
        for (int value : values) {
            IntStream.range(0, 8).forEach(bit -> clock((value << bit & 0x80) != 0));
            clock(true);
            rom.copy(TestRom.SWCHA, 0x80);
        }
        return this;
    }

    /** Leaves the port as it was at each bit in eight bytes of RAM. */
    private AtariVoxTest read(int ram, boolean acknowledge) {
        for (int bit = 0; bit < 8; bit++) {
            clock(true);
            rom.copy(TestRom.SWCHA, ram + bit);
        }
        clock(!acknowledge);
        return this;
    }

    private void clock(boolean dataHigh) {
        rom.put(TestRom.SWCHA, 0)
                .put(TestRom.SWACNT, dataHigh ? CLOCK : CLOCK | DATA)
                .put(TestRom.SWCHA, CLOCK);
    }

    private static int byteAt(Console console, int ram) {
        return IntStream.range(ram, ram + 8).reduce(0, (bits, at) -> bits << 1 | (console.peek(at) & DATA) / DATA);
    }

    private Console attached() throws UnknownCartridgeException {
        Console console = rom.console();
        console.attachAtariVox(memory, this);
        return console;
    }

    private Console play() throws UnknownCartridgeException {
        rom.forever().frameOf(262);
        Console console = attached();
        console.runFrame();
        return console;
    }
}
