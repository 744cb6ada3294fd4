package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.MusicBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.file.SoundBankReader;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.type.BlockType;
import java.util.function.BiConsumer;

/** Sound effects and music. */
final class SoundRules {
    private SoundRules() {}

    static void register(Rules rules) {
        rules.add(
                "soundfx_play",
                from -> onChannel(from, SoundBlocks.PLAY_EFFECT)
                        .asset("SOUNDFX", from.stock().sounds(), SoundBlocks.SOUND)
                        .tick("LOOP", false, SoundBlocks.LOOP));
        rules.add("simple_sound_set", SoundRules::play);
        rules.add("soundfx_stop", from -> onChannel(from, SoundBlocks.STOP));
        rules.add(
                "soundfx_max_volume",
                from -> from.to(SoundBlocks.SET_MAX_VOLUME).number("VALUE", Tone.LOUDEST, SoundBlocks.VOLUME));
        rules.add("music_play_song", from -> named(from, MusicBlocks.PLAY).tick("LOOP", true, MusicBlocks.LOOP));
        rules.add(
                "music_play_song_by_id",
                from -> numbered(from, MusicBlocks.PLAY_NUMBER).tick("LOOP", true, MusicBlocks.LOOP));
        rules.same("music_stop_song", MusicBlocks.STOP);
        rules.same("music_pause_song", MusicBlocks.PAUSE);
        rules.same("music_unpause_song", MusicBlocks.UNPAUSE);
        rules.add("music_song_playing", from -> named(from, MusicBlocks.IS_PLAYING));
        rules.add("music_song_playing_by_number", from -> numbered(from, MusicBlocks.NUMBER_IS_PLAYING));
        rules.add("music_sequence_chip_playing_by_id", from -> chip(named(from, MusicBlocks.CHIP_OF_SONG_IS_PLAYING)));
        rules.add("music_sequence_chip_playing_current_song", from -> chip(from.to(MusicBlocks.CHIP_IS_PLAYING)));
        registerListeners(rules);
    }

    private static void registerListeners(Rules rules) {
        BiConsumer<String, Rules.Rule> listener =
                (type, rule) -> rules.add(type, from -> rule.apply(from).body(MusicBlocks.DO));
        listener.accept("music_song_stopped", from -> from.to(MusicBlocks.WHEN_ANY_ENDS));
        listener.accept("music_song_stopped_by_id", from -> named(from, MusicBlocks.WHEN_SONG_ENDS));
        listener.accept("music_song_stopped_by_number", from -> numbered(from, MusicBlocks.WHEN_NUMBER_ENDS));
        listener.accept("music_sequence_chip_finished", from -> from.to(MusicBlocks.WHEN_ANY_CHIP_ENDS));
        listener.accept(
                "music_sequence_chip_finished_by_id", from -> chip(named(from, MusicBlocks.WHEN_CHIP_OF_SONG_ENDS)));
        listener.accept("music_sequence_chip_finished_current_song", from -> chip(from.to(MusicBlocks.WHEN_CHIP_ENDS)));
        listener.accept(
                "music_note_played",
                from -> from.to(MusicBlocks.WHEN_NOTE)
                        .asset("INSTRUMENT", from.stock().sounds(), MusicBlocks.INSTRUMENT));
        listener.accept(
                "music_note_played_by_id",
                from -> from.to(MusicBlocks.WHEN_NOTE_OF_NUMBER)
                        .set(
                                MusicBlocks.SOUND_NUMBER,
                                from.stock().sounds().placeOf(from.integer("INSTRUMENT_ID", 1))));
    }

    /** The registers took only their lowest bits, and a sound of no length was never turned off. */
    private static Draft play(Source from) {
        int frames = from.integer("DURATION", 20) & Yaml.LAST_BYTE;
        int volume = from.integer("AUDV", Tone.LOUDEST) & Tone.LOUDEST;
        return onChannel(from, SoundBlocks.PLAY)
                .set(SoundBlocks.VOICE, new SoundBlocks.Voice(SoundBankReader.waveformOf(from.integer("AUDC", 0))))
                .set(SoundBlocks.NOTE, from.integer("AUDF", Tone.LOWEST_PITCH) & Tone.LOWEST_PITCH)
                .set(SoundBlocks.VOLUME, volume)
                .set(SoundBlocks.FRAMES, frames)
                .set(SoundBlocks.LOOP, from.isTicked("LOOP", false) || (frames == 0 && volume > 0));
    }

    private static Draft onChannel(Source from, BlockType type) {
        int voice = from.integer("CHANNEL", 0);
        int channel = Music.channelOf(voice);
        return from.to(type)
                .set(SoundBlocks.CHANNEL, SoundBlocks.CHANNEL.options().get(channel))
                .differs(voice != channel, "The DPC+ chip’s voice " + voice + " shares channel " + channel + ".");
    }

    private static Draft named(Source from, BlockType type) {
        return from.to(type).asset("SONG", from.stock().songs(), MusicBlocks.SONG);
    }

    private static Draft numbered(Source from, BlockType type) {
        return from.to(type).place("SONG_ID", from.stock().songs(), MusicBlocks.NUMBER);
    }

    private static Draft chip(Draft block) {
        return block.integer("CHIP_ID", 1, MusicBlocks.CHIP);
    }
}
