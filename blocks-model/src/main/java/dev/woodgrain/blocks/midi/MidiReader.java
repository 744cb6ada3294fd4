package dev.woodgrain.blocks.midi;

import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.SongPattern;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.math.BigInteger;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import javax.sound.midi.InvalidMidiDataException;
import javax.sound.midi.MetaMessage;
import javax.sound.midi.MidiEvent;
import javax.sound.midi.MidiSystem;
import javax.sound.midi.Sequence;
import javax.sound.midi.ShortMessage;
import javax.sound.midi.Track;

/** Reads a standard MIDI file. */
public final class MidiReader {
    public static final int MOST_BYTES = 2 << 20;
    public static final int MOST_PARTS = 128;

    /** Far beyond the end of the longest song, and far from the end of an int. */
    private static final int LAST_TICK = 1 << 28;

    private static final int TICKS_A_BEAT = 2 * Note.TICKS_A_STEP;
    private static final int USUAL_TEMPO = 120;
    private static final int USUAL_STEPS_A_BAR = 8;
    private static final int DRUM_CHANNEL = 9;
    private static final int KEYS = 128;
    private static final int TRACK_COUNT_OFFSET = 10;
    private static final int TRACK_NAME = 0x03;
    private static final int SET_TEMPO = 0x51;
    private static final int TIME_SIGNATURE = 0x58;
    private static final double MICROSECONDS_A_MINUTE = 60e6;

    private final Sequence sequence;
    private final List<Piece.Part> parts = new ArrayList<>();
    private final NavigableMap<Integer, Integer> tempos = new TreeMap<>(Map.of(0, USUAL_TEMPO));
    private OptionalInt stepsABar = OptionalInt.empty();

    private MidiReader(Sequence sequence) {
        this.sequence = sequence;
    }

    /** The exception's message says what is wrong with a file that could be read and not used. */
    public static Piece read(InputStream in) throws IOException {
        MidiReader reader = new MidiReader(sequenceIn(in.readNBytes(MOST_BYTES + 1)));
        Track[] tracks = reader.sequence.getTracks();
        for (int index = 0; index < tracks.length; index++) {
            reader.readTrack(tracks[index], index + 1);
        }
        if (reader.parts.isEmpty()) {
            throw new IOException("it has no notes");
        }
        if (reader.parts.size() > MOST_PARTS) {
            throw new IOException("it has more than " + MOST_PARTS + " tracks");
        }
        return new Piece(reader.parts, reader.tempos, reader.stepsABar.orElse(USUAL_STEPS_A_BAR));
    }

    private static Sequence sequenceIn(byte[] bytes) throws IOException {
        if (bytes.length > MOST_BYTES) {
            throw new IOException("it is larger than " + (MOST_BYTES >> 20) + " MB");
        }
        Sequence sequence;
        try {
            sequence = MidiSystem.getSequence(new ByteArrayInputStream(bytes));
        } catch (InvalidMidiDataException | IOException | RuntimeException e) {
            // The library trusts the lengths in the file, so a damaged one can make it throw anything.
            throw new IOException("it is not a MIDI file of type 0 or 1, or it is damaged", e);
        }
        // The library leaves out, without a word, a track that the file ends in.
        if (sequence.getTracks().length < ByteBuffer.wrap(bytes).getChar(TRACK_COUNT_OFFSET)
                || sequence.getResolution() <= 0) {
            throw new IOException("it is cut short or damaged");
        }
        return sequence;
    }

    private void readTrack(Track track, int number) {
        Map<Integer, List<Note>> byChannel = new TreeMap<>();
        Map<Integer, Integer> sounding = new HashMap<>();
        BiConsumer<Integer, Integer> end = (voice, tick) -> Optional.ofNullable(sounding.remove(voice))
                .ifPresent(start -> byChannel
                        .computeIfAbsent(voice / KEYS, first -> new ArrayList<>())
                        .add(new Note(start, Math.max(1, tick - start), voice % KEYS)));
        String name = "";
        for (int index = 0; index < track.size(); index++) {
            MidiEvent event = track.get(index);
            int tick = tickOf(event.getTick());
            if (event.getMessage() instanceof ShortMessage message && isNote(message)) {
                int voice = message.getChannel() * KEYS + message.getData1() % KEYS;
                end.accept(voice, tick);
                if (message.getCommand() == ShortMessage.NOTE_ON && message.getData2() > 0) {
                    sounding.put(voice, tick);
                }
            } else if (event.getMessage() instanceof MetaMessage meta) {
                name = meta.getType() == TRACK_NAME && name.isEmpty() ? textOf(meta) : name;
                readTiming(meta, tick);
            }
        }
        List.copyOf(sounding.keySet()).forEach(voice -> end.accept(voice, tickOf(track.ticks())));
        addParts(name.isEmpty() ? "track " + number : name, byChannel);
    }

    private void addParts(String name, Map<Integer, List<Note>> byChannel) {
        byChannel.forEach((channel, notes) -> parts.add(new Piece.Part(
                byChannel.size() > 1 ? name + ", part " + (channel + 1) : name,
                channel == DRUM_CHANNEL,
                notes.stream().sorted(Comparator.comparingInt(Note::start)).toList())));
    }

    private void readTiming(MetaMessage meta, int tick) {
        byte[] data = meta.getData();
        if (meta.getType() == SET_TEMPO && data.length == 3 && isInBeats()) {
            double tempo = MICROSECONDS_A_MINUTE / Math.max(1, new BigInteger(1, data).intValue());
            tempos.put(tick, (int) Math.round(tempo));
        } else if (meta.getType() == TIME_SIGNATURE && data.length >= 2 && stepsABar.isEmpty()) {
            // The note value is a power of two, and an eighth is the third.
            double steps = data[0] * Math.pow(2, 3 - data[1]);
            stepsABar = OptionalInt.of(
                    steps >= 1 && steps <= SongPattern.MOST_STEPS && steps % 1 == 0 ? (int) steps : USUAL_STEPS_A_BAR);
        }
    }

    /** A file that counts in film frames has no beats, and is taken to go at the usual tempo. */
    private int tickOf(long fileTick) {
        double ticksABeat =
                sequence.getResolution() * (isInBeats() ? 1 : sequence.getDivisionType() * 60 / USUAL_TEMPO);
        return (int) Math.max(0, Math.min(LAST_TICK, Math.round(fileTick * TICKS_A_BEAT / ticksABeat)));
    }

    private boolean isInBeats() {
        return sequence.getDivisionType() == Sequence.PPQ;
    }

    private static boolean isNote(ShortMessage message) {
        return message.getCommand() == ShortMessage.NOTE_ON || message.getCommand() == ShortMessage.NOTE_OFF;
    }

    private static String textOf(MetaMessage meta) {
        return new String(meta.getData(), StandardCharsets.ISO_8859_1)
                .replaceAll("[\\p{Cntrl}/]", " ")
                .strip();
    }
}
