package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Call;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.function.IntUnaryOperator;

/** Follows control through a program, carrying a small set of facts, as bits, to every step that it can reach. */
public final class Paths {
    private final Code code;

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
            if (add(facts, i, atStart.applyAsInt(i))) {
                changed.add(i);
            }
        }
        while (!changed.isEmpty()) {
            int position = changed.remove();
            while (passOn(position, facts, rule, changed)) {
                position++;
            }
        }
        return facts;
    }

    /** Hands a step's facts to those that follow it, and says whether the very next one has learnt any. */
    private boolean passOn(int position, int[] facts, Rule rule, Deque<Integer> changed) {
        Op op = code.op(position);
        for (int target : code.targetsOf(position)) {
            int carried = op instanceof Call ? rule.called(position, facts[position]) : facts[position];
            if (target != Code.FOREIGN && add(facts, target, carried)) {
                changed.add(target);
            }
        }
        return op.runsOn()
                && position + 1 < facts.length
                && !(code.op(position + 1) instanceof BankStart)
                && add(facts, position + 1, rule.after(position, facts[position]));
    }

    private static boolean add(int[] facts, int position, int more) {
        boolean news = (more & ~facts[position]) != 0;
        facts[position] |= more;
        return news;
    }
}
