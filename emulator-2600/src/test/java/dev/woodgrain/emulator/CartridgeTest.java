package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.Locale;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class CartridgeTest {
    private static final Options NTSC = Options.AUTOMATIC.withTv(Tv.NTSC);
    private static final int BANK = 4096;
    private static final int CALLFUNCTION = 0x105A;

    @ParameterizedTest
    @CsvSource({
        "1024, false, 2K",
        "2048, false, 2K",
        "2050, false, 2K",
        "4096, true, 4K",
        "4098, false, 4K",
        "8192, false, F8",
        "8194, false, F8",
        "8192, true, F8SC",
        "16384, false, F6",
        "16384, true, F6SC",
        "32768, false, F4",
        "32768, true, F4SC",
        "29696, false, DPC+"
    })
    void theKindIsToldFromTheImage(int size, boolean blankStarts, String label) throws Exception {
        byte[] image = new byte[size];
        new Random(size).nextBytes(image);
        for (int bank = 0; blankStarts && bank < size; bank += BANK) {
            Arrays.fill(image, bank, bank + 256, (byte) 0xFF);
        }

        assertThat(Console.of(image, NTSC).cartridge())
                .isEqualTo(CartridgeType.labelled(label).orElseThrow());
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 70, 1000, 3000, 4095, 6144, 12288, 32767, 65536})
    void anyOtherImageIsRefusedWithItsSizeAndTheKindsKnown(int size) {
        assertThatExceptionOfType(UnknownCartridgeException.class)
                .isThrownBy(() -> Console.of(new byte[size]))
                .withMessageContainingAll(String.format(Locale.ROOT, "%,d byte", size), "F8", "DPC+");
    }

    @ParameterizedTest
    @CsvSource({"scores.example, 0", "no address, 255"})
    void aGameThatNamesAServerFindsNoAnswerWaiting(String host, int length) throws Exception {
        byte[] image = new TestRom().copy(0x1FF3, 0x80).image();
        byte[] address = ("api\0" + host + "\0").getBytes(StandardCharsets.US_ASCII);
        System.arraycopy(address, 0, image, 0x800, address.length);
        image[0xFFA] = 0x00;
        image[0xFFB] = 0x18;
        image[0xFF3] = (byte) 0xFF;
        Console console = Console.of(image, NTSC);

        console.runFrame();

        assertThat(console.peek(0x80)).isEqualTo(length);
    }

    @Test
    void aSmallImageRepeatsThroughTheCartridgesAddresses() throws Exception {
        byte[] image = new byte[1024];
        image[5] = 42;
        Console console = Console.of(image, NTSC);

        assertThat(new int[] {console.peek(0xF005), console.peek(0xFC05), console.peek(0xF006)})
                .containsExactly(42, 42, 0);
    }

    @ParameterizedTest
    @CsvSource({"2, 0xFFF8, 1", "4, 0xFFF6, 0", "8, 0xFFF4, 0"})
    void eachHotspotBringsInItsBank(int banks, int firstHotspot, int startBank) throws Exception {
        TestRom rom = new TestRom().copy(0xF000, 0x80);
        for (int bank = 0; bank < banks; bank++) {
            rom.copy(firstHotspot + bank, 0xFF).copy(0xF000, 0x81 + bank);
        }
        byte[] code = rom.frameOf(262).image();
        byte[] image = new byte[banks * BANK];
        for (int bank = 0; bank < banks; bank++) {
            code[0] = (byte) (100 + bank);
            System.arraycopy(code, 0, image, bank * BANK, BANK);
        }
        Console console = Console.of(image, NTSC);

        console.runFrame();

        assertThat(console.peek(0x80)).isEqualTo(100 + startBank);
        for (int bank = 0; bank < banks; bank++) {
            assertThat(console.peek(0x81 + bank)).isEqualTo(100 + bank);
        }
    }

    @Test
    void theSuperchipIsWrittenAtOnePortAndReadAtTheOther() throws Exception {
        byte[] image = new TestRom()
                .put(0xF005, 77)
                .copy(0xF085, 0x80)
                .copy(0xF086, 0x81)
                .frameOf(262)
                .image();
        Console console = Console.of(image, NTSC.withCartridge(CartridgeType.F8SC));
        console.poke(0xF086, 78);

        console.runFrame();

        assertThat(new int[] {console.peek(0x80), console.peek(0x81)}).containsExactly(77, 78);
    }

    @Test
    void armCodeIsCountedInCyclesButTakesNoTime() throws Exception {
        // mov r0, #10; loop: sub r0, #1; bne loop; bx lr
        byte[] image = new TestRom().put(CALLFUNCTION, 255).frameOf(262).dpcPlusImage(0x200A, 0x3801, 0xD1FD, 0x4770);
        Console console = Console.of(image, NTSC);

        assertThat(console.runFrame().scanlines()).isEqualTo(262);
        assertThat(console.armCycles()).isEqualTo(1 + 10 + 9 * 3 + 1 + 3);
    }

    @ParameterizedTest
    @CsvSource({"0xE7FE, never returns", "0xDF00, met $DF00", "0x6000, cannot write to $00000000"})
    void armCodeThatGoesWrongStopsTheGame(int instruction, String cause) throws Exception {
        Console console =
                Console.of(new TestRom().put(CALLFUNCTION, 255).frameOf(262).dpcPlusImage(instruction), NTSC);
        Snapshot healthy = console.snapshot();
        console.runFrame();

        assertThat(console.fault()).get().asString().contains("$00000C08", cause);
        assertThat(console.runFrame().endedWithVsync()).isFalse();

        console.restore(healthy);
        assertThat(console.fault()).isEmpty();
    }
}
