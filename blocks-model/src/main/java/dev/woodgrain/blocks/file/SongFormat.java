package dev.woodgrain.blocks.file;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Track;
import java.util.List;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** A song in the file. A note is one line of text, so that a change to it is one line of a diff. */
final class SongFormat implements AssetFormat<Song> {

    private static final Pattern NOTE = Pattern.compile(
            "(?<key>\\S+) +at +(?<start>\\d{1,4}) +for +(?<length>\\d{1,4})(?: +pitch +(?<pitch>\\d{1,2}))?",
            Pattern.CASE_INSENSITIVE);

    @Override
    public List<String> keys() {
        return List.of("tempo", "loops", "patterns", "sequence");
    }

    @Override
    public Song read(Id id, String name, Entry entry) {
        List<SongPattern> patterns = some(entry.get("patterns"), 1, Song.MOST_PATTERNS, SongFormat::pattern);
        return new Song(
                id,
                name,
                entry.get("tempo").number(Song.SLOWEST, Song.FASTEST),
                entry.get("loops").isTrue(),
                patterns,
                some(entry.get("sequence"), 1, Song.MOST_CHIPS, chip -> chip(chip, patterns.size())));
    }

    @Override
    public void write(Song song, ObjectNode json) {
        new Unusual(json.put("tempo", song.tempo())).mark("loops", song.loops());
        ArrayNode patterns = json.putArray("patterns");
        song.patterns().forEach(pattern -> write(pattern, patterns.addObject()));
        ArrayNode sequence = json.putArray("sequence");
        for (Song.Chip chip : song.sequence()) {
            new Unusual(sequence.addObject().put("pattern", chip.pattern())).number("repeats", chip.repeats(), 1);
        }
    }

    private static void write(SongPattern pattern, ObjectNode json) {
        json.put("name", pattern.name()).put("steps", pattern.steps());
        pattern.tempo().ifPresent(tempo -> json.put("tempo", tempo));
        ArrayNode tracks = json.putArray("tracks");
        for (Track track : pattern.tracks()) {
            ArrayNode notes = tracks.addObject()
                    .put("instrument", track.instrument().value())
                    .put("channel", track.channel())
                    .putArray("notes");
            track.notes()
                    .forEach(note -> notes.add(Note.nameOf(note.key()) + " at " + note.start() + " for " + note.length()
                            + (note.pitch().isPresent()
                                    ? " pitch " + note.pitch().getAsInt()
                                    : "")));
        }
    }

    private static SongPattern pattern(Entry entry) {
        entry.allowOnly("name", "steps", "tempo", "tracks");

        return new SongPattern(
                entry.get("name").textOrNothing(),
                entry.get("steps").number(1, SongPattern.MOST_STEPS),
                entry.get("tempo").optionalNumber(Song.SLOWEST, Song.FASTEST),
                some(entry.get("tracks"), 0, SongPattern.MOST_TRACKS, SongFormat::track));
    }

    private static Track track(Entry entry) {
        entry.allowOnly("instrument", "channel", "notes");
        return new Track(
                new Id(entry.get("instrument").text()),
                entry.get("channel").number(0, Track.CHANNELS - 1),
                some(entry.get("notes"), 0, Track.MOST_NOTES, SongFormat::note));
    }

    private static Note note(Entry entry) {
        Matcher words = NOTE.matcher(entry.text().strip());
        entry.require(words.matches(), "should be a note such as “C#4 at 64 for 32”");
        Note note = new Note(
                Integer.parseInt(words.group("start")),
                Integer.parseInt(words.group("length")),
                Note.keyNamed(words.group("key")).orElseThrow(() -> entry.fault("should have a key from C0 to B8")),
                Stream.ofNullable(words.group("pitch"))
                        .mapToInt(Integer::parseInt)
                        .findFirst());
        entry.require(
                note.length() > 0 && note.end() <= SongPattern.MOST_TICKS,
                "should have a length, and end by " + SongPattern.MOST_TICKS);
        entry.require(note.pitch().orElse(0) <= Tone.LOWEST_PITCH, "should have a pitch up to " + Tone.LOWEST_PITCH);
        return note;
    }

    private static Song.Chip chip(Entry entry, int patterns) {
        entry.allowOnly("pattern", "repeats");
        return new Song.Chip(
                entry.get("pattern").number(0, patterns - 1),
                entry.get("repeats").numberOr(1, 1, Song.MOST_REPEATS));
    }

    private static <T> List<T> some(Entry entry, int least, int most, Function<Entry, T> reader) {
        List<T> all = entry.list(reader);
        entry.require(all.size() >= least && all.size() <= most, "should be a list of " + least + " to " + most);
        return all;
    }
}
