package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** One of the two sound channels. */
public final class Channel implements Feature {
    private final int number;
    private final Cell volume;
    private final Cell framesLeft;

    Channel(int number) {
        this.number = number;
        volume = Hardware.named("AUDV" + number);
        framesLeft = Cell.number("sound " + number + " frames");
    }

    /** Sounds until it is stopped, or {@link #endAfter} says otherwise. */
    public List<Step> start(int waveform, Value note, Value loudness) {
        return List.of(
                assign(Hardware.named("AUDC" + number), waveform),
                assign(Hardware.named("AUDF" + number), note),
                assign(volume, loudness));
    }

    public List<Step> endAfter(Value frames) {
        Preparation first = new Preparation();
        Value held = first.hold(frames);
        return first.then(assign(framesLeft, held), when(Truths.equal(held, 0), stop()));
    }

    public Step neverEnd() {
        return assign(framesLeft, 0);
    }

    public Step stop() {
        return assign(volume, 0);
    }

    @Override
    public Stage stage() {
        return Stage.SOUND;
    }

    @Override
    public List<Step> setUp() {
        return List.of(neverEnd());
    }

    @Override
    public List<Step> afterPicture() {
        Snippet countDown = Snippet.of("sound", "sound " + number)
                .with("FramesLeft", framesLeft)
                .with("Volume", volume);
        return section("End the sound on channel " + number + " when its time is up", countDown.steps());
    }
}
