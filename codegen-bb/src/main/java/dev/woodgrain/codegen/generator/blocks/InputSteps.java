package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks.Joystick;
import dev.woodgrain.blocks.catalogue.InputBlocks.Push;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.basic.syntax.Input;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Button;
import dev.woodgrain.codegen.generator.runtime.Keypad;
import java.util.List;
import java.util.stream.Stream;

/** Joysticks, paddles and the switches on the console. */
final class InputSteps {
    private static final int NONE = 255;

    /** By the contacts that are closed: 1 for up, 2 down, 4 left and 8 right. */
    private static final List<Integer> DIRECTIONS =
            List.of(NONE, 0, 4, NONE, 6, 7, 5, NONE, 2, 1, 3, NONE, NONE, NONE, NONE, NONE);

    private InputSteps() {}

    static void register(Meanings meanings) {
        meanings.truth(
                InputBlocks.PUSHED,
                (block, scope) -> pushed(InputBlocks.JOYSTICK.in(block), InputBlocks.PUSH.in(block)));
        meanings.truth(InputBlocks.FIRE_PATTERN, InputSteps::firePattern);
        meanings.number(InputBlocks.DIRECTION, (block, scope) -> direction(InputBlocks.JOYSTICK.in(block)));
        meanings.number(InputBlocks.PADDLE_POSITION, InputSteps::paddlePosition);
        meanings.truth(InputBlocks.PADDLE_BUTTON, (block, scope) -> paddleButton(InputBlocks.PADDLE.in(block)));
        meanings.truth(InputBlocks.CONSOLE_SWITCH, InputSteps::consoleSwitch);
        meanings.truth(
                KeypadBlocks.KEY_PRESSED,
                (block, scope) ->
                        keypad(block, scope).isDown(KeypadBlocks.KEY.in(block).number()));
        meanings.truth(
                KeypadBlocks.ANY_KEY,
                (block, scope) -> not(equal(keypad(block, scope).number(), 0)));
        meanings.number(
                KeypadBlocks.KEY_NUMBER, (block, scope) -> keypad(block, scope).number());
    }

    private static Keypad keypad(Block block, Scope scope) {
        return Keypad.in(scope.features(), KeypadBlocks.KEYPAD.is(block, KeypadBlocks.Keypad.KEYPAD_0) ? 0 : 1);
    }

    private static Truth pushed(Joystick joystick, Push push) {
        String prefix = joystick == Joystick.JOYSTICK_0 ? "JOY0_" : "JOY1_";
        return Stream.of(push.name().split("_"))
                .<Truth>map(contact -> new Truth.Pressed(Input.valueOf(prefix + contact)))
                .reduce(Truths::and)
                .orElseThrow();
    }

    private static Truth firePattern(Block block, Scope scope) {
        Joystick joystick = InputBlocks.JOYSTICK.in(block);
        Button fire = scope.features()
                .button(joystick == Joystick.JOYSTICK_0 ? "fire 0" : "fire 1", pushed(joystick, Push.FIRE));
        return switch (InputBlocks.PRESS.in(block)) {
            case TAPPED -> fire.wasJustPressed();
            case RELEASED -> fire.wasJustReleased();
            case HELD -> fire.isHeldFor(scope.number(block, InputBlocks.FRAMES));
            case DOUBLE_TAPPED -> fire.wasDoubleTappedWithin(scope.number(block, InputBlocks.FRAMES));
        };
    }

    private static Value direction(Joystick joystick) {
        Preparation first = new Preparation();
        Cell contacts = first.copy(literal(0), "contacts", false);
        List<Push> pushes = List.of(Push.UP, Push.DOWN, Push.LEFT, Push.RIGHT);
        pushes.forEach(push -> first.add(Steps.when(
                pushed(joystick, push), Steps.assign(contacts, bitOr(contacts, literal(1 << pushes.indexOf(push)))))));
        return first.then(lookUp("directions", DIRECTIONS, contacts));
    }

    private static Value paddlePosition(Block block, Scope scope) {
        List<Integer> allRead = InputBlocks.PADDLE.options().stream()
                .filter(paddle -> !scope.game()
                        .all(InputBlocks.PADDLE_POSITION, InputBlocks.PADDLE, paddle)
                        .isEmpty())
                .map(InputBlocks.Paddle::number)
                .toList();
        return scope.features().paddle(InputBlocks.PADDLE.in(block).number(), allRead);
    }

    private static Truth paddleButton(InputBlocks.Paddle paddle) {
        return new Truth.Pressed(
                switch (paddle) {
                    case PADDLE_0 -> Input.JOY0_RIGHT;
                    case PADDLE_1 -> Input.JOY0_LEFT;
                    case PADDLE_2 -> Input.JOY1_RIGHT;
                    case PADDLE_3 -> Input.JOY1_LEFT;
                });
    }

    private static Truth consoleSwitch(Block block, Scope scope) {
        InputBlocks.Switch position = InputBlocks.SWITCH.in(block);
        Truth isOn = switch (position) {
            case RESET -> new Truth.Pressed(Input.SWITCH_RESET);
            case SELECT -> new Truth.Pressed(Input.SWITCH_SELECT);
            case COLOUR -> not(new Truth.Pressed(Input.SWITCH_BW));
            case BLACK_AND_WHITE -> new Truth.Pressed(Input.SWITCH_BW);
            case LEFT_A -> not(new Truth.Pressed(Input.SWITCH_LEFT_B));
            case LEFT_B -> new Truth.Pressed(Input.SWITCH_LEFT_B);
            case RIGHT_A -> not(new Truth.Pressed(Input.SWITCH_RIGHT_B));
            case RIGHT_B -> new Truth.Pressed(Input.SWITCH_RIGHT_B);
        };
        return InputBlocks.MOMENT.is(block, InputBlocks.Moment.IS_ON)
                ? isOn
                : scope.features().button(position.label(), isOn).wasJustPressed();
    }
}
