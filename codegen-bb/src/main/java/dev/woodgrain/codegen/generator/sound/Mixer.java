package dev.woodgrain.codegen.generator.sound;

import static dev.woodgrain.codegen.generator.program.Steps.assign;

import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;

/** What the channels share: the limit on their volume, and the tables of the effects. */
public final class Mixer implements Feature {
    private final Cell limit = Cell.number("loudest volume");
    private final Cell run = Cell.number("effect run");
    private final Cell framesAndVolume = Cell.number("effect frames and volume");
    private final Cell pitch = Cell.number("effect pitch");
    private final EffectTables effects = new EffectTables();
    private final Paging pages = new Paging("effects");

    private Mixer() {}

    public static Mixer in(Features features) {
        return features.link(Mixer.class, "", Mixer::new);
    }

    public Step setLimit(Value loudest) {
        return assign(limit, loudest);
    }

    Value limited(Value volume) {
        return Values.smaller(volume, limit);
    }

    EffectTables effects() {
        return effects;
    }

    /** Leaves the run's two bytes in {@link #framesAndVolume} and {@link #pitch}. */
    List<Step> readRun(Cell page, Cell position) {
        return List.of(assign(run, position), pages.call(page, effects.pages().size()));
    }

    Cell framesAndVolume() {
        return framesAndVolume;
    }

    Cell pitch() {
        return pitch;
    }

    @Override
    public Stage stage() {
        return Stage.SOUND;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(limit, Tone.LOUDEST));
    }

    @Override
    public List<Routine> routines() {
        return pages.routines(
                effects.pages(),
                "Read one run of a sound effect",
                page -> List.of(
                        assign(framesAndVolume, Values.lookUp("effect volumes", page.framesAndVolumes(), run)),
                        assign(pitch, Values.lookUp("effect pitches", page.pitches(), run))));
    }
}
