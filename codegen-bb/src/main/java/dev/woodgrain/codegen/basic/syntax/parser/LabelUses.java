package dev.woodgrain.codegen.basic.syntax.parser;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Which words a file uses as labels. A label may be spelt like a keyword, and this tells the two apart. */
final class LabelUses {
    private static final Pattern NOT_IN_A_WORD = Pattern.compile("\\W");
    private static final Pattern JUMP = Pattern.compile("go(?:to|sub) ([\\w ]+)");

    private final Set<String> defined = new HashSet<>();
    private final Set<String> jumpedTo = new HashSet<>();

    LabelUses(List<SourceLine> lines) {
        for (SourceLine line : lines) {
            String code = line.code();
            if (!code.isEmpty() && code.charAt(0) != ' ') {
                defined.add(NOT_IN_A_WORD.split(code, 2)[0]);
            }
            if (!code.contains("go")) {
                continue;
            }
            for (Matcher jump = JUMP.matcher(code); jump.find(); ) {
                String targets = jump.group(1);
                int otherArm = targets.indexOf(" else ");
                jumpedTo.addAll(List.of((otherArm < 0 ? targets : targets.substring(0, otherArm)).split(" ", 0)));
            }
        }
    }

    boolean startsALine(String word) {
        return defined.contains(word);
    }

    boolean isJumpedTo(String word) {
        return jumpedTo.contains(word);
    }
}
