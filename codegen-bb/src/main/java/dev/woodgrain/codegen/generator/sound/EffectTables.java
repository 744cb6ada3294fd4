package dev.woodgrain.codegen.generator.sound;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.sound.Moment;
import dev.woodgrain.blocks.sound.Synthesis;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Sound effects as runs of frames in which nothing changes. A run is two bytes: its frames and its volume, four bits
 * each, and its pitch. A run of no frames ends an effect, and holds where the effect starts.
 */
public final class EffectTables {
    private static final int LONGEST_RUN = 15;
    private static final int ONE_FRAME = 16;

    record Start(int page, int run) {}

    record Page(List<Integer> framesAndVolumes, List<Integer> pitches) {
        Page() {
            this(new ArrayList<>(), new ArrayList<>());
        }
    }

    private final List<Page> pages = new ArrayList<>();
    private final Map<Id, Start> starts = new HashMap<>();

    EffectTables() {}

    /** What the effect takes in a cartridge, beside the code that plays all effects. */
    public static int bytesOf(Sound effect) {
        return 2 * (runsOf(effect).pitches().size() + 1);
    }

    List<Page> pages() {
        return pages;
    }

    Start add(Sound effect) {
        return starts.computeIfAbsent(effect.id(), first -> place(runsOf(effect)));
    }

    private Start place(Page runs) {
        if (pages.isEmpty() || last().pitches().size() + runs.pitches().size() >= Paging.BYTES) {
            pages.add(new Page());
        }
        Start start = new Start(pages.size() - 1, last().pitches().size());
        last().framesAndVolumes().addAll(runs.framesAndVolumes());
        last().framesAndVolumes().add(0);
        last().pitches().addAll(runs.pitches());
        last().pitches().add(start.run());
        return start;
    }

    private Page last() {
        return pages.get(pages.size() - 1);
    }

    private static Page runsOf(Sound effect) {
        List<Moment> moments = Synthesis.of(effect);
        Page runs = new Page();
        int start = 0;
        for (int frame = 1; frame <= moments.size(); frame++) {
            Moment held = moments.get(start);
            if (frame == moments.size()
                    || frame - start == LONGEST_RUN
                    || !moments.get(frame).equals(held)) {
                runs.framesAndVolumes().add((frame - start) * ONE_FRAME + held.volume());
                runs.pitches().add(held.pitch());
                start = frame;
            }
        }
        return runs;
    }
}
