package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import java.util.List;
import java.util.Optional;

/**
 * One line of Basic to be: a step that nests nothing, or an {@code if} with one such step in each arm.
 *
 * @param blocks the blocks that caused it, the innermost first
 */
public record Op(Step step, List<Id> blocks) {
    /** The step, or for an {@code if} the steps in its arms. */
    public List<Step> actions() {
        return step instanceof Step.If test ? Steps.inOrder(test.then(), test.otherwise()) : List.of(step);
    }

    /** The first of those. */
    public Step action() {
        return step instanceof Step.If test ? test.then().get(0) : step;
    }

    /** The mark that it jumps to or calls, perhaps on a condition. */
    public Optional<Mark> target() {
        return action() instanceof Step.Jump jump ? Optional.of(jump.target()) : callee();
    }

    public Optional<Mark> callee() {
        return action() instanceof Step.Call call ? Optional.of(call.entry()) : Optional.empty();
    }

    public boolean mayReturn() {
        return action() instanceof Step.Return;
    }

    /** Whether the next line can run after this one. */
    public boolean goesOn() {
        return !(step instanceof Step.Jump || step instanceof Step.Return);
    }

    /** This line with another action; an {@code if} keeps its condition. */
    public Op doing(Step action) {
        return new Op(step instanceof Step.If test ? Steps.when(test.condition(), action) : action, blocks);
    }
}
