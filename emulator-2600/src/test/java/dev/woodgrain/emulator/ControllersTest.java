package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.emulator.TestRom.Write;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

class ControllersTest {
    @ParameterizedTest
    @CsvSource({
        "JOYSTICK, P0_UP, 0xEF, 0x3F",
        "JOYSTICK, P0_RIGHT, 0x7F, 0x3F",
        "JOYSTICK, P1_DOWN, 0xFD, 0x3F",
        "JOYSTICK, PADDLE0_FIRE, 0xFF, 0x3F",
        "PADDLES, PADDLE0_FIRE, 0x7F, 0x3F",
        "PADDLES, PADDLE3_FIRE, 0xFB, 0x3F",
        "PADDLES, P0_LEFT, 0xFF, 0x3F",
        "JOYSTICK, RESET, 0xFF, 0x3E",
        "JOYSTICK, SELECT, 0xFF, 0x3D",
        "JOYSTICK, BLACK_AND_WHITE, 0xFF, 0x37",
        "KEYPAD, LEFT_DIFFICULTY_A, 0xFF, 0x7F",
        "JOYSTICK, RIGHT_DIFFICULTY_A, 0xFF, 0xBF"
    })
    void aControlMovesItsOwnPinIfItIsPluggedIn(Controller plugged, Control control, int swcha, int swchb)
            throws Exception {
        Console console = new TestRom()
                .copy(TestRom.SWCHA, 0x80)
                .copy(TestRom.SWCHB, 0x81)
                .frameOf(262)
                .console();
        console.setControls(Controls.AT_REST.with(control, true));
        console.plug(Port.LEFT, plugged);
        console.plug(Port.RIGHT, plugged);

        console.runFrame();

        assertThat(List.of(console.peek(0x80), console.peek(0x81))).containsExactly(swcha, swchb);
    }

    @ParameterizedTest
    @CsvSource({"0, 1", "100, 39", "500, 190"})
    void aPaddlePluggedInDuringPlayChargesInTheTimeItsResistanceSays(int kilohms, int lines) throws Exception {
        Console console = new TestRom()
                .bytes(0xA2, 0)
                .put(Write.VBLANK, 0x80)
                .strobe(Write.WSYNC)
                .put(Write.VBLANK, 0)
                // loop: inx; beq done; sta WSYNC; bit INPT0; bpl loop; done: stx $80
                .bytes(0xE8, 0xF0, 6, 0x85, 2, 0x24, TestRom.INPT0, 0x10, 0xF7, 0x86, 0x80)
                .vsync()
                .console();
        console.setControls(Controls.AT_REST.withPaddle(0, kilohms));
        console.runFrame();
        assertThat(console.peek(0x80)).as("with a joystick").isZero();

        console.plug(Port.LEFT, Controller.PADDLES);
        console.runFrame();

        assertThat(console.peek(0x80)).isEqualTo(lines);
    }

    @Test
    void aLatchedFireButtonStaysDownUntilTheLatchIsTurnedOff() throws Exception {
        Console console = new TestRom()
                .bytes(0xA5, 0x81)
                .strobe(Write.VBLANK)
                .copy(TestRom.INPT4, 0x80)
                .vsync()
                .console();
        console.poke(0x81, 0x40);
        console.setControls(Controls.AT_REST.with(Control.P0_FIRE, true));
        console.runFrame();
        console.setControls(Controls.AT_REST);

        console.runFrame();
        assertThat(console.peek(0x80) >> 7).isZero();

        console.poke(0x81, 0);
        console.runFrame();
        assertThat(console.peek(0x80) >> 7).isOne();
    }

    @ParameterizedTest
    @EnumSource(mode = EnumSource.Mode.MATCH_ALL, names = "P._KEY_.*")
    void scanningTheKeypadsFindsExactlyTheKeyThatIsPressed(Control key) throws Exception {
        TestRom rom = new TestRom().put(TestRom.SWACNT, 0xFF);
        for (int row = 0; row < 4; row++) {
            rom.put(TestRom.SWCHA, ~(0x11 << row) & 0xFF).lines(7);
            for (int port = 0; port < 2; port++) {
                int ram = 0x80 + 12 * port + 3 * row;
                rom.copy(TestRom.INPT0 + 2 * port, ram)
                        .copy(TestRom.INPT0 + 2 * port + 1, ram + 1)
                        .copy(TestRom.INPT4 + port, ram + 2);
            }
        }
        Console console = Console.of(
                rom.vsync().image(), Options.AUTOMATIC.withTv(Tv.NTSC).withControllers(Controller.KEYPAD));
        console.setControls(Controls.AT_REST.with(key, true));

        console.runFrame();

        List<String> names = List.of("1", "2", "3", "4", "5", "6", "7", "8", "9", "STAR", "0", "HASH");
        List<String> found = new ArrayList<>();
        for (int i = 0; i < 24; i++) {
            if (console.peek(0x80 + i) < 0x80) {
                found.add("P" + i / 12 + "_KEY_" + names.get(i % 12));
            }
        }
        assertThat(found).containsExactly(key.name());
    }
}
