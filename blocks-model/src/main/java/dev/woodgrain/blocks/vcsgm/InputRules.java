package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks.Press;
import dev.woodgrain.blocks.catalogue.InputBlocks.Switch;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.type.BlockType;
import java.util.Map;

/** Joysticks, keypads and switches. */
final class InputRules {
    private static final Map<String, Switch> SWITCHES = Map.of(
            "",
            Switch.RESET,
            "switchreset",
            Switch.RESET,
            "switchselect",
            Switch.SELECT,
            "not switchbw",
            Switch.COLOUR,
            "switchbw",
            Switch.BLACK_AND_WHITE,
            "not switchleftb",
            Switch.LEFT_A,
            "switchleftb",
            Switch.LEFT_B,
            "not switchrightb",
            Switch.RIGHT_A,
            "switchrightb",
            Switch.RIGHT_B);
    private static final Map<String, Press> PRESSES = Map.of(
            "",
            Press.TAPPED,
            "tap",
            Press.TAPPED,
            "hold",
            Press.HELD,
            "released",
            Press.RELEASED,
            "double_tap",
            Press.DOUBLE_TAPPED);

    private InputRules() {}

    static void register(Rules rules) {
        rules.add(
                "input_joystick_get",
                from -> from.field("VAR", "").contains("switch")
                        ? from.to(InputBlocks.CONSOLE_SWITCH).pick("VAR", InputBlocks.SWITCH, SWITCHES)
                        : joystick(from, InputBlocks.PUSHED).set(InputBlocks.PUSH, push(from)));
        rules.add("input_joystick_direction8", from -> joystick(from, InputBlocks.DIRECTION));
        rules.add(
                "input_joystick_fire_pattern",
                from -> joystick(from, InputBlocks.FIRE_PATTERN)
                        .pick("MODE", InputBlocks.PRESS, PRESSES)
                        .number("FRAMES", 20, InputBlocks.FRAMES));
        rules.add(
                "input_keypad_get",
                from -> keypad(from, KeypadBlocks.KEY_PRESSED)
                        .choice(
                                "KEY",
                                KeypadBlocks.KEY,
                                "1",
                                "2",
                                "3",
                                "4",
                                "5",
                                "6",
                                "7",
                                "8",
                                "9",
                                "10",
                                "11",
                                "12"));
        rules.add("input_keypad_any_pressed", from -> keypad(from, KeypadBlocks.ANY_KEY));
        rules.add("input_keypad_id_get", from -> keypad(from, KeypadBlocks.KEY_NUMBER));
        rules.add(
                "input_console_switch_get",
                from -> from.to(InputBlocks.CONSOLE_SWITCH)
                        .pick("SWITCH", InputBlocks.SWITCH, SWITCHES)
                        .choice("MODE", InputBlocks.MOMENT, "HELD", "ONCE"));
    }

    private static Draft joystick(Source from, BlockType type) {
        return from.field("VAR", "").startsWith("joy1")
                ? from.to(type).set(InputBlocks.JOYSTICK, InputBlocks.Joystick.JOYSTICK_1)
                : from.to(type).choice("JOYSTICK", InputBlocks.JOYSTICK, "0", "1");
    }

    private static InputBlocks.Push push(Source from) {
        String way = from.field("VAR", "up").replaceFirst("^joy[01]", "");
        return InputBlocks.PUSH.options().stream()
                .filter(push -> push.name().replace("_", "").equalsIgnoreCase(way))
                .findFirst()
                .orElseThrow(() -> from.noSuchChoice("VAR"));
    }

    private static Draft keypad(Source from, BlockType type) {
        return from.to(type).choice("KEYPAD", KeypadBlocks.KEYPAD, "0", "1");
    }
}
