package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Bend;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.sound.Moment;
import dev.woodgrain.blocks.sound.Synthesis;
import dev.woodgrain.ide.sound.Curve.Handle;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The graphs of a sound, and what dragging their handles does to it. */
final class Curves {
    private static final List<String> STAGES = List.of("attack", "decay", "sustain", "release");
    private static final int LEVEL_STEP = 5;
    private static final int LEAST_BEND_SHOWN = 8;

    private Curves() {}

    static Curve loudness(Sound sound) {
        Tone tone = sound.tone();
        Handle size = new Handle(
                "size",
                tone.frames(),
                tone.volume(),
                List.of(tone.frames(), tone.volume()),
                (frame, value) -> sound.withTone(
                        tone.withFrames(within(frame, 1, Tone.LONGEST)).withVolume(within(value, 0, Tone.LOUDEST))));
        List<Handle> stages = sound.shaping()
                .loudness()
                .map(envelope -> stages(
                        envelope,
                        tone.frames(),
                        tone.volume(),
                        changed -> sound.withShaping(sound.shaping().withLoudness(Optional.of(changed)))))
                .orElse(List.of());
        return new Curve(Tone.LOUDEST, 0, 0, heights(sound, Moment::volume), stages, List.of(size));
    }

    static Curve pitch(Sound sound) {
        Tone tone = sound.tone();
        List<Handle> handles = new ArrayList<>();
        handles.add(new Handle(
                "pitch",
                0,
                tone.pitch(),
                List.of(tone.pitch()),
                (frame, value) -> sound.withTone(tone.withPitch(within(value, 0, Tone.LOWEST_PITCH)))));
        sound.shaping().arpeggio().ifPresent(arpeggio -> handles.add(arpeggio(sound, arpeggio)));
        Synthesis.shapingOf(sound).sweep().ifPresent(sweep -> handles.add(sweep(sound, sweep)));
        return new Curve(0, Tone.LOWEST_PITCH, Tone.LOWEST_PITCH, heights(sound, Moment::pitch), List.of(), handles);
    }

    /** What the pitch envelope adds. Less is higher, and is shown so. */
    static Curve bend(Sound sound, Bend bend) {
        int frames = sound.tone().frames();
        Function<Bend, Sound> bent =
                changed -> sound.withShaping(sound.shaping().withBend(Optional.of(changed)));
        Handle amount = new Handle(
                "amount",
                frames,
                bend.amount(),
                List.of(bend.amount()),
                (frame, value) ->
                        bent.apply(new Bend(within(value, -Tone.LOWEST_PITCH, Tone.LOWEST_PITCH), bend.envelope())));
        int reach = Math.min(Tone.LOWEST_PITCH, Math.abs(bend.amount()) + LEAST_BEND_SHOWN);
        return new Curve(
                -reach,
                reach,
                0,
                IntStream.range(0, frames)
                        .mapToObj(frame -> bend.at(frame, frames))
                        .toList(),
                stages(bend.envelope(), frames, bend.amount(), changed -> bent.apply(new Bend(bend.amount(), changed))),
                List.of(amount));
    }

    private static List<Handle> stages(Envelope envelope, int length, int height, Function<Envelope, Sound> shaped) {
        return IntStream.rangeClosed(Envelope.ATTACK, Envelope.RELEASE)
                .mapToObj(index -> {
                    Envelope.Stage stage = envelope.stages().get(index);
                    return new Handle(
                            STAGES.get(index),
                            envelope.endOf(index, length),
                            (double) height * stage.level() / Envelope.FULL,
                            List.of(stage.frames(), stage.level()),
                            (frame, value) -> shaped.apply(moved(
                                    envelope,
                                    length,
                                    index,
                                    within(frame, 0, length),
                                    height == 0 || index == Envelope.RELEASE ? stage.level() : level(value / height))));
                })
                .toList();
    }

    /** The other stages end where they are shown, unless this one pushes them along. */
    private static Envelope moved(Envelope envelope, int length, int index, int frame, int level) {
        List<Envelope.Stage> stages = new ArrayList<>();
        int start = 0;
        for (int stage = Envelope.ATTACK; stage <= Envelope.RELEASE; stage++) {
            int shown = (int) Math.round(envelope.endOf(stage, length));
            int end = stage == index ? frame : stage < index ? Math.min(shown, frame) : Math.max(shown, frame);
            // A sustain that holds stretches by itself.
            int frames = envelope.holds() && stage == Envelope.SUSTAIN ? 0 : end - start;
            stages.add(new Envelope.Stage(
                    Math.min(Envelope.LONGEST_STAGE, frames),
                    stage == index ? level : envelope.stages().get(stage).level()));
            start = end;
        }
        return new Envelope(stages, envelope.holds());
    }

    private static int level(double share) {
        return LEVEL_STEP * within(share * Envelope.FULL / LEVEL_STEP, 0, Envelope.FULL / LEVEL_STEP);
    }

    /** Of the paces that arrive nearest to the pointer, the smoothest. */
    private static Handle sweep(Sound sound, Sweep sweep) {
        int start = sound.tone().pitch();
        return new Handle(
                "sweep",
                Math.min(sound.tone().frames(), Synthesis.arrival(start, sweep)),
                sweep.end(),
                List.of(sweep.end(), sweep.step(), sweep.frames()),
                (frame, value) -> sound.withShaping(sound.shaping()
                        .withSweep(IntStream.rangeClosed(1, Sweep.LARGEST_STEP)
                                .boxed()
                                .flatMap(step -> IntStream.rangeClosed(1, Sweep.SLOWEST)
                                        .mapToObj(frames -> sweep.withPace(step, frames)))
                                .map(paced -> paced.withEnd(within(value, 0, Tone.LOWEST_PITCH)))
                                .min(Comparator.comparingInt(
                                        paced -> Math.abs(Synthesis.arrival(start, paced) - frame))))));
    }

    /** Stands at the first jump. */
    private static Handle arpeggio(Sound sound, Arpeggio arpeggio) {
        int start = sound.tone().pitch();
        int way = arpeggio.figure().falls() ? 1 : -1;
        return new Handle(
                "arpeggio",
                Math.min(sound.tone().frames(), Synthesis.framesARung(arpeggio)),
                within(start + way * arpeggio.interval(), 0, Tone.LOWEST_PITCH),
                List.of(arpeggio.interval(), arpeggio.division()),
                (frame, value) -> sound.withShaping(sound.shaping()
                        .withArpeggio(Arpeggio.DIVISIONS.stream()
                                .map(division -> new Arpeggio(
                                        within(way * (value - start), 1, Arpeggio.WIDEST), division, arpeggio.figure()))
                                .min(Comparator.comparingInt(each -> Math.abs(Synthesis.framesARung(each) - frame))))));
    }

    private static List<Integer> heights(Sound sound, Function<Moment, Integer> register) {
        return Synthesis.of(sound).stream().map(register).toList();
    }

    private static int within(double value, int least, int most) {
        return (int) Math.max(least, Math.min(most, Math.round(value)));
    }
}
