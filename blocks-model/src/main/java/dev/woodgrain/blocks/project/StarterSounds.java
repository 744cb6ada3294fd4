package dev.woodgrain.blocks.project;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;

/** One of each kind of sound, and a song for those that are instruments. */
final class StarterSounds {
    private StarterSounds() {}

    static List<Asset> create() {
        Map<SoundRecipe, Sound> sounds = new EnumMap<>(SoundRecipe.class);
        Stream.of(SoundRecipe.values()).forEach(recipe -> sounds.put(recipe, recipe.usual()));
        Function<SoundRecipe, Id> ids =
                recipe -> Objects.requireNonNull(sounds.get(recipe)).id();
        SongPattern call = pattern(
                "call", "C5 . E5 G5 A5 - G5 E5 A5 - C6 A5 E5 - - .", "C2 - . C3 C2 - . C3 A2 - . A2 A2 - . E2", ids);
        SongPattern answer = pattern(
                "answer", "A5 . A5 C6 A5 - G5 E5 G5 - E5 D5 C5 - - .", "F2 - . F2 F2 - . A2 C3 - . C3 C2 - - .", ids);
        Song song = Song.of("theme", call)
                .withPatterns(List.of(call, answer))
                .withSequence(List.of(new Song.Chip(0, 2), new Song.Chip(1, 1)));
        return Stream.<Asset>concat(sounds.values().stream(), Stream.of(song)).toList();
    }

    private static SongPattern pattern(String name, String tune, String bass, Function<SoundRecipe, Id> ids) {
        return SongPattern.of(
                name,
                SongPattern.USUAL_STEPS,
                List.of(
                        Track.of(ids.apply(SoundRecipe.LEAD), 0, tune),
                        Track.of(ids.apply(SoundRecipe.BASS), 1, bass),
                        Track.of(ids.apply(SoundRecipe.SNARE), 1, ". . C4 . ".repeat(4))));
    }
}
