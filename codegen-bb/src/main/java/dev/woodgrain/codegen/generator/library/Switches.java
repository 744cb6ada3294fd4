package dev.woodgrain.codegen.generator.library;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Settles {@code IF _Name} and {@code IF !_Name}, so that whoever reads the Basic sees only the lines that count. */
final class Switches {
    private static final Pattern IF = Pattern.compile("\\s+IF\\w*\\s+(?<not>!?)(?<name>\\w*).*");

    /** An {@code IF} that has not ended yet. One that is not ours is left to the assembler. */
    private record Open(boolean isOurs, boolean keeps) {}

    private Switches() {}

    static List<String> settled(List<String> lines, Map<String, Boolean> switches) {
        Deque<Open> open = new ArrayDeque<>();
        List<String> kept = new ArrayList<>();
        for (String line : lines) {
            Matcher test = IF.matcher(line);
            boolean isOurs = false;
            if (test.matches()) {
                Boolean value = switches.get(test.group("name"));
                isOurs = value != null;
                open.push(new Open(
                        isOurs, value == null || value == test.group("not").isEmpty()));
            } else if (line.strip().equals("ELSE") && open.element().isOurs()) {
                isOurs = true;
                open.push(new Open(true, !open.pop().keeps()));
            } else if (line.strip().equals("ENDIF")) {
                isOurs = open.pop().isOurs();
            }
            if (!isOurs && open.stream().allMatch(Open::keeps)) {
                kept.add(line);
            }
        }
        return kept;
    }
}
