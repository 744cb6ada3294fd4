package dev.woodgrain.ide.layout;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.sound.Moment;
import dev.woodgrain.blocks.sound.Synthesis;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The small pictures that stand for assets. */
public final class Pictures {
    private static final int COLUMNS = 26;
    private static final int ROWS_OF_A_SONG = 14;

    private Pictures() {}

    /** A title page has no pixels of its own, and goes by its first picture. */
    public static Optional<Picture> of(Named named, Project project) {
        if (named instanceof TitlePage page) {
            return page.shown(TitlePage.Graphic.class).stream()
                    .findFirst()
                    .flatMap(card -> AssetEdits.find(project, card.picture(), Asset.class))
                    .flatMap(Asset::thumbnail);
        }
        if (named instanceof Sound sound) {
            return Optional.of(of(sound));
        }
        if (named instanceof Song song) {
            return Optional.of(of(song));
        }
        return named instanceof Asset asset ? asset.thumbnail() : Optional.empty();
    }

    /** A band that is as thick as the sound is loud, and as high as its pitch. */
    public static Picture of(Sound sound) {
        List<Moment> moments = Synthesis.of(sound);
        int margin = Tone.LOUDEST / 2;
        List<String> rows = IntStream.rangeClosed(-margin, Tone.LOWEST_PITCH + margin)
                .mapToObj(pitch -> IntStream.range(0, COLUMNS)
                        .mapToObj(column -> moments.get(column * moments.size() / COLUMNS))
                        .map(moment ->
                                2 * Math.abs(moment.pitch() - pitch) < moment.volume() ? Picture.ON : Picture.OFF)
                        .map(String::valueOf)
                        .collect(Collectors.joining()))
                .toList();
        return new Picture(rows);
    }

    /** The notes of the pattern that it starts with. */
    public static Picture of(Song song) {
        SongPattern pattern = song.patterns().get(song.sequence().get(0).pattern());
        List<Note> notes = pattern.tracks().stream()
                .flatMap(track -> track.notes().stream())
                .toList();
        IntSummaryStatistics keys = notes.stream().mapToInt(Note::key).summaryStatistics();
        List<StringBuilder> rows = Stream.generate(
                        () -> new StringBuilder(String.valueOf(Picture.OFF).repeat(COLUMNS)))
                .limit(ROWS_OF_A_SONG)
                .toList();
        for (Note note : notes) {
            int row = 1 + (keys.getMax() - note.key()) * (ROWS_OF_A_SONG - 2) / (keys.getMax() - keys.getMin() + 1);
            for (int tick = note.start(); tick < Math.min(note.end(), pattern.ticks()); tick += Note.TICKS_A_STEP / 2) {
                rows.get(row).setCharAt(tick * COLUMNS / pattern.ticks(), Picture.ON);
            }
        }
        return new Picture(rows.stream().map(String::valueOf).toList());
    }

    /** The width that a field keeps for the picture. */
    public static double room(Picture picture) {
        return picture.width() > Animation.WIDTH ? Sizes.WIDE_ICON : Sizes.ICON;
    }
}
