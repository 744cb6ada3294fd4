package dev.woodgrain.codegen.generator.runtime;

import dev.woodgrain.blocks.catalogue.CodeBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Refusal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The user's six areas of display RAM. Those that are used get the spare bytes, and then the colour buffers' ends. */
public final class DisplayAreas implements Feature {
    public static final int BYTES = 128;

    /** Rows of the playfield's and the background's colours that are below the screen. */
    private static final List<Integer> LAST_RESORTS = List.of(0xA80, 0xC25);

    /** How many rows of colours the first of those leaves. */
    private static final int MOST_COLOURS = 120;

    private static final int FIRST_COLOUR_BUFFER = 4;
    private static final List<BlockType> MAY_USE_STACK =
            List.of(MathBlocks.PUSH, MathBlocks.PULL, MathBlocks.STACK_POSITION, CodeBlocks.BASIC, CodeBlocks.ASSEMBLY);

    private final Features features;
    private final Map<Integer, Integer> starts = new HashMap<>();
    private final List<Id> inLastResorts = new ArrayList<>();

    private DisplayAreas(Features features) {
        this.features = features;
    }

    public static DisplayAreas in(Features features) {
        return features.link(DisplayAreas.class, "", () -> new DisplayAreas(features));
    }

    static boolean mayUseStack(Block block) {
        return MAY_USE_STACK.stream().anyMatch(type -> type.isTypeOf(block));
    }

    /** Refuses a simplified program whose colours would run over an area. */
    public void checkColours(Program program) {
        if (inLastResorts.isEmpty()) {
            return;
        }
        Contents contents = program.contents();
        if (contents.all(KernelStep.ScrollBuffers.class).stream()
                        .anyMatch(scroll -> scroll.last() >= FIRST_COLOUR_BUFFER)
                || contents.all(KernelStep.ShowRows.class).stream()
                        .anyMatch(show -> show.bytes().size() > MOST_COLOURS)) {
            throw new Refusal(
                    inLastResorts,
                    "With the stack in use and colours that scroll, the game leaves display RAM for only four areas.",
                    "Use fewer areas, or a list in place of the stack.");
        }
    }

    public int start(int area, Id askingBlock) {
        return starts.computeIfAbsent(
                area, first -> features.takeDisplayRam(BYTES).orElseGet(() -> lastResort(askingBlock)));
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    /** Beside the stack there is room for four of the six, so there are always enough. */
    private int lastResort(Id block) {
        inLastResorts.add(block);
        return LAST_RESORTS.get(inLastResorts.size() - 1);
    }
}
