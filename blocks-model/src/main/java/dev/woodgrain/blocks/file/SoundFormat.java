package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Bend;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Sound.InMusic;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Waveform;
import java.util.List;

/** A sound in the file. */
final class SoundFormat implements AssetFormat<Sound> {
    private static final List<String> STAGES = List.of("attack", "decay", "sustain", "release");

    @Override
    public List<String> keys() {
        return List.of(
                "role",
                "waveform",
                "pitch",
                "volume",
                "duration",
                "envelope",
                "sweep",
                "bend",
                "arpeggio",
                "priority",
                "colour",
                "reach");
    }

    @Override
    public Sound read(Id id, String name, Entry entry) {
        return new Sound(
                id,
                name,
                entry.get("role").choiceOr(Sound.Role.EFFECT),
                new Tone(
                        entry.get("waveform").choice(Waveform.class),
                        entry.get("pitch").number(0, Tone.LOWEST_PITCH),
                        entry.get("volume").number(0, Tone.LOUDEST),
                        entry.get("duration").number(1, Tone.LONGEST)),
                new Shaping(
                        entry.get("envelope").optional(SoundFormat::envelope),
                        entry.get("sweep").optional(SoundFormat::sweep),
                        entry.get("bend").optional(SoundFormat::bend),
                        entry.get("arpeggio").optional(SoundFormat::arpeggio)),
                new InMusic(
                        entry.get("priority").numberOr(InMusic.USUAL.priority(), 1, InMusic.HIGHEST_PRIORITY),
                        Pictures.readColour(entry.get("colour"), InMusic.USUAL.colour()),
                        entry.get("reach").choiceOr(InMusic.USUAL.reach())));
    }

    @Override
    public void write(Sound sound, ObjectNode json) {
        new Unusual(json).choice("role", sound.role(), Sound.Role.EFFECT);
        json.put("waveform", Entry.wordFor(sound.tone().waveform()))
                .put("pitch", sound.tone().pitch())
                .put("volume", sound.tone().volume())
                .put("duration", sound.tone().frames());
        write(sound.shaping(), json);
        InMusic inMusic = sound.inMusic();
        new Unusual(json)
                .number("priority", inMusic.priority(), InMusic.USUAL.priority())
                .number("colour", inMusic.colour(), InMusic.USUAL.colour())
                .choice("reach", inMusic.reach(), InMusic.USUAL.reach());
    }

    private static void write(Shaping shaping, ObjectNode json) {
        shaping.loudness().ifPresent(envelope -> write(envelope, json.putObject("envelope")));
        shaping.sweep().ifPresent(sweep -> {
            ObjectNode inner = json.putObject("sweep")
                    .put("end", sweep.end())
                    .put("step", sweep.step())
                    .put("frames", sweep.frames());
            new Unusual(inner).mark("repeats", sweep.repeats()).mark("wraps", sweep.wraps());
        });
        shaping.bend()
                .ifPresent(bend -> write(
                        bend.envelope(),
                        json.putObject("bend").put("amount", bend.amount()).putObject("envelope")));
        shaping.arpeggio()
                .ifPresent(arpeggio -> json.putObject("arpeggio")
                        .put("interval", arpeggio.interval())
                        .put("division", arpeggio.division())
                        .put("figure", Entry.wordFor(arpeggio.figure())));
    }

    private static void write(Envelope envelope, ObjectNode json) {
        for (int index = Envelope.ATTACK; index <= Envelope.RELEASE; index++) {
            Envelope.Stage stage = envelope.stages().get(index);
            json.put(STAGES.get(index), stage.frames());
            if (index != Envelope.RELEASE) {
                json.put(STAGES.get(index) + "Level", stage.level());
            }
        }
        new Unusual(json).mark("holds", envelope.holds());
    }

    private static Envelope envelope(Entry entry) {
        entry.allowOnly("attack", "attackLevel", "decay", "decayLevel", "sustain", "sustainLevel", "release", "holds");
        List<Envelope.Stage> stages = STAGES.stream()
                .map(stage -> new Envelope.Stage(
                        entry.get(stage).numberOr(0, 0, Envelope.LONGEST_STAGE),
                        stage.equals("release")
                                ? 0
                                : entry.get(stage + "Level").numberOr(Envelope.FULL, 0, Envelope.FULL)))
                .toList();
        return new Envelope(stages, entry.get("holds").isTrue());
    }

    private static Sweep sweep(Entry entry) {
        entry.allowOnly("end", "step", "frames", "repeats", "wraps");
        return new Sweep(
                entry.get("end").number(0, Tone.LOWEST_PITCH),
                entry.get("step").number(1, Sweep.LARGEST_STEP),
                entry.get("frames").number(1, Sweep.SLOWEST),
                entry.get("repeats").isTrue(),
                entry.get("wraps").isTrue());
    }

    private static Bend bend(Entry entry) {
        entry.allowOnly("amount", "envelope");
        return new Bend(
                entry.get("amount").number(-Tone.LOWEST_PITCH, Tone.LOWEST_PITCH), envelope(entry.get("envelope")));
    }

    private static Arpeggio arpeggio(Entry entry) {
        entry.allowOnly("interval", "division", "figure");
        return new Arpeggio(
                entry.get("interval").number(1, Arpeggio.WIDEST),
                entry.get("division").number(1, Arpeggio.FINEST),
                entry.get("figure").choice(Shaping.Figure.class));
    }
}
