package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Call;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.Map;
import java.util.function.IntUnaryOperator;

/** Follows control through a program, carrying a small set of facts, as bits, to every step that it can reach. */
public final class Paths {
    private final Code code;
    private final Map<String, Integer> marks;

    /** How the facts change along the way. No facts at all means that control does not go that way. */
    public interface Rule {
        /** The facts with which the step after this one is reached. */
        default int after(int position, int facts) {
            return facts;
        }

        /** The facts with which the subroutine that this step calls is entered. */
        default int called(int position, int facts) {
            return facts;
        }
    }

    public Paths(Code code) {
        this.code = code;
        this.marks = code.marks();
    }

    public boolean[] reachable() {
        int[] facts = spread(position -> position == 0 || code.isEntry(position) ? 1 : 0, new Rule() {});
        boolean[] reached = new boolean[facts.length];
        for (int i = 0; i < facts.length; i++) {
            reached[i] = facts[i] != 0;
        }
        return reached;
    }

    /** The union, at each position, of the facts on every path to it from those that start with some. */
    public int[] spread(IntUnaryOperator atStart, Rule rule) {
        int[] facts = new int[code.length()];
        Deque<Integer> changed = new ArrayDeque<>();
        for (int i = 0; i < facts.length; i++) {
            add(facts, i, atStart.applyAsInt(i), changed);
        }
        while (!changed.isEmpty()) {
            int position = changed.pop();
            Op op = code.op(position);
            for (String target : op.targets()) {
                Integer mark = marks.get(target);
                if (mark != null) {
                    int carried = op instanceof Call ? rule.called(position, facts[position]) : facts[position];
                    add(facts, mark, carried, changed);
                }
            }
            if (op.runsOn() && position + 1 < facts.length && !(code.op(position + 1) instanceof BankStart)) {
                add(facts, position + 1, rule.after(position, facts[position]), changed);
            }
        }
        return facts;
    }

    private static void add(int[] facts, int position, int more, Deque<Integer> changed) {
        if ((more & ~facts[position]) != 0) {
            facts[position] |= more;
            changed.push(position);
        }
    }
}
