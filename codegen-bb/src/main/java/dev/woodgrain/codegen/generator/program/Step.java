package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.basic.syntax.Radix;
import dev.woodgrain.codegen.basic.syntax.Relation;
import java.util.List;

/**
 * One thing that the program does. A jump may leave the steps that it is nested in, but enters none unless it is to a
 * label.
 */
public sealed interface Step
        permits Mark,
                Step.Assign,
                Step.SetFlag,
                Step.If,
                Step.Switch,
                Step.Jump,
                Step.Call,
                Step.Return,
                Step.Comment,
                Step.FromBlock,
                Step.Section,
                KernelStep,
                Verbatim {
    /** This step with each of its direct parts rewritten. */
    default Step map(Rewriter rewriter) {
        return this;
    }

    /** Stores a number. */
    record Assign(Place target, Value value) implements Step {
        @Override
        public Step map(Rewriter rewriter) {
            return new Assign(target instanceof Place.Item item ? item.map(rewriter) : target, rewriter.value(value));
        }
    }

    /** Stores a truth. */
    record SetFlag(Cell flag, Truth truth) implements Step {
        @Override
        public Step map(Rewriter rewriter) {
            return new SetFlag(flag, rewriter.truth(truth));
        }
    }

    /** Runs one list of steps or the other. */
    record If(Truth condition, List<Step> then, List<Step> otherwise) implements Step {
        @Override
        public Step map(Rewriter rewriter) {
            return new If(rewriter.truth(condition), rewriter.steps(then), rewriter.steps(otherwise));
        }
    }

    /** Runs the last case that starts at or below the cell's value, or else the first. */
    record Switch(Cell selector, List<Case> cases) implements Step {
        /** Cases come in rising order. */
        public record Case(int from, List<Step> steps) {}

        @Override
        public Step map(Rewriter rewriter) {
            return new Switch(
                    selector,
                    cases.stream()
                            .map(one -> new Case(one.from, rewriter.steps(one.steps)))
                            .toList());
        }

        /** The same, by halving the cases with one test after another. */
        public List<Step> asTests() {
            if (cases.size() == 1) {
                return cases.get(0).steps;
            }
            int half = cases.size() / 2;
            return List.of(new If(
                    new Truth.Compare(Relation.LESS, selector, new Value.Literal(cases.get(half).from, Radix.DECIMAL)),
                    new Switch(selector, cases.subList(0, half)).asTests(),
                    new Switch(selector, cases.subList(half, cases.size())).asTests()));
        }
    }

    /** Goes on at a mark in this routine, or at the entry of a routine that never returns. */
    record Jump(Mark target) implements Step {}

    /** Runs the routine that has this entry. */
    record Call(Mark entry) implements Step {}

    /** Ends the routine. */
    record Return() implements Step {}

    /** Words for whoever reads the Basic. */
    record Comment(String text) implements Step {}

    /** The steps that a block caused. */
    record FromBlock(Id block, List<Step> steps) implements Step {
        @Override
        public Step map(Rewriter rewriter) {
            return new FromBlock(block, rewriter.steps(steps));
        }
    }

    /** Steps under a heading, which goes when they go. */
    record Section(String heading, List<Step> steps) implements Step {
        @Override
        public Step map(Rewriter rewriter) {
            return new Section(heading, rewriter.steps(steps));
        }
    }
}
