package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.MusicBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import dev.woodgrain.codegen.generator.sound.Music;
import dev.woodgrain.codegen.generator.sound.SongTables;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.stream.Stream;

/** Songs, and what happens in them. */
final class MusicSteps {
    private MusicSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(
                MusicBlocks.PLAY, (block, scope) -> music(scope).play(song(block, scope), MusicBlocks.LOOP.in(block)));
        meanings.steps(MusicBlocks.PLAY_NUMBER, MusicSteps::playNumber);
        meanings.number(
                MusicBlocks.SONG_NUMBER,
                (block, scope) -> Values.literal(songs(scope).indexOf(song(block, scope))));
        meanings.steps(MusicBlocks.STOP, (block, scope) -> music(scope).stop());
        meanings.steps(MusicBlocks.PAUSE, (block, scope) -> music(scope).pause());
        meanings.step(MusicBlocks.UNPAUSE, (block, scope) -> music(scope).unpause());
        meanings.truth(MusicBlocks.IS_PLAYING, (block, scope) -> music(scope).isPlaying(playedSong(block, scope)));
        meanings.truth(
                MusicBlocks.NUMBER_IS_PLAYING,
                (block, scope) -> music(scope).isPlaying(scope.number(block, MusicBlocks.NUMBER)));
        meanings.truth(
                MusicBlocks.CHIP_IS_PLAYING,
                (block, scope) -> music(scope).isAtChip(chip(block, played(scope), scope)));
        meanings.truth(MusicBlocks.CHIP_OF_SONG_IS_PLAYING, (block, scope) -> {
            Song song = playedSong(block, scope);
            return music(scope).isAtChip(song, chip(block, List.of(song), scope));
        });
        registerListeners(meanings);
    }

    private static void registerListeners(Meanings meanings) {
        listener(
                meanings,
                MusicBlocks.WHEN_ANY_ENDS,
                (block, scope) -> music(scope).endOfAnySong());
        listener(
                meanings,
                MusicBlocks.WHEN_SONG_ENDS,
                (block, scope) -> music(scope).endOf(playedSong(block, scope)));
        listener(
                meanings,
                MusicBlocks.WHEN_ANY_CHIP_ENDS,
                (block, scope) -> music(scope).endOfAnyChip());
        listener(
                meanings,
                MusicBlocks.WHEN_CHIP_ENDS,
                (block, scope) -> music(scope).endOfChip(chip(block, played(scope), scope)));
        listener(meanings, MusicBlocks.WHEN_CHIP_OF_SONG_ENDS, (block, scope) -> {
            Song song = playedSong(block, scope);
            return music(scope).endOfChip(song, chip(block, List.of(song), scope));
        });
        listener(
                meanings,
                MusicBlocks.WHEN_NOTE,
                (block, scope) ->
                        noteOf(scope.game().asset(MusicBlocks.INSTRUMENT.in(block), Sound.class), block, scope));
        meanings.step(MusicBlocks.WHEN_NUMBER_ENDS, MusicSteps::whenNumberEnds);
        meanings.steps(MusicBlocks.WHEN_NOTE_OF_NUMBER, MusicSteps::whenNoteOfNumber);
    }

    private static void listener(Meanings meanings, BlockType type, Meanings.Meaning<Occurrence> occurrence) {
        meanings.step(type, (block, scope) -> scope.listen(block, occurrence.of(block, scope), MusicBlocks.DO));
    }

    private static List<Step> playNumber(Block block, Scope scope) {
        boolean loops = MusicBlocks.LOOP.in(block);
        OptionalInt fixed = Scope.fixedNumber(block, MusicBlocks.NUMBER);
        if (fixed.isEmpty()) {
            return music(scope).play(scope.number(block, MusicBlocks.NUMBER), loops);
        }
        Optional<Song> song = numbered(songs(scope), fixed.getAsInt());
        if (song.isEmpty()) {
            scope.warn(block, "No song has this number, so nothing plays.", "The Music tab shows each song’s number.");
        }
        return song.map(found -> music(scope).play(found, loops)).orElse(List.of());
    }

    private static Step whenNumberEnds(Block block, Scope scope) {
        Music music = music(scope);
        Truth isThatSong = Truths.equal(music.lastEnded(), scope.number(block, MusicBlocks.NUMBER));
        return Steps.when(
                Truths.and(scope.hears(block, music.endOfAnySong()), isThatSong), scope.body(block, MusicBlocks.DO));
    }

    private static List<Step> whenNoteOfNumber(Block block, Scope scope) {
        Optional<Sound> instrument =
                numbered(scope.game().project().assets(Sound.class), MusicBlocks.SOUND_NUMBER.in(block));
        if (instrument.isEmpty()) {
            scope.warn(block, "No sound has this number.", "The Sound tab shows each sound’s number.");
        }
        return instrument.stream()
                .map(found -> scope.listen(block, noteOf(found, block, scope), MusicBlocks.DO))
                .toList();
    }

    private static Occurrence noteOf(Sound instrument, Block block, Scope scope) {
        if (played(scope).stream().noneMatch(song -> song.uses().contains(instrument.id()))) {
            scope.warn(
                    block,
                    "No song that the game plays has the instrument “" + instrument.name() + "”.",
                    "Give it a track in the Music tab, and add a block that plays the song.");
        }
        return music(scope).noteOf(instrument);
    }

    private static int chip(Block block, List<Song> among, Scope scope) {
        int chip = MusicBlocks.CHIP.in(block);
        if (among.stream().allMatch(song -> song.sequence().size() < chip)) {
            scope.warn(block, "There is no chip " + chip + " to play.", "The Music tab shows each chip’s number.");
        }
        return chip;
    }

    private static Song playedSong(Block block, Scope scope) {
        Song song = song(block, scope);
        if (!music(scope).has(song)) {
            scope.warn(block, "No block plays the song “" + song.name() + "”.", "Add a play song block for it.");
        }
        return song;
    }

    private static Song song(Block block, Scope scope) {
        return scope.game().asset(MusicBlocks.SONG.in(block), Song.class);
    }

    private static Music music(Scope scope) {
        return Music.in(scope.features(), scope.game().project(), () -> packed(played(scope), scope));
    }

    private static SongTables packed(List<Song> played, Scope scope) {
        List<Id> sounds = scope.game().project().assets(Sound.class).stream()
                .map(Sound::id)
                .toList();
        played.stream()
                .filter(song -> !sounds.containsAll(song.uses()))
                .forEach(song -> scope.warn(
                        players(scope).get(0),
                        "A track of the song “" + song.name() + "” is silent, since its instrument is gone.",
                        "Pick another for it in the Music tab."));
        SongTables tables = new SongTables(played, scope.game().project());
        if (!tables.fit()) {
            throw new Refusal(
                    players(scope).stream().map(Block::id).toList(),
                    "The game’s songs are too long: together they can play about " + SongTables.MOST_PLAYS
                            + " patterns, repeats included.",
                    "Use longer patterns and fewer repeats, or let a song loop.");
        }
        return tables;
    }

    /** In the project's order. */
    private static List<Song> played(Scope scope) {
        List<Song> all = songs(scope);
        Set<Id> wanted = new HashSet<>();
        for (Block block : players(scope)) {
            if (MusicBlocks.PLAY.isTypeOf(block)) {
                wanted.add(MusicBlocks.SONG.in(block));
            } else if (Scope.fixedNumber(block, MusicBlocks.NUMBER).isEmpty()) {
                return all;
            } else {
                numbered(all, Scope.fixedNumber(block, MusicBlocks.NUMBER).orElseThrow())
                        .ifPresent(song -> wanted.add(song.id()));
            }
        }
        return all.stream().filter(song -> wanted.contains(song.id())).toList();
    }

    private static List<Block> players(Scope scope) {
        return Stream.of(MusicBlocks.PLAY, MusicBlocks.PLAY_NUMBER)
                .flatMap(type -> scope.game().all(type).stream())
                .toList();
    }

    private static List<Song> songs(Scope scope) {
        return scope.game().project().assets(Song.class);
    }

    private static <A> Optional<A> numbered(List<A> assets, int number) {
        return assets.stream().skip(number & Value.BYTE_MASK).findFirst();
    }
}
