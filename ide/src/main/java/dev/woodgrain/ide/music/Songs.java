package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.paint.Thumbnails;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** Songs, as their tab lists them. */
public final class Songs implements AssetKind<Song> {
    private static final int THUMBNAIL_COLUMNS = 26;
    private static final int THUMBNAIL_ROWS = 14;

    @Override
    public Class<Song> type() {
        return Song.class;
    }

    @Override
    public String word() {
        return "song";
    }

    /** With the project's first two instruments, one on each channel. */
    @Override
    public Song create(Id id, String name, Project project) {
        List<Track> tracks = new ArrayList<>();
        project.assets(Sound.class).stream()
                .filter(sound -> sound.role() == Sound.Role.INSTRUMENT)
                .limit(Track.CHANNELS)
                .forEach(sound -> tracks.add(new Track(sound.id(), tracks.size(), List.of())));
        return Song.of(name, SongPattern.of(Words.of("pattern.new", 1), SongPattern.USUAL_STEPS, tracks))
                .as(id, name);
    }

    @Override
    public Region editor(Editing<Song> editing) {
        return new SongEditor(editing).node();
    }

    @Override
    public String summary(Song song) {
        return Words.of("song.summary", song.patterns().size());
    }

    @Override
    public OptionalInt firstNumber() {
        return OptionalInt.of(0);
    }

    @Override
    public Optional<Song> standIn(Song song) {
        return Optional.of(
                Song.of(song.name(), SongPattern.of("", 1, List.of())).as(song.id(), song.name()));
    }

    /** The notes of the pattern that it starts with. */
    @Override
    public Node thumbnail(Song song, Project project, double width, double height) {
        SongPattern pattern = song.patterns().get(song.sequence().get(0).pattern());
        List<Note> notes = pattern.tracks().stream()
                .flatMap(track -> track.notes().stream())
                .toList();
        IntSummaryStatistics keys = notes.stream().mapToInt(Note::key).summaryStatistics();
        List<StringBuilder> rows = Stream.generate(
                        () -> new StringBuilder(String.valueOf(Picture.OFF).repeat(THUMBNAIL_COLUMNS)))
                .limit(THUMBNAIL_ROWS)
                .toList();
        for (Note note : notes) {
            int row = 1 + (keys.getMax() - note.key()) * (THUMBNAIL_ROWS - 2) / (keys.getMax() - keys.getMin() + 1);
            for (int tick = note.start(); tick < Math.min(note.end(), pattern.ticks()); tick += Note.TICKS_A_STEP / 2) {
                rows.get(row).setCharAt(tick * THUMBNAIL_COLUMNS / pattern.ticks(), Picture.ON);
            }
        }
        return Thumbnails.of(new Picture(rows.stream().map(String::valueOf).toList()), width, height);
    }
}
