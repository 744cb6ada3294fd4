package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Step;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Changes to the code, gathered by position and made all at once. */
final class Edits {
    private final Code code;
    private final Marks names;
    private final Map<Integer, List<Step>> replacements = new HashMap<>();
    private final Map<Integer, String> marks = new HashMap<>();
    private final Map<Integer, List<Step>> merged = new HashMap<>();
    private final BitSet replaced = new BitSet();
    private final BitSet touched = new BitSet();

    Edits(Code code, Marks names) {
        this.code = code;
        this.names = names;
    }

    void replace(int position, Op op) {
        replace(position, List.of(code.steps().get(position).with(op)));
    }

    void replace(int position, List<Step> steps) {
        replacements.put(position, steps);
        replaced.set(position);
        touched.set(position);
    }

    void remove(int position) {
        replace(position, List.of());
    }

    void remove(int from, int to) {
        for (int i = from; i < to; i++) {
            remove(i);
        }
    }

    /** Removes a step, and notes in another that it now does the work of both. */
    void merge(int position, int into) {
        remove(position);
        merged.computeIfAbsent(into, unused -> new ArrayList<>())
                .add(code.steps().get(position));
        touched.set(into);
    }

    /** Whether nothing from one position up to another has been changed or given a mark. */
    boolean areUntouched(int from, int to) {
        for (int i = from; i < to; i++) {
            if (touched.get(i)) {
                return false;
            }
        }
        return true;
    }

    boolean isReplaced(int position) {
        return replaced.get(position);
    }

    /** Puts a mark in front of a step, and gives its name. */
    String markAt(int position, String purpose) {
        touched.set(position);
        return marks.computeIfAbsent(position, unused -> names.next(purpose));
    }

    /** The same code, as the same object, if nothing was changed. */
    Code done() {
        if (touched.isEmpty()) {
            return code;
        }
        List<Step> steps = new ArrayList<>(code.length());
        int copied = 0;
        for (int i = touched.nextSetBit(0); i >= 0; i = touched.nextSetBit(i + 1)) {
            steps.addAll(code.steps().subList(copied, i));
            copied = i + 1;
            Step step = code.steps().get(i);
            if (marks.containsKey(i)) {
                steps.add(step.with(new Mark(marks.get(i))));
            }
            for (Step other : replacements.getOrDefault(i, List.of(step))) {
                steps.add(merged.containsKey(i) ? other.alsoFor(merged.get(i)) : other);
            }
        }
        steps.addAll(code.steps().subList(copied, code.length()));
        return code.with(steps);
    }
}
