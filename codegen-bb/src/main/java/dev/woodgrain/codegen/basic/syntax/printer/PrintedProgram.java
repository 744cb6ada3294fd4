package dev.woodgrain.codegen.basic.syntax.printer;

import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Node;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;

/** The text of a program, and where its parts went. */
public final class PrintedProgram {
    private final String text;
    private final IdentityHashMap<Node, Integer> lines;
    private final List<Line> owners;

    PrintedProgram(String text, IdentityHashMap<Node, Integer> lines, List<Line> owners) {
        this.text = text;
        this.lines = lines;
        this.owners = List.copyOf(owners);
    }

    public String text() {
        return text;
    }

    /** The line, from 1, on which this very {@link Line} or {@link Statement} starts; an equal one does not count. */
    public OptionalInt lineOf(Node node) {
        Integer line = lines.get(node);
        return line == null ? OptionalInt.empty() : OptionalInt.of(line);
    }

    /** The tree's line that a line of the text, from 1, came from. All rows of a block give the same one. */
    public Optional<Line> lineAt(int number) {
        return number >= 1 && number <= owners.size() ? Optional.of(owners.get(number - 1)) : Optional.empty();
    }
}
