package dev.woodgrain.ide.debug;

import java.util.HashMap;
import java.util.Map;
import java.util.stream.Collectors;

/** What each block has cost in the frames played so far. */
public final class Heat {
    /** In cycles a frame. The average is over all frames, whether it ran in them or not. */
    public record Cost(double average, int worst) {}

    private final Map<Source, Long> totals = new HashMap<>();
    private final Map<Source, Integer> worst = new HashMap<>();
    private long frames;

    Heat() {}

    void add(FrameCost frame) {
        frames++;
        frame.cycles().forEach((source, cycles) -> {
            totals.merge(source, (long) cycles, Long::sum);
            worst.merge(source, cycles, Math::max);
        });
    }

    /** A copy, which any thread may read. */
    public Map<Source, Cost> costs() {
        return totals.entrySet().stream()
                .collect(Collectors.toUnmodifiableMap(
                        Map.Entry::getKey,
                        total -> new Cost(total.getValue() / (double) frames, worst.getOrDefault(total.getKey(), 0))));
    }
}
