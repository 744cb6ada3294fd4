package dev.woodgrain.ide.debug;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Where the cycles of one frame went.
 *
 * @param drawnBy what showed the picture and waited for sync; empty while the frame has not ended
 * @param cycles every cycle of the frame, once
 * @param work the cycles between two pictures that the game used
 * @param spare those that it left
 * @param outermost what ran lately outside all the calls that were made meanwhile
 */
public record FrameCost(
        int scanlines,
        Optional<Source> drawnBy,
        Map<Source, Integer> cycles,
        int work,
        int spare,
        List<Source> outermost) {
    public static final FrameCost NONE = new FrameCost(0, Optional.empty(), Map.of(), 0, 0, List.of());

    public int total() {
        return cycles.values().stream().mapToInt(Integer::intValue).sum();
    }
}
