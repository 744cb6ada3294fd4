package dev.woodgrain.recording;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatExceptionOfType;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class InputScriptTest {
    @Test
    void aLineReplacesItsDevicesStateFromItsFrameOn() throws ScriptException {
        InputScript script = InputScript.parse("""
                45 p0 up
                30 p0 right down  # in any order
                40 reset
                45 p0 fire
                50 reset off
                50 difficulty1 a
                """, Controller.JOYSTICK);

        assertThat(script.during(29)).isEqualTo(Controls.AT_REST);
        assertThat(script.during(44)).isEqualTo(holding(Control.P0_RIGHT, Control.P0_DOWN, Control.RESET));
        assertThat(script.during(45)).isEqualTo(holding(Control.P0_FIRE, Control.RESET));
        assertThat(script.during(999)).isEqualTo(holding(Control.P0_FIRE, Control.RIGHT_DIFFICULTY_A));
    }

    @Test
    void aScriptAsEditorsSaveItReadsLikeACleanOne() throws ScriptException {
        InputScript script =
                InputScript.parse("\uFEFF007\tPaddle2\u00A0250  FIRE # é\r\n\r\n8 bw\r", Controller.PADDLES);

        assertThat(script.during(8))
                .isEqualTo(
                        holding(Control.PADDLE2_FIRE, Control.BLACK_AND_WHITE).withPaddle(2, 250));
    }

    @ParameterizedTest
    @CsvSource({
        "JOYSTICK, p0 fire, a frame number", "JOYSTICK, 5, a frame number", "JOYSTICK, -5 p0 up, a frame number",
        "JOYSTICK, 5 p2 up, no device \"p2\"", "JOYSTICK, 5 p0 none up, takes none",
                "PADDLES, 5 p0 up, --controller joystick",
        "KEYPAD, 5 paddle0 1, --controller paddles", "PADDLES, 5 paddle0, 0 to 1000",
                "PADDLES, 5 paddle0 1001, 0 to 1000",
        "PADDLES, 5 paddle0 1 up, only fire", "JOYSTICK, 5 select a, on or off", "JOYSTICK, 5 difficulty0, a or b"
    })
    void aLineThatMakesNoSenseIsRefusedByNumber(Controller plugged, String line, String advice) {
        assertThatExceptionOfType(ScriptException.class)
                .isThrownBy(() -> InputScript.parse("# first\n" + line + "\n0 nonsense", plugged))
                .withMessageContaining(advice)
                .satisfies(fault -> assertThat(fault.line()).isEqualTo(2));
    }

    private static Controls holding(Control... held) {
        Controls controls = Controls.AT_REST;
        for (Control control : held) {
            controls = controls.with(control, true);
        }
        return controls;
    }
}
