package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import java.util.List;

/** Blocks for the small games that previews play. */
final class Samples {
    private static final String READING_TIME = "100";

    private Samples() {}

    static Block forEver(Project project, List<Block> body) {
        return LoopBlocks.WHILE
                .create(project)
                .withInput(LoopBlocks.CONDITION.key(), LogicBlocks.TRUTH.create(project))
                .withBody(LoopBlocks.DO.key(), body);
    }

    /** Shows a message as a patient reader would see it: one of many rows is scrolled through, again and again. */
    static List<Block> reading(Block show, int rows, Project project) {
        if (rows <= 2) {
            return List.of(show);
        }
        Block pause = LoopBlocks.WAIT.create(project).withField(LoopBlocks.FRAMES.key(), READING_TIME);
        Block toEnd = LoopBlocks.REPEAT
                .create(project)
                .withField(LoopBlocks.TIMES.key(), Integer.toString(rows - 2))
                .withBody(LoopBlocks.DO.key(), List.of(TextBlocks.SCROLL_LINES.create(project), pause));
        Block first = LoopBlocks.WAIT.create(project).withField(LoopBlocks.FRAMES.key(), READING_TIME);
        return List.of(forEver(project, List.of(show, first, toEnd, TextBlocks.CLEAR.create(project))));
    }
}
