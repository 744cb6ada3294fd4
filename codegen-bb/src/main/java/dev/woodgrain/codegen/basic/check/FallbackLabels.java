package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.AssemblyLine;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Mends a habit of the title-screen kernel: a label under {@code ifnconst} of its own name, which a {@code dim} can
 * take over. An assembler sees that label in its first pass alone, and keeps an address that is right only if nothing
 * above it moves afterwards. So the first pass is made to leave a note, which later passes go by.
 */
final class FallbackLabels {
    private static final Pattern UNLESS_DEFINED = Pattern.compile("(?i)\\s*+[.#]?ifnconst\\s++(\\w++)\\s*+(;.*)?");

    private FallbackLabels() {}

    static List<AssemblyLine> steadied(List<AssemblyLine> lines) {
        List<AssemblyLine> steady = new ArrayList<>();
        for (int i = 0; i < lines.size(); i++) {
            AssemblyLine line = lines.get(i);
            steady.add(line);
            Matcher test = UNLESS_DEFINED.matcher(line.text());
            if (test.matches() && i + 1 < lines.size() && isLabel(lines.get(i + 1), test.group(1))) {
                String note = Kernel.PRIVATE_PREFIX + "own_" + test.group(1);
                for (String text : List.of(note + " = 1", " endif", " ifconst " + note)) {
                    steady.add(new AssemblyLine(text, line.span()));
                }
            }
        }
        return steady;
    }

    private static boolean isLabel(AssemblyLine line, String name) {
        return line.text().startsWith(name)
                && line.text().substring(name.length()).matches(":?\\s*+(;.*)?");
    }
}
