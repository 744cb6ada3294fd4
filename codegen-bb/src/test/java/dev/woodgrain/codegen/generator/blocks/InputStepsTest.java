package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks.Joystick;
import dev.woodgrain.blocks.catalogue.InputBlocks.Moment;
import dev.woodgrain.blocks.catalogue.InputBlocks.Paddle;
import dev.woodgrain.blocks.catalogue.InputBlocks.Press;
import dev.woodgrain.blocks.catalogue.InputBlocks.Push;
import dev.woodgrain.blocks.catalogue.InputBlocks.Switch;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class InputStepsTest {
    private final Rig rig;
    private final Sketch sketch;
    private final Variable count;

    InputStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        count = sketch.number("count");
    }

    @ParameterizedTest
    @EnumSource
    void aPushIsTrueWhileAllItsContactsAreClosed(Push push) {
        Variable other = sketch.flag("other");
        sketch.everyFrame(set(other, block(InputBlocks.PUSHED, Joystick.JOYSTICK_0, push)));
        Playthrough game = counting(block(InputBlocks.PUSHED, Joystick.JOYSTICK_1, push));

        for (String contact : push.name().split("_")) {
            assertThat(game.play(1).variable("count")).isZero();
            game.hold(Control.valueOf("P1_" + contact), true);
        }

        assertThat(game.play(3).variable("count")).isEqualTo(3);
        assertThat(game.variable("other")).isZero();
    }

    @ParameterizedTest
    @CsvSource({"TAPPED, 3", "RELEASED, 3", "HELD, 11", "DOUBLE_TAPPED, 1"})
    void twoTapsAndALongPressAreToldApart(Press press, int frames) {
        Block pattern = press == Press.HELD || press == Press.DOUBLE_TAPPED
                ? block(InputBlocks.FIRE_PATTERN, Joystick.JOYSTICK_0, press, 20)
                : block(InputBlocks.FIRE_PATTERN, Joystick.JOYSTICK_0, press);
        Playthrough game = counting(pattern);

        game.press(Control.P0_FIRE, 2)
                .play(2)
                .press(Control.P0_FIRE, 2)
                .play(40)
                .press(Control.P0_FIRE, 30)
                .play(5);

        assertThat(game.variable("count")).isEqualTo(frames);
    }

    @Test
    void theDirectionCountsClockwiseFromUp() {
        Playthrough game =
                sketch.everyFrame(set(count, block(InputBlocks.DIRECTION))).play();
        assertThat(game.variable("count")).isEqualTo(255);

        for (MotionBlocks.Direction direction : MotionBlocks.Direction.values()) {
            for (String contact : List.of("UP", "DOWN", "LEFT", "RIGHT")) {
                game.hold(Control.valueOf("P0_" + contact), direction.name().contains(contact));
            }
            assertThat(game.play(1).variable("count")).isEqualTo(direction.eighths());
        }
    }

    @Test
    void fourPaddlesAreReadEachByItself() {
        assumeFalse(rig.isDpcPlus());
        for (Paddle paddle : Paddle.values()) {
            sketch.everyFrame(set(sketch.number(paddle.label()), block(InputBlocks.PADDLE_POSITION, paddle)));
        }
        Playthrough game = Playthrough.of(sketch.project(), Controller.PADDLES);

        game.turnPaddle(0, 1000)
                .turnPaddle(1, 400)
                .turnPaddle(2, 250)
                .turnPaddle(3, 0)
                .play(9);

        assertThat(Stream.of(Paddle.values())
                        .map(paddle -> game.variable(paddle.label()))
                        .toList())
                .startsWith(0)
                .endsWith(77)
                .isSorted()
                .doesNotHaveDuplicates();
    }

    @ParameterizedTest
    @EnumSource
    void eachPaddleHasItsButton(Paddle paddle) {
        sketch.everyFrame(when(block(InputBlocks.PADDLE_BUTTON, paddle), change(count, 1)));
        Playthrough game = Playthrough.of(sketch.project(), Controller.PADDLES);

        IntStream.range(0, 4).forEach(number -> game.press(Control.valueOf("PADDLE" + number + "_FIRE"), number + 1));

        assertThat(game.variable("count")).isEqualTo(paddle.number() + 1);
    }

    @ParameterizedTest
    @CsvSource({
        "RESET, RESET, 4",
        "SELECT, SELECT, 4",
        "BLACK_AND_WHITE, BLACK_AND_WHITE, 4",
        "COLOUR, BLACK_AND_WHITE, 2",
        "LEFT_A, LEFT_DIFFICULTY_A, 4",
        "LEFT_B, LEFT_DIFFICULTY_A, 2",
        "RIGHT_A, RIGHT_DIFFICULTY_A, 4",
        "RIGHT_B, RIGHT_DIFFICULTY_A, 2"
    })
    void aSwitchIsOnForAWhileButSwitchedOnOnlyOnce(Switch position, Control control, int frames) {
        Variable flips = sketch.number("flips");
        sketch.everyFrame(when(block(InputBlocks.CONSOLE_SWITCH, position, Moment.JUST_SWITCHED_ON), change(flips, 1)));
        Playthrough game = counting(block(InputBlocks.CONSOLE_SWITCH, position, Moment.IS_ON));
        game.poke("count", 0, 0);
        game.poke("flips", 0, 0);

        game.press(control, 4).play(2);

        assertThat(game.variable("count")).isEqualTo(frames);
        assertThat(game.variable("flips")).isEqualTo(1);
    }

    @ParameterizedTest
    @EnumSource
    void everyKeyOfAKeypadIsToldFromTheOthers(KeypadBlocks.Keypad keypad) {
        Variable any = sketch.flag("any");
        for (KeypadBlocks.Key key : KeypadBlocks.Key.values()) {
            sketch.everyFrame(set(sketch.flag(key.label()), block(KeypadBlocks.KEY_PRESSED, keypad, key)));
        }
        sketch.everyFrame(
                set(count, block(KeypadBlocks.KEY_NUMBER, keypad)), set(any, block(KeypadBlocks.ANY_KEY, keypad)));
        Playthrough game = Playthrough.of(sketch.project(), Controller.KEYPAD);
        String prefix = keypad == KeypadBlocks.Keypad.KEYPAD_0 ? "P0_KEY_" : "P1_KEY_";

        for (KeypadBlocks.Key key : KeypadBlocks.Key.values()) {
            game.press(Control.valueOf(prefix + key.name().replace("KEY_", "")), 4);
            assertThat(game.variable("count")).isEqualTo(key.number());
            assertThat(game.variable("any")).isEqualTo(1);
            assertThat(KeypadBlocks.Key.values())
                    .filteredOn(other -> game.variable(other.label()) == 1)
                    .containsExactly(key);
        }
        assertThat(game.play(4).variable("count") + game.variable("any")).isZero();
    }

    private Playthrough counting(Block condition) {
        return sketch.everyFrame(when(condition, change(count, 1))).play();
    }
}
