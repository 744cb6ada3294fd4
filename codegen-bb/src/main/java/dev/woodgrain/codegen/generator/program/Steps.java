package dev.woodgrain.codegen.generator.program;

import java.util.ArrayList;
import java.util.List;

/** Short ways to write steps. */
public final class Steps {
    private Steps() {}

    public static Step assign(Place target, Value value) {
        return new Step.Assign(target, value);
    }

    public static Step assign(Place target, int number) {
        return assign(target, Values.literal(number));
    }

    public static Step increase(Place target, int amount) {
        return assign(target, Values.plus(target, amount));
    }

    public static Step set(Cell flag, Truth truth) {
        return new Step.SetFlag(flag, truth);
    }

    public static Step set(Cell flag, boolean value) {
        return set(flag, Truths.constant(value));
    }

    public static Step when(Truth condition, Step... then) {
        return when(condition, List.of(then));
    }

    public static Step when(Truth condition, List<Step> then) {
        return new Step.If(condition, then, List.of());
    }

    public static Step either(Truth condition, Step then, Step otherwise) {
        return new Step.If(condition, List.of(then), List.of(otherwise));
    }

    public static Step jump(Mark target) {
        return new Step.Jump(target);
    }

    public static List<Step> repeatWhile(Truth condition, Step... body) {
        return repeatWhile(condition, List.of(body), new Mark("loop done"));
    }

    /** A loop whose body can leave it by jumping to the given mark. */
    public static List<Step> repeatWhile(Truth condition, List<Step> body, Mark done) {
        Mark again = new Mark("loop");
        return inOrder(List.of(again, when(Truths.not(condition), jump(done))), body, List.of(jump(again), done));
    }

    public static List<Step> section(String heading, List<Step> steps) {
        return List.of(new Step.Section(heading, steps));
    }

    @SafeVarargs
    public static List<Step> inOrder(List<? extends Step>... runs) {
        List<Step> all = new ArrayList<>();
        for (List<? extends Step> run : runs) {
            all.addAll(run);
        }
        return all;
    }
}
