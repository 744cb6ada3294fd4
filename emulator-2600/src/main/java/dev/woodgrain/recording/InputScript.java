package dev.woodgrain.recording;

import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.Pattern;

/** What is pressed, and when: lines such as {@code 30 p0 right fire}. */
public final class InputScript {
    /** Nothing is ever touched. */
    public static final InputScript NONE = new InputScript(new TreeMap<>());

    /** White space of any kind, and the byte-order mark that some editors put first. */
    private static final Pattern GAP = Pattern.compile("[\\s\\uFEFF]+", Pattern.UNICODE_CHARACTER_CLASS);

    private final NavigableMap<Long, Controls> changes;

    private InputScript(NavigableMap<Long, Controls> changes) {
        this.changes = changes;
    }

    /** Reads a script for a console that has this controller in both ports. */
    public static InputScript parse(String text, Controller plugged) throws ScriptException {
        List<ScriptLine> lines = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            List<String> fields = GAP.splitAsStream(line.split("#", 2)[0].toLowerCase(Locale.ROOT))
                    .filter(field -> !field.isEmpty())
                    .toList();
            if (!fields.isEmpty()) {
                ScriptLine parsed = ScriptLine.of(number, fields);
                // Tried before sorting, so that the fault reported is the first in the file.
                parsed.applyTo(Controls.AT_REST, plugged);
                lines.add(parsed);
            }
        }
        lines.sort(Comparator.comparingLong(ScriptLine::frame));

        NavigableMap<Long, Controls> changes = new TreeMap<>();
        Controls controls = Controls.AT_REST;
        for (ScriptLine line : lines) {
            controls = line.applyTo(controls, plugged);
            changes.put(line.frame(), controls);
        }
        return new InputScript(changes);
    }

    /** Where the controls stand during a frame. */
    public Controls during(long frame) {
        Map.Entry<Long, Controls> latest = changes.floorEntry(frame);
        return latest == null ? Controls.AT_REST : latest.getValue();
    }
}
