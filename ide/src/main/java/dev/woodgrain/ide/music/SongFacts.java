package dev.woodgrain.ide.music;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.sound.Performance;
import dev.woodgrain.blocks.sound.Transposition;
import dev.woodgrain.codegen.generator.sound.SongTables;
import dev.woodgrain.ide.words.Words;
import java.util.List;

/** What a song comes to, in words. */
final class SongFacts {
    private static final int SECONDS_A_MINUTE = 60;

    private SongFacts() {}

    /** Its length, its size in a cartridge, and how well it is in tune. */
    static String of(Song song, Project project) {
        SongTables tables = new SongTables(List.of(song), project);
        if (!tables.fit()) {
            return Words.of("song.too-long", SongTables.MOST_PLAYS);
        }
        Performance performance = new Performance(project);
        long seconds = Math.round((double) performance.framesOf(song) / performance.framesASecond());
        return Words.of(
                "song.facts",
                seconds / SECONDS_A_MINUTE,
                seconds % SECONDS_A_MINUTE,
                tables.bytes(),
                new Transposition(project.assets(Sound.class)).error(song));
    }
}
