package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.document.Trial;
import java.util.List;

/** Blocks for the small games that previews play. */
final class Samples {
    private static final int READING_TIME = 100;

    private Samples() {}

    /** Shows a message as a patient reader would see it: one of many rows is scrolled through, again and again. */
    static List<Block> reading(Block show, int rows, Project project) {
        if (rows <= 2) {
            return List.of(show);
        }
        Block pause = Trial.waiting(project, READING_TIME);
        Block toEnd = LoopBlocks.REPEAT
                .create(project)
                .withField(LoopBlocks.TIMES.key(), Integer.toString(rows - 2))
                .withBody(LoopBlocks.DO.key(), List.of(TextBlocks.SCROLL_LINES.create(project), pause));
        Block first = Trial.waiting(project, READING_TIME);
        return List.of(Trial.forEver(project, List.of(show, first, toEnd, TextBlocks.CLEAR.create(project))));
    }
}
