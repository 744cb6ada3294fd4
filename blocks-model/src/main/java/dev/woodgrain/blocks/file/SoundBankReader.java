package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Bend;
import dev.woodgrain.blocks.project.Shaping.Figure;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Waveform;
import java.io.IOException;
import java.io.InputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** Reads the sounds of VCS Game Maker: one from a {@code .vcssnd} file, or many from a {@code .vcsbnk}. */
public final class SoundBankReader {
    public static final int MOST_BYTES = 2 << 20;

    /** By AUDC. Five of its values sound as others do. */
    private static final List<Waveform> WAVEFORMS = Stream.of(0, 1, 2, 3, 4, 4, 6, 7, 8, 7, 6, 0, 12, 12, 14, 15)
            .flatMap(audc -> Stream.of(Waveform.values()).filter(waveform -> waveform.audc() == audc))
            .toList();

    private static final List<Figure> FIGURES = List.of(
            Figure.UP,
            Figure.DOWN,
            Figure.UP_TWO_OCTAVES,
            Figure.DOWN_TWO_OCTAVES,
            Figure.UP_AND_DOWN,
            Figure.UP_AND_DOWN_TWO_OCTAVES);

    private final JsonNode json;

    private SoundBankReader(JsonNode json) {
        this.json = json;
    }

    /** The exception's message says what is wrong with a file that could be read and not used. */
    public static List<Sound> read(InputStream in) throws IOException {
        byte[] bytes = in.readNBytes(MOST_BYTES + 1);
        if (bytes.length > MOST_BYTES) {
            throw new IOException("it is larger than " + (MOST_BYTES >> 20) + " MB");
        }
        JsonNode root;
        try {
            root = new ObjectMapper()
                    .enable(DeserializationFeature.FAIL_ON_TRAILING_TOKENS)
                    .readTree(bytes);
        } catch (IOException e) {
            throw new IOException("it is not a sound file of VCS Game Maker, or it is damaged", e);
        }
        List<Sound> sounds = new ArrayList<>();
        for (JsonNode each : root.has("soundEffects") ? root.get("soundEffects") : List.of(root)) {
            if (!each.has("audc")) {
                throw new IOException("it is not a sound file of VCS Game Maker: a sound has no “audc”");
            }
            sounds.add(read(each));
        }
        return sounds;
    }

    /** One sound, as it is in those files and in a project of VCS Game Maker. */
    public static Sound read(JsonNode sound) throws IOException {
        return new SoundBankReader(sound).sound();
    }

    public static Waveform waveformOf(int audc) {
        return WAVEFORMS.get(Math.floorMod(audc, WAVEFORMS.size()));
    }

    private Sound sound() throws IOException {
        Tone tone = new Tone(
                WAVEFORMS.get(number("audc", 4, 0, WAVEFORMS.size() - 1)),
                number("audf", 16, 0, Tone.LOWEST_PITCH),
                number("audv", Tone.LOUDEST, 0, Tone.LOUDEST),
                number("duration", 5, 1, Tone.LONGEST));
        Shaping shaping = new Shaping(
                isOn("envelope") ? Optional.of(envelope("envelope")) : Optional.empty(),
                isOn("sweep") ? Optional.of(sweep()) : Optional.empty(),
                isOn("pitchEnvelope") ? Optional.of(bend()) : Optional.empty(),
                isOn("arpeggio") ? Optional.of(arpeggio()) : Optional.empty());
        Sound.Role role = isOn("isPercussion")
                ? Sound.Role.PERCUSSION
                : isOn("isInstrument") ? Sound.Role.INSTRUMENT : Sound.Role.EFFECT;
        String name = json.path("name").asText("").strip();
        return new Sound(
                Id.fresh(),
                name.isEmpty() ? "sound" : name,
                role,
                tone,
                shaping,
                Sound.InMusic.USUAL.withPriority(number("priority", 1, 1, Sound.InMusic.HIGHEST_PRIORITY)));
    }

    private Envelope envelope(String prefix) throws IOException {
        int sustained = number(prefix + "Sustain", Envelope.FULL, 0, Envelope.FULL);
        return new Envelope(
                List.of(
                        stage(prefix + "Attack", 0, number(prefix + "AttackEnd", Envelope.FULL, 0, Envelope.FULL)),
                        stage(prefix + "Decay", 0, number(prefix + "DecayEnd", sustained, 0, Envelope.FULL)),
                        stage(
                                prefix + "SustainLength",
                                32,
                                number(prefix + "ReleaseStart", sustained, 0, Envelope.FULL)),
                        stage(prefix + "Release", 4, 0)),
                false);
    }

    private Envelope.Stage stage(String key, int usualFrames, int level) throws IOException {
        return new Envelope.Stage(number(key, usualFrames, 0, Envelope.LONGEST_STAGE), level);
    }

    private Sweep sweep() throws IOException {
        return new Sweep(
                number("sweepEnd", 0, 0, Tone.LOWEST_PITCH),
                number("sweepStep", 1, 1, Sweep.LARGEST_STEP),
                number("sweepFrames", 1, 1, Sweep.SLOWEST),
                isOn("sweepRepeat"),
                isOn("sweepWrap"));
    }

    private Bend bend() throws IOException {
        return new Bend(
                number("pitchEnvelopeAmount", 0, -Tone.LOWEST_PITCH, Tone.LOWEST_PITCH), envelope("pitchEnvelope"));
    }

    private Arpeggio arpeggio() throws IOException {
        return new Arpeggio(
                number("arpeggioInterval", 3, 1, Arpeggio.WIDEST),
                number("arpeggioDivision", 8, 1, Arpeggio.FINEST),
                FIGURES.get(number("arpeggioRange", 0, 0, FIGURES.size() - 1)));
    }

    private boolean isOn(String key) {
        return json.path(key).asBoolean() || Boolean.parseBoolean(json.path(key).asText());
    }

    /** It may be in quotes. One that is out of range becomes the nearest that is not. */
    private int number(String key, int usual, int least, int most) throws IOException {
        String text = json.path(key).asText("").strip();
        try {
            return text.isEmpty() ? usual : (int) Math.max(least, Math.min(most, Math.round(Double.parseDouble(text))));
        } catch (NumberFormatException e) {
            throw new IOException("a sound’s “" + key + "” is not a number", e);
        }
    }
}
