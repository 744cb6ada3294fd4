package dev.woodgrain.ide;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Games of any size for measuring: stacks of 50 blocks in rows of five, all of which are built. */
public final class LargeGames {
    private static final int BLOCKS_IN_A_STACK = 50;
    private static final int TESTS_IN_A_STACK = 7;
    private static final int STACKS_IN_A_ROW = 5;

    private LargeGames() {}

    public static Project of(int blocks) {
        List<Variable> numbers = IntStream.range(0, 10)
                .mapToObj(index -> Variable.of("counter " + index, Variable.Kind.NUMBER))
                .toList();
        List<Stack> stacks = IntStream.range(0, blocks / BLOCKS_IN_A_STACK)
                .mapToObj(index -> stack(index, numbers))
                .toList();
        return Project.EMPTY.withVariables(numbers).withStacks(stacks);
    }

    private static Stack stack(int index, List<Variable> numbers) {
        List<Block> blocks = new ArrayList<>(List.of(block(EventBlocks.ON, EventBlocks.Event.GAMEPLAY_START)));
        for (int test = 0; test < TESTS_IN_A_STACK; test++) {
            Variable one = numbers.get((index + test) % numbers.size());
            Variable other = numbers.get((index + test + 3) % numbers.size());
            blocks.add(when(
                    is(one, "<", index + test + 1), List.of(change(one, 3), set(other, math(one, "+", index)))));
        }
        return new Stack(40 + index % STACKS_IN_A_ROW * 420, 40 + index / STACKS_IN_A_ROW * 1300, blocks);
    }
}
