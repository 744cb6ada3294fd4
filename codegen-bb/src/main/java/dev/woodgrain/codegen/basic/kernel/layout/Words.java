package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The names that a program's lines mention and define, which tell the linker what it may leave out. */
public final class Words {
    private final Set<String> mentioned = new HashSet<>();
    private final Set<String> defined = new HashSet<>();

    public Words(Program program) {
        read(program.definitions());
        read(program.included());
        program.banks().forEach(bank -> read(bank.lines()));
    }

    public boolean mentions(String name) {
        return mentioned.contains(name) || defines(name);
    }

    /** Whether a line starts with the name. It may do so under a condition that turns out false. */
    public boolean defines(String name) {
        return defined.contains(name);
    }

    /** Whether the program uses a name that it leaves to the kernel to define. */
    public boolean needs(String name) {
        return mentions(name) && !defines(name);
    }

    private void read(List<String> lines) {
        for (String line : lines) {
            int start = 0;
            for (int i = 0; i <= line.length(); i++) {
                char c = i < line.length() ? line.charAt(i) : ';';
                if (c == '.' || c == '_' || Character.isLetterOrDigit(c)) {
                    continue;
                }
                if (i > start) {
                    (start == 0 ? defined : mentioned).add(line.substring(start, i));
                }
                if (c == ';') {
                    break;
                }
                start = i + 1;
            }
        }
    }
}
