package dev.woodgrain.ide.preview;

import dev.woodgrain.emulator.Control;
import dev.woodgrain.ide.settings.Settings;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.scene.input.KeyCode;

/** Which key works each control. A joystick and a keypad may share a key, since only one is plugged in. */
final class KeyMap {
    private static final Map<Control, KeyCode> USUAL = usual();

    private final Map<Control, ObjectProperty<KeyCode>> keys = new EnumMap<>(Control.class);

    KeyMap(Settings settings) {
        USUAL.forEach((control, key) ->
                keys.put(control, settings.choice("key." + control.name().toLowerCase(Locale.ROOT), key)));
    }

    /** The controls from one to another, in the order of their declaration. */
    static List<Control> run(Control first, Control last) {
        return List.copyOf(EnumSet.range(first, last));
    }

    ObjectProperty<KeyCode> keyOf(Control control) {
        return Objects.requireNonNull(keys.get(control));
    }

    List<Control> controlsOf(KeyCode key) {
        return keys.keySet().stream()
                .filter(control -> keyOf(control).get() == key)
                .toList();
    }

    /** A joystick's control or a switch that had the key gets this control's old one. */
    void assign(Control control, KeyCode key) {
        KeyCode old = keyOf(control).get();
        List<Control> keypads = run(Control.P0_KEY_1, Control.P1_KEY_HASH);
        controlsOf(key).stream()
                .filter(other -> !keypads.contains(other))
                .forEach(other -> keyOf(other).set(old));
        keyOf(control).set(key);
    }

    void restoreUsualKeys() {
        USUAL.forEach((control, key) -> keyOf(control).set(key));
    }

    /** What is printed on a key. */
    static String cap(KeyCode key) {
        return switch (key) {
            case UP -> "↑";
            case DOWN -> "↓";
            case LEFT -> "←";
            case RIGHT -> "→";
            default -> key.getName();
        };
    }

    private static Map<Control, KeyCode> usual() {
        Map<Control, KeyCode> usual = new EnumMap<>(Control.class);
        assign(usual, run(Control.P0_UP, Control.P0_FIRE), "Up,Down,Left,Right,Space");
        assign(usual, run(Control.P1_UP, Control.P1_FIRE), "W,S,A,D,F");
        assign(usual, run(Control.P0_KEY_1, Control.P0_KEY_HASH), "1,2,3,Q,W,E,A,S,D,Z,X,C");
        assign(usual, run(Control.P1_KEY_1, Control.P1_KEY_HASH), "7,8,9,U,I,O,J,K,L,M,Comma,Period");
        assign(usual, run(Control.RESET, Control.SELECT), "Enter,Backspace");
        return usual;
    }

    private static void assign(Map<Control, KeyCode> map, List<Control> controls, String names) {
        List<KeyCode> codes =
                Stream.of(names.split(",")).map(KeyCode::getKeyCode).toList();
        for (int i = 0; i < controls.size(); i++) {
            map.put(controls.get(i), codes.get(i));
        }
    }
}
