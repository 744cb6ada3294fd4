package dev.woodgrain.recording;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import java.util.List;
import java.util.Locale;

/** One line of an input script, in lower case: from this frame on, this device is as the words say. */
record ScriptLine(int number, long frame, String device, List<String> words) {
    static final List<String> JOYSTICK_WORDS = List.of("up", "down", "left", "right", "fire");

    static ScriptLine of(int number, List<String> fields) throws ScriptException {
        long frame = wholeNumber(fields.get(0));
        if (fields.size() < 2 || frame < 0) {
            throw new ScriptException(number, "A line is a frame number and then a device, such as \"30 p0 fire\".");
        }
        return new ScriptLine(number, frame, fields.get(1), fields.subList(2, fields.size()));
    }

    Controls applyTo(Controls controls, Controller plugged) throws ScriptException {
        return switch (device) {
            case "p0", "p1" -> joystick(controls, plugged);
            case "paddle0", "paddle1", "paddle2", "paddle3" -> paddle(controls, plugged);
            case "reset" -> controls.with(Control.RESET, isHeld());
            case "select" -> controls.with(Control.SELECT, isHeld());
            case "bw" -> controls.with(Control.BLACK_AND_WHITE, isHeld());
            case "difficulty0" -> controls.with(Control.LEFT_DIFFICULTY_A, isAtA());
            case "difficulty1" -> controls.with(Control.RIGHT_DIFFICULTY_A, isAtA());
            default ->
                throw fault("There is no device \"" + device + "\". "
                        + "Use p0, p1, paddle0 to paddle3, reset, select, bw, difficulty0 or difficulty1.");
        };
    }

    private Controls joystick(Controls controls, Controller plugged) throws ScriptException {
        require(plugged == Controller.JOYSTICK, "needs --controller joystick");
        require(
                says("none") || JOYSTICK_WORDS.containsAll(words),
                "takes none, or any of up, down, left, right and fire");
        Controls moved = controls;
        for (String word : JOYSTICK_WORDS) {
            moved = moved.with(control(device, word), words.contains(word));
        }
        return moved;
    }

    private Controls paddle(Controls controls, Controller plugged) throws ScriptException {
        require(plugged == Controller.PADDLES, "needs --controller paddles");
        long kilohms = words.isEmpty() ? -1 : wholeNumber(words.get(0));
        require(kilohms >= 0 && kilohms <= Controls.MAX_KILOHMS, "takes a position from 0 to 1000");
        boolean fire = says(words.get(0), "fire");
        require(fire || words.size() == 1, "takes only fire after its position");
        int paddle = device.charAt(device.length() - 1) - '0';
        return controls.withPaddle(paddle, (int) kilohms).with(control(device, "fire"), fire);
    }

    private boolean isHeld() throws ScriptException {
        boolean held = says() || says("on");
        require(held || says("off") || says("none"), "takes on or off");
        return held;
    }

    private boolean isAtA() throws ScriptException {
        require(says("a") || says("b"), "takes a or b");
        return says("a");
    }

    static Control control(String device, String word) {
        return Control.valueOf((device + "_" + word).toUpperCase(Locale.ROOT));
    }

    private boolean says(String... expected) {
        return words.equals(List.of(expected));
    }

    private void require(boolean condition, String otherwise) throws ScriptException {
        if (!condition) {
            throw fault(device + " " + otherwise + ".");
        }
    }

    private ScriptException fault(String message) {
        return new ScriptException(number, message);
    }

    /** The number, or -1 if the word is none. */
    private static long wholeNumber(String word) {
        return word.matches("0*[0-9]{1,18}") ? Long.parseLong(word) : -1;
    }
}
