package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.file.SoundBankReader;
import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Track;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.function.Consumer;

/** The Sound and Music tabs. */
record Music(Yaml file, Options options, Consumer<String> remarks) {

    private static final int USUAL_FADE = 4;

    void read(Shelf<Sound> sounds, Shelf<Song> songs) {
        sounds.addAll(file.get("sound-effects").get("soundEffects").list(Stock.MOST_CARDS), this::sound);
        sounds.addIfEmpty(
                id -> sound(id, file.get("sound-effects").get("soundEffects").at(0)));
        songs.addAll(file.get("songs").get("songs").list(Stock.MOST_CARDS), (id, card) -> song(id, card, sounds));
        songs.addIfEmpty(id -> Song.of("song", silence()).as(id, "song"));
    }

    /** The DPC+ sound chip had voices 0, 2 and 3. The second of those goes to the console's other channel. */
    static int channelOf(int voice) {
        return voice == 1 || voice == 2 ? 1 : 0;
    }

    private boolean hasChip() {
        return options.isDpcPlus()
                && file.get("configuration").get("enableDpcPlusAudio").isOn(true);
    }

    private Sound sound(Id id, Yaml card) {
        Sound sound;
        try {
            sound = SoundBankReader.read(card.json());
        } catch (IOException e) {
            throw card.fault("is damaged: " + e.getMessage());
        }
        if (card.isOn("staircase") || card.isOn("isAtariVox")) {
            remarks.accept("The sound “" + sound.name() + "” plays without its "
                    + (card.isOn("staircase") ? "volume staircase." : "AtariVox effect."));
        }
        if (hasChip() && !card.get("dpcWave").isAbsent()) {
            remarks.accept("Sounds play on the console’s two channels, without the DPC+ chip’s drawn waveforms.");
        }
        if (card.isOn("fade") && card.get("envelope").isAbsent()) {
            int release = card.get("fadeLength").number(USUAL_FADE, 1, Envelope.LONGEST_STAGE);
            sound = sound.withShaping(sound.shaping()
                    .withLoudness(Optional.of(
                            Envelope.falling(0, Envelope.FULL, 0, release).holding(true))));
        }
        // Before there were instruments, any sound could play a song's notes.
        boolean isOld =
                card.get("isInstrument").isAbsent() && !file.get("songs").isAbsent();
        return (isOld && !sound.isForMusic() ? sound.withRole(Sound.Role.INSTRUMENT) : sound).as(id, sound.name());
    }

    private Song song(Id id, Yaml card, Shelf<Sound> sounds) {
        String name = card.name("song");
        List<Yaml> patterns = card.get("patterns").list(Song.MOST_PATTERNS);
        List<Integer> ids = patterns.stream().map(Yaml::id).toList();
        List<Song.Chip> sequence = card.get("sequence").list(Song.MOST_CHIPS).stream()
                .map(chip -> new Song.Chip(
                        ids.indexOf(chip.get("patternId").or(chip).number(0, 0, Integer.MAX_VALUE)),
                        chip.get("count").number(1, 1, Song.MOST_REPEATS)))
                .filter(chip -> chip.pattern() >= 0)
                .toList();
        return new Song(
                id,
                name,
                tempo(card),
                card.isOn("loop"),
                patterns.isEmpty()
                        ? List.of(silence())
                        : patterns.stream()
                                .map(pattern -> pattern(pattern, name, sounds))
                                .toList(),
                sequence.isEmpty() ? List.of(new Song.Chip(0, 1)) : sequence);
    }

    private SongPattern pattern(Yaml pattern, String song, Shelf<Sound> sounds) {
        List<Track> tracks = new ArrayList<>();
        for (Yaml track : pattern.get("tracks").list(SongPattern.MOST_TRACKS)) {
            List<Yaml> notes = track.get("notes").list(Track.MOST_NOTES);
            Optional<Sound> instrument = sounds.find(track.get("soundEffectId").number(-1, 0, Integer.MAX_VALUE));
            int voice = track.get("channel").number(0, 0, 3);
            if (instrument.isEmpty() && !notes.isEmpty()) {
                remarks.accept("The song “" + song + "” has notes for an instrument that is gone. They are left out.");
            } else if (voice >= Track.CHANNELS && !notes.isEmpty()) {
                remarks.accept("The song “" + song + "” has more voices than the console’s two, so some now share.");
            }
            if (instrument.isPresent()
                    && notes.stream().anyMatch(note -> note.get("audv").isNumber())) {
                remarks.accept("All notes of the song “" + song + "” are as loud as their instruments.");
            }
            instrument.ifPresent(sound -> tracks.add(new Track(
                    sound.id(),
                    channelOf(voice),
                    notes.stream()
                            .map(note -> note(note, sound, hasChip() && voice != 1))
                            .toList())));
        }
        boolean hasOwnTempo =
                pattern.get("useOwnTempo").isOn(true) && !pattern.get("tempo").isAbsent();
        return new SongPattern(
                pattern.name("pattern"),
                pattern.get("stepCount").number(SongPattern.USUAL_STEPS, 1, SongPattern.MOST_STEPS),
                hasOwnTempo ? OptionalInt.of(tempo(pattern)) : OptionalInt.empty(),
                tracks);
    }

    /** The pitch of a note on the DPC+ chip is none of the console's, so that goes by its key. */
    private Note note(Yaml note, Sound instrument, boolean isOnChip) {
        int unit = file.get("songs").isOn("noteLengthUnitsMigrated") ? 1 : Note.TICKS_A_STEP;
        int start = unit * note.get("step").number(0, 0, (SongPattern.MOST_TICKS - 1) / unit);
        int length = unit * note.get("length").number(1, 1, (SongPattern.MOST_TICKS - start) / unit);
        boolean hasKey = note.get("midi").isNumber();
        int key = hasKey ? note.get("midi").number(0, Note.LOWEST_KEY, Note.HIGHEST_KEY) : Note.MIDDLE_C;
        boolean goesByKey = hasKey && (isOnChip || note.get("audf").isAbsent());
        int pitch = note.get("audf").number(instrument.tone().pitch(), 0, Tone.LOWEST_PITCH);
        return new Note(start, length, key, goesByKey ? OptionalInt.empty() : OptionalInt.of(pitch));
    }

    private static int tempo(Yaml owner) {
        return owner.get("tempo").number(Song.USUAL_TEMPO, Song.SLOWEST, Song.FASTEST);
    }

    private static SongPattern silence() {
        return SongPattern.of("pattern", SongPattern.USUAL_STEPS, List.of());
    }
}
