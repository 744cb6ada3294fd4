package dev.woodgrain.ide.sound;

import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Bend;
import dev.woodgrain.blocks.project.Shaping.Figure;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.Region;

/** The graphs of a sound's volume and pitch, with a tick box and controls for each way to shape them. */
final class ShapingForms {
    private static final Arpeggio FIRST_ARPEGGIO = new Arpeggio(3, 4, Figure.UP);
    private static final int FIRST_BEND = -6;
    private static final int FIRST_SWEEP = 10;

    /** One way to shape a sound: whether it is on, and its settings, which are the first ones while it is off. */
    private record Extra<T>(Setting<Boolean> isOn, Setting<T> value) {}

    private final Setting<Sound> sound;
    private final Listening listening;
    private final Runnable play;

    ShapingForms(Setting<Sound> sound, Listening listening, Runnable play) {
        this.sound = sound;
        this.listening = listening;
        this.play = play;
    }

    Region loudness() {
        Extra<Envelope> envelope = extra(Shaping::loudness, Shaping::withLoudness, ShapingForms::firstEnvelope);
        return Parts.section(
                "sound.loudness",
                new Graph("graph.volume", sound, Curves::loudness, listening, play),
                row(
                        "sound.envelope",
                        envelope,
                        Fields.tick("sound.holds", envelope.value().part(Envelope::holds, Envelope::holding))));
    }

    Region pitch() {
        Extra<Bend> bend = extra(Shaping::bend, Shaping::withBend, tone -> new Bend(FIRST_BEND, firstEnvelope(tone)));
        Setting<Integer> amount = bend.value().part(Bend::amount, (old, changed) -> new Bend(changed, old.envelope()));
        Setting<Boolean> holds = bend.value()
                .part(
                        old -> old.envelope().holds(),
                        (old, changed) -> new Bend(old.amount(), old.envelope().holding(changed)));
        Graph bendGraph = new Graph(
                "graph.bend",
                sound,
                shown -> Curves.bend(
                        shown, shown.shaping().bend().orElseGet(() -> new Bend(0, firstEnvelope(shown.tone())))),
                listening,
                play);
        return Parts.section(
                "sound.melody",
                new Graph("graph.pitch", sound, Curves::pitch, listening, play),
                Parts.shownWhile(sound.value().map(shown -> !shown.isForMusic()), sweep()),
                arpeggio(),
                row(
                        "sound.bend",
                        bend,
                        Fields.number("bend.amount", amount, -Tone.LOWEST_PITCH, Tone.LOWEST_PITCH),
                        Fields.tick("bend.holds", holds)),
                Parts.shownWhile(bend.isOn().value(), bendGraph));
    }

    private Region sweep() {
        Extra<Sweep> extra = extra(
                Shaping::sweep,
                Shaping::withSweep,
                tone -> Sweep.to(tone.pitch() + (tone.pitch() < FIRST_SWEEP ? FIRST_SWEEP : -FIRST_SWEEP), 1, 1));
        Setting<Sweep> sweep = extra.value();
        return row(
                "sound.sweep",
                extra,
                Fields.number("sweep.end", sweep.part(Sweep::end, Sweep::withEnd), 0, Tone.LOWEST_PITCH),
                Fields.number(
                        "sweep.step",
                        sweep.part(Sweep::step, (old, step) -> old.withPace(step, old.frames())),
                        1,
                        Sweep.LARGEST_STEP),
                Fields.number(
                        "sweep.frames",
                        sweep.part(Sweep::frames, (old, frames) -> old.withPace(old.step(), frames)),
                        1,
                        Sweep.SLOWEST),
                Fields.tick("sweep.repeats", sweep.part(Sweep::repeats, Sweep::repeating)),
                Fields.tick("sweep.wraps", sweep.part(Sweep::wraps, Sweep::wrapping)));
    }

    private Region arpeggio() {
        Extra<Arpeggio> extra = extra(Shaping::arpeggio, Shaping::withArpeggio, tone -> FIRST_ARPEGGIO);
        Setting<Arpeggio> arpeggio = extra.value();
        return row(
                "sound.arpeggio",
                extra,
                Fields.number(
                        "arpeggio.interval",
                        arpeggio.part(
                                Arpeggio::interval,
                                (old, interval) -> new Arpeggio(interval, old.division(), old.figure())),
                        1,
                        Arpeggio.WIDEST),
                Fields.choice(
                        "arpeggio.division",
                        arpeggio.part(
                                Arpeggio::division,
                                (old, division) -> new Arpeggio(old.interval(), division, old.figure())),
                        () -> Arpeggio.DIVISIONS,
                        division -> Words.of("step.share", division)),
                Fields.choice(
                        "arpeggio.figure",
                        arpeggio.part(
                                Arpeggio::figure,
                                (old, figure) -> new Arpeggio(old.interval(), old.division(), figure)),
                        () -> List.of(Figure.values()),
                        figure -> Words.naming("arpeggio.figure", figure)));
    }

    private static Region row(String key, Extra<?> extra, Node... controls) {
        FlowPane row = Parts.row(Parts.styled(Fields.tick(key, extra.isOn()), "shaping-switch"));
        Stream.of(controls)
                .forEach(control ->
                        row.getChildren().add(Parts.shownWhile(extra.isOn().value(), control)));
        return row;
    }

    private <T> Extra<T> extra(
            Function<Shaping, Optional<T>> reader,
            BiFunction<Shaping, Optional<T>, Shaping> writer,
            Function<Tone, T> first) {
        Function<Sound, T> value = old -> reader.apply(old.shaping()).orElseGet(() -> first.apply(old.tone()));
        return new Extra<>(
                sound.part(
                        old -> reader.apply(old.shaping()).isPresent(),
                        (old, isOn) -> old.withShaping(
                                writer.apply(old.shaping(), isOn ? Optional.of(value.apply(old)) : Optional.empty()))),
                sound.part(
                        value, (old, changed) -> old.withShaping(writer.apply(old.shaping(), Optional.of(changed)))));
    }

    /** With its handles well apart. */
    private static Envelope firstEnvelope(Tone tone) {
        int quarter = Math.max(1, tone.frames() / 4);
        return Envelope.falling(quarter, 60, quarter, Math.min(Envelope.LONGEST_STAGE, 2 * quarter));
    }
}
