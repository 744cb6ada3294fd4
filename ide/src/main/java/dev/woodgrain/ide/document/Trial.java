package dev.woodgrain.ide.document;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.codegen.Build;
import java.util.ArrayList;
import java.util.List;

/** A small game that shows one asset alone, and the name of that asset. */
public record Trial(String name, Build build) {
    /** The project with no blocks but these, which run as play starts. */
    public static Project game(Project project, List<Block> blocks) {
        Block start = EventBlocks.ON
                .create(project)
                .withField(EventBlocks.EVENT.key(), EventBlocks.Event.GAMEPLAY_START.stored());
        List<Block> stack = new ArrayList<>(List.of(start));
        stack.addAll(blocks);
        return project.withStacks(List.of(new Stack(0, 0, stack)));
    }

    public static Block forEver(Project project, List<Block> body) {
        return LoopBlocks.WHILE
                .create(project)
                .withInput(LoopBlocks.CONDITION.key(), LogicBlocks.TRUTH.create(project))
                .withBody(LoopBlocks.DO.key(), body);
    }

    public static Block waiting(Project project, int frames) {
        return LoopBlocks.WAIT.create(project).withField(LoopBlocks.FRAMES.key(), Integer.toString(frames));
    }
}
