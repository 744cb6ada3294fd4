package dev.woodgrain.codegen.generator.runtime;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.program.Refusal;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javafx.stage.Stage;

/** The user's six areas of display RAM. Those that are used get the spare bytes, and then the colour buffers' ends. */
public final class DisplayAreas implements Feature {
    public static final int BYTES = 128;

    /** Rows of the playfield's and the background's colours that are below the screen. */
    private static final List<Integer> LAST_RESORTS = List.of(0xA80, 0xC25);

    private final Features features;
    private final Map<Integer, Integer> starts = new HashMap<>();
    private int lastResortsTaken;

    private DisplayAreas(Features features) {
        this.features = features;
    }

    public static DisplayAreas in(Features features) {
        return features.link(DisplayAreas.class, "", () -> new DisplayAreas(features));
    }

    public int start(int area, Id askingBlock) {
        return starts.computeIfAbsent(
                area, first -> features.takeDisplayRam(BYTES).orElseGet(() -> lastResort(askingBlock)));
    }

    @Override
    public Stage stage() {
        return Stage.TIMERS;
    }

    private int lastResort(Id block) {
        if (lastResortsTaken == LAST_RESORTS.size()) {
            throw new Refusal(
                    List.of(block),
                    "The rest of the game leaves display RAM for only " + starts.size() + " areas.",
                    "Use fewer areas.");
        }
        return LAST_RESORTS.get(lastResortsTaken++);
    }
}
