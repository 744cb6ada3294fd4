package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.Program;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The names that a program's lines mention and define, which tell the linker what it may leave out. */
public final class Words {
    private static final Pattern WORD = Pattern.compile("[.\\w]+");

    private final Set<String> mentioned = new HashSet<>();
    private final Set<String> defined = new HashSet<>();

    public Words(Program program) {
        read(program.definitions());
        read(program.included());
        program.banks().forEach(bank -> read(bank.lines()));
    }

    public boolean mentions(String name) {
        return mentioned.contains(name);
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
            int comment = line.indexOf(';');
            Matcher word = WORD.matcher(line).region(0, comment < 0 ? line.length() : comment);
            while (word.find()) {
                mentioned.add(word.group());
                if (word.start() == 0) {
                    defined.add(word.group());
                }
            }
        }
    }
}
