package dev.woodgrain.codegen.generator.sound;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.or;

import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import java.util.List;

/** One of the two sound channels. A plain sound or an effect takes it from the music for as long as it lasts. */
public final class Channel implements Feature {
    private final Features features;
    private final int number;
    private final String name;
    private final Mixer mixer;
    private final Cell framesLeft;
    private final Cell level;
    private final Cell page;
    private final Cell position;
    private final Cell isPlain;
    private final Cell isEffect;
    private final Cell loops;
    private final Cell hushed;
    private boolean counts;
    private boolean playsEffects;

    private Channel(Features features, int number) {
        this.features = features;
        this.number = number;
        mixer = Mixer.in(features);
        name = "sound " + number;
        framesLeft = Cell.number(name + " frames");
        level = Cell.number(name + " volume");
        page = Cell.number(name + " page");
        position = Cell.number(name + " run");
        isPlain = Cell.flag(name + " is plain");
        isEffect = Cell.flag(name + " is effect");
        loops = Cell.flag(name + " loops");
        hushed = Cell.flag(name + " hushed");
    }

    public static Channel in(Features features, int number) {
        return features.link(Channel.class, number, () -> new Channel(features, number));
    }

    /** Sounds until it is stopped, or {@link #endAfter} says otherwise. */
    public List<Step> start(Waveform waveform, Value note, Value loudness) {
        return inOrder(
                List.of(assign(control(), waveform.audc()), assign(frequency(), note)),
                soundAt(loudness),
                List.of(set(isPlain, true), set(isEffect, false)));
    }

    public List<Step> endAfter(Value frames) {
        counts = true;
        Preparation first = new Preparation();
        Value held = first.hold(frames);
        return first.then(assign(framesLeft, held), when(Truths.equal(held, 0), end()));
    }

    public Step neverEnd() {
        return assign(framesLeft, 0);
    }

    /** Its first run starts ahead of the next picture. */
    public List<Step> startEffect(Sound effect, boolean looping) {
        counts = true;
        playsEffects = true;
        EffectTables.Start start = mixer.effects().add(effect);
        return List.of(
                assign(control(), effect.tone().waveform().audc()),
                assign(page, start.page()),
                assign(position, (start.run() - 1) & Value.BYTE_MASK),
                assign(framesLeft, 0),
                set(loops, looping),
                set(isEffect, true),
                set(isPlain, false));
    }

    /** Silences a note of the music too, which comes back with its next. */
    public List<Step> stop() {
        return inOrder(end(), List.of(neverEnd(), set(hushed, true)));
    }

    /** For a sound that is under way when the limit changes. */
    public Step obeyLimit() {
        return when(isTaken(), assign(volume(), mixer.limited(level)));
    }

    Truth isTaken() {
        return or(isSet(isPlain), isSet(isEffect));
    }

    Truth mutesMusic() {
        return or(isTaken(), isSet(hushed));
    }

    Step admitMusic() {
        return set(hushed, false);
    }

    Cell control() {
        return Hardware.named("AUDC" + number);
    }

    Cell frequency() {
        return Hardware.named("AUDF" + number);
    }

    Cell volume() {
        return Hardware.named("AUDV" + number);
    }

    @Override
    public Stage stage() {
        return Stage.SOUND;
    }

    @Override
    public List<Step> setUp() {
        return List.of(neverEnd(), set(isPlain, false), set(isEffect, false), set(hushed, false));
    }

    @Override
    public List<Step> beforePicture() {
        if (!playsEffects) {
            return List.of();
        }
        Snippet nextRun = Snippet.of("effect", "effect " + number)
                .with("IsEffect", isEffect)
                .with("Loops", loops)
                .with("FramesLeft", framesLeft)
                .with("Position", position)
                .with("FramesAndVolume", mixer.framesAndVolume())
                .with("Pitch", mixer.pitch())
                .with("Frequency", frequency())
                .withPart("MindTheTime", () -> Intermission.ifLate(features, Values.literal(0)))
                .withPart("ReadRun", () -> mixer.readRun(page, position))
                .withPart("SetVolume", () -> soundAt(Values.masked(mixer.framesAndVolume(), Tone.LOUDEST)))
                .withPart("End", this::end);
        return section("Play the effect on channel " + number, nextRun.steps());
    }

    @Override
    public List<Step> afterPicture() {
        if (!counts) {
            return List.of();
        }
        Snippet countDown = Snippet.of("sound", name)
                .with("FramesLeft", framesLeft)
                .with("IsEffect", isEffect)
                .withPart("End", () -> List.of(assign(volume(), 0), set(isPlain, false)));
        return section("Count the frames of the sound on channel " + number, countDown.steps());
    }

    private List<Step> soundAt(Value loudness) {
        Preparation first = new Preparation();
        Value held = first.hold(loudness);
        return first.then(assign(level, held), assign(volume(), mixer.limited(held)));
    }

    private List<Step> end() {
        return List.of(assign(volume(), 0), set(isPlain, false), set(isEffect, false));
    }
}
