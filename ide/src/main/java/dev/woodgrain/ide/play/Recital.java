package dev.woodgrain.ide.play;

import dev.woodgrain.blocks.catalogue.MusicBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.sound.Performance;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.document.Trial;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;

/**
 * A game that does nothing but play one sound or song. The editors let the user hear that game on the emulated
 * console, so what they play cannot differ from what the real game does.
 *
 * @param frames how long it takes to play once
 */
public record Recital(Project game, int frames, boolean loops) {
    /** One in which the console starts, and one in which the loudspeaker comes to rest. */
    private static final int SPARE_FRAMES = 2;

    public static Recital of(Sound sound, Project project) {
        Block play = SoundBlocks.SOUND.pointedAt(sound, SoundBlocks.PLAY_EFFECT.create(Project.EMPTY));
        return new Recital(gameOf(play, List.of(sound), project), sound.tone().frames(), false);
    }

    /** The instruments are the project's; the song need not be. */
    public static Recital of(Song song, boolean loops, Project project) {
        Block play = MusicBlocks.SONG
                .pointedAt(song, MusicBlocks.PLAY.create(Project.EMPTY))
                .withField(MusicBlocks.LOOP.key(), Boolean.toString(loops));
        List<Asset> assets = Stream.<Asset>concat(project.assets(Sound.class).stream(), Stream.of(song))
                .toList();
        return new Recital(gameOf(play, assets, project), new Performance(project).framesOf(song), loops);
    }

    private static Project gameOf(Block play, List<Asset> assets, Project project) {
        Project bare = Project.EMPTY
                .withOptions(Project.EMPTY
                        .options()
                        .with(draft -> draft.television = project.options().builtFor()))
                .withAssets(assets);
        return Trial.game(bare, List.of(play));
    }

    public int framesASecond() {
        return tv().framesPerSecond();
    }

    /** What the game's ROM sounds like, from some frame on. */
    public SamplePlayer.Source samples(byte[] rom, int firstFrame) {
        Console console = switchOn(rom);
        short[] samples = new short[Frame.MAX_SAMPLES];
        return () -> {
            while (console.frameNumber() < firstFrame) {
                console.runFrame();
            }
            int count = 0;
            while (count == 0 && (loops || console.frameNumber() < frames + SPARE_FRAMES)) {
                count = console.runFrame().copySamples(samples);
            }
            return Arrays.copyOf(samples, count);
        };
    }

    /** All of it, once, as a WAV file. */
    public byte[] wave(byte[] rom) {
        SamplePlayer.Source source = new Recital(game, frames, false).samples(rom, 0);
        ByteArrayOutputStream sound = new ByteArrayOutputStream();
        for (short[] samples = source.next(); samples.length > 0; samples = source.next()) {
            byte[] bytes = new byte[samples.length * Short.BYTES];
            ByteBuffer.wrap(bytes)
                    .order(ByteOrder.LITTLE_ENDIAN)
                    .asShortBuffer()
                    .put(samples);
            sound.writeBytes(bytes);
        }
        ByteArrayOutputStream file = new ByteArrayOutputStream();
        try (AudioInputStream stream = new AudioInputStream(
                new ByteArrayInputStream(sound.toByteArray()), SoundCard.FORMAT, sound.size() / Short.BYTES)) {
            AudioSystem.write(stream, AudioFileFormat.Type.WAVE, file);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return file.toByteArray();
    }

    private Console switchOn(byte[] rom) {
        try {
            return Console.of(rom, Options.AUTOMATIC.withTv(tv()));
        } catch (UnknownCartridgeException e) {
            throw new IllegalArgumentException("The ROM is not this game's.", e);
        }
    }

    private Tv tv() {
        return game.options().television() == Television.PAL ? Tv.PAL : Tv.NTSC;
    }
}
