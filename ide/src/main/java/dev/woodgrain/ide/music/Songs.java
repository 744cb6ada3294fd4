package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.layout.Pictures;
import dev.woodgrain.ide.paint.Thumbnails;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.layout.Region;

/** Songs, as their tab lists them. */
public final class Songs implements AssetKind<Song> {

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

    @Override
    public Node thumbnail(Song song, Project project, double width, double height) {
        return Thumbnails.of(Pictures.of(song), width, height);
    }
}
