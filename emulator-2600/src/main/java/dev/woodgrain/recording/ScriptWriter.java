package dev.woodgrain.recording;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Writes down what was pressed, and when, as an {@link InputScript}. A script has no words for a keypad. */
public final class ScriptWriter {
    private static final int PADDLES = 4;

    private ScriptWriter() {}

    /** A line for each device that has changed. The map holds where the controls stand from each frame on. */
    public static String textOf(SortedMap<Long, Controls> changes, Controller plugged) {
        StringBuilder text = new StringBuilder();
        List<String> before = describe(Controls.AT_REST, plugged);
        for (Map.Entry<Long, Controls> change : changes.entrySet()) {
            List<String> now = describe(change.getValue(), plugged);
            now.stream()
                    .filter(Predicate.not(before::contains))
                    .forEach(words -> text.append(change.getKey())
                            .append(' ')
                            .append(words)
                            .append('\n'));
            before = now;
        }
        return text.toString();
    }

    private static List<String> describe(Controls controls, Controller plugged) {
        List<String> devices = new ArrayList<>();
        if (plugged == Controller.JOYSTICK) {
            devices.addAll(List.of(joystick("p0", controls), joystick("p1", controls)));
        }
        for (int paddle = 0; plugged == Controller.PADDLES && paddle < PADDLES; paddle++) {
            String device = "paddle" + paddle;
            devices.add(device + " " + controls.kilohms(paddle)
                    + (controls.isOn(ScriptLine.control(device, "fire")) ? " fire" : ""));
        }
        devices.add("reset " + (controls.isOn(Control.RESET) ? "on" : "off"));
        devices.add("select " + (controls.isOn(Control.SELECT) ? "on" : "off"));
        devices.add("bw " + (controls.isOn(Control.BLACK_AND_WHITE) ? "on" : "off"));
        devices.add("difficulty0 " + (controls.isOn(Control.LEFT_DIFFICULTY_A) ? "a" : "b"));
        devices.add("difficulty1 " + (controls.isOn(Control.RIGHT_DIFFICULTY_A) ? "a" : "b"));
        return devices;
    }

    private static String joystick(String device, Controls controls) {
        String held = ScriptLine.JOYSTICK_WORDS.stream()
                .filter(word -> controls.isOn(ScriptLine.control(device, word)))
                .collect(Collectors.joining(" "));
        return device + " " + (held.isEmpty() ? "none" : held);
    }
}
