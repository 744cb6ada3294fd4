package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Flow;
import dev.woodgrain.codegen.basic.syntax.Label;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import java.util.ArrayList;
import java.util.Collections;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Set;

/** Every statement and label of a program in the order of the text, each with its bank, however deeply it is nested. */
public final class Outline {
    private final List<Placed<Statement>> statements = new ArrayList<>();
    private final List<Placed<Label>> labels = new ArrayList<>();
    private final Set<Statement> seen = Collections.newSetFromMap(new IdentityHashMap<>());
    private final int lastBank;
    private int bank = 1;
    private int macroCalls;

    /**
     * A part of the program and where it stands.
     *
     * @param scope 0, or the number of the macro call that it belongs to
     */
    public record Placed<T>(T node, int bank, int scope) {}

    /** What stands in a bank after the last counts as being in that. */
    Outline(BasicProgram program, int lastBank) {
        this.lastBank = lastBank;
        addLines(program.lines(), 0);
    }

    /** The statements of one kind. */
    public <T> List<Placed<T>> placed(Class<T> kind) {
        return statements.stream()
                .filter(placed -> kind.isInstance(placed.node()))
                .map(placed -> new Placed<>(kind.cast(placed.node()), placed.bank(), placed.scope()))
                .toList();
    }

    public <T> List<T> all(Class<T> kind) {
        return placed(kind).stream().map(Placed::node).toList();
    }

    List<Placed<Label>> labels() {
        return labels;
    }

    private void addLines(List<Line> lines, int scope) {
        for (Line line : lines) {
            Label label = line.label();
            if (label != null) {
                labels.add(new Placed<>(label, bank, scope));
            }
            addStatements(line.statements(), scope);
        }
    }

    private void addStatements(List<Statement> list, int scope) {
        for (Statement statement : list) {
            // Nested ifs share one else.
            if (!seen.add(statement)) {
                continue;
            }
            if (statement instanceof Declaration.Bank start) {
                bank = Math.min(start.number(), lastBank);
            }
            statements.add(new Placed<>(statement, bank, scope));
            if (statement instanceof Flow.If choice) {
                addStatements(choice.then(), scope);
                addStatements(choice.otherwise(), scope);
            } else if (statement instanceof Declaration.Function function) {
                addLines(function.body(), scope);
            } else if (statement instanceof Flow.CallMacro call) {
                addLines(call.expansion(), ++macroCalls);
            }
        }
    }
}
