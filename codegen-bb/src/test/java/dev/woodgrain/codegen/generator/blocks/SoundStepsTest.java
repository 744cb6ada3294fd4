package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.SoundBlocks.Channel.CHANNEL_0;
import static dev.woodgrain.blocks.catalogue.SoundBlocks.Channel.CHANNEL_1;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks.Channel;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Envelope;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Shaping.Arpeggio;
import dev.woodgrain.blocks.project.Shaping.Bend;
import dev.woodgrain.blocks.project.Shaping.Figure;
import dev.woodgrain.blocks.project.Shaping.Sweep;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class SoundStepsTest {
    private static final int AUDIBLE = 1000;

    private final Sketch sketch;

    SoundStepsTest(Rig rig) {
        sketch = new Sketch(rig);
    }

    @ParameterizedTest
    @EnumSource
    void aSoundLastsItsFrames(Channel channel) {
        Playthrough game = start(block(SoundBlocks.PLAY, Waveform.TONE, 14, 8, channel, false, 10));

        assertThat(game.sound(1 - channel.ordinal())).isEqualTo(".");
        assertThat(game.listen(channel.ordinal(), 13)).isEqualTo("4/14/8*10 .*3");
        assertThat(game.loudness()).isLessThan(AUDIBLE);
    }

    @Test
    void eachWaveformHasItsOwnAudc() {
        Playthrough game = start(Stream.of(Waveform.values())
                .flatMap(waveform -> Stream.of(
                        block(SoundBlocks.PLAY, new SoundBlocks.Voice(waveform), 3, 5, CHANNEL_0, false, 9),
                        waitFrames(1)))
                .toArray(Block[]::new));

        assertThat(game.listen(0, 11).replace("/3/5", "")).isEqualTo("4 12 6 14 1 2 3 7 15 8 0");
    }

    @Test
    void aSoundOfNoFramesSilencesTheChannel() {
        Variable none = sketch.number("none");
        Playthrough game = start(
                block(SoundBlocks.PLAY, Waveform.TONE, 14, 8, CHANNEL_0, true),
                waitFrames(2),
                block(SoundBlocks.PLAY, Waveform.TONE, 14, 8, CHANNEL_0, false, none));

        assertThat(game.listen(0, 5)).isEqualTo("4/14/8*2 .*3");
    }

    @Test
    void aLoopingSoundGoesOnUntilItIsStopped() {
        Playthrough game = start(
                block(SoundBlocks.PLAY, Waveform.TONE, 1, 1, CHANNEL_1, false, 5),
                block(SoundBlocks.PLAY, Waveform.NOISE, 14, 8, CHANNEL_1, true),
                waitFrames(300),
                block(SoundBlocks.STOP, CHANNEL_1));

        assertThat(game.listen(1, 303)).isEqualTo("8/14/8*300 .*3");
    }

    @Test
    void aNoteOrAVolumeThatIsTooLargeIsTheLargestAndDoesNotWrap() {
        Variable large = sketch.number("large");
        Playthrough game = start(set(large, 32), block(SoundBlocks.PLAY, Waveform.TONE, large, large));

        assertThat(game.sound(0)).isEqualTo("4/31/15");
        assertThat(game.play(2).loudness()).isGreaterThan(AUDIBLE);
    }

    @ParameterizedTest
    @EnumSource
    void anEffectLastsItsFrames(Channel channel) {
        Playthrough game = start(block(SoundBlocks.PLAY_EFFECT, effect(20, 40, Shaping.NONE), channel));

        assertThat(game.sound(1 - channel.ordinal())).isEqualTo(".");
        assertThat(game.listen(channel.ordinal(), 44)).isEqualTo("12/20/12*40 .*4");
    }

    @Test
    void anEffectPlaysItsEnvelopesItsSweepAndItsArpeggio() {
        Envelope swell = Envelope.falling(0, 100, 1, 2).withStage(Envelope.ATTACK, new Envelope.Stage(2, 100));
        Shaping all = new Shaping(
                Optional.of(swell),
                Optional.of(Sweep.to(14, 3, 2)),
                Optional.of(new Bend(4, Envelope.falling(0, 100, 1, 0))),
                Optional.of(new Arpeggio(1, 32, Figure.UP)));
        Playthrough game = start(block(SoundBlocks.PLAY_EFFECT, effect(20, 6, all), CHANNEL_0));

        assertThat(game.listen(0, 7)).isEqualTo("12/24/3 12/19/9 12/17/12 12/16/9 12/14/3 .*2");
    }

    @Test
    void aLoopingEffectStartsOverUntilItIsStopped() {
        Playthrough game = start(
                block(SoundBlocks.PLAY_EFFECT, effect(1, 1, Shaping.NONE), CHANNEL_0),
                block(SoundBlocks.PLAY_EFFECT, rising(), CHANNEL_0, true),
                waitFrames(7),
                block(SoundBlocks.STOP, CHANNEL_0));

        assertThat(game.listen(0, 12)).isEqualTo("12/9/12 12/8/12*2 12/9/12 12/8/12*2 12/9/12 .*5");
    }

    @Test
    void theNewestSoundHasTheChannel() {
        Sound rising = rising();
        Playthrough game = start(
                block(SoundBlocks.PLAY_EFFECT, rising, CHANNEL_0, true),
                waitFrames(1),
                block(SoundBlocks.PLAY, Waveform.NOISE, 5, 6, CHANNEL_0, false, 2),
                waitFrames(4),
                block(SoundBlocks.PLAY, Waveform.NOISE, 5, 6, CHANNEL_0, true),
                waitFrames(1),
                block(SoundBlocks.PLAY_EFFECT, rising, CHANNEL_0, false));

        assertThat(game.listen(0, 12)).isEqualTo("12/9/12 8/5/6*2 .*2 8/5/6 12/9/12 12/8/12*2 .*3");
    }

    @Test
    void effectsThatFillSeveralPagesPlayWholeOnBothChannels() {
        Shaping trill = Shaping.NONE.withArpeggio(Optional.of(new Arpeggio(1, 32, Figure.DOWN)));
        Playthrough game = start(
                block(SoundBlocks.PLAY_EFFECT, rising(), CHANNEL_0),
                block(SoundBlocks.PLAY_EFFECT, effect(5, 255, trill), CHANNEL_0, true),
                block(SoundBlocks.PLAY_EFFECT, effect(7, 200, trill), CHANNEL_1, true));

        for (int frame = 0; frame < 300; frame++, game.play(1)) {
            assertThat(game.sound(0) + " " + game.sound(1))
                    .isEqualTo("12/%d/12 12/%d/12", 5 + frame % 255 % 2, 7 + frame % 2);
        }
    }

    @Test
    void theMaxVolumeHoldsDownWhatPlaysAndWhatFollowsUntilItIsRaised() {
        Variable limit = sketch.number("limit");
        Playthrough game = start(
                block(SoundBlocks.PLAY, Waveform.TONE, 14, 9, CHANNEL_0, true),
                waitFrames(2),
                set(limit, 4),
                block(SoundBlocks.SET_MAX_VOLUME, limit),
                waitFrames(2),
                block(SoundBlocks.PLAY, Waveform.TONE, 13, 3, CHANNEL_0, true),
                waitFrames(1),
                block(SoundBlocks.PLAY_EFFECT, effect(20, 6, Shaping.NONE), CHANNEL_0),
                waitFrames(2),
                block(SoundBlocks.SET_MAX_VOLUME, 0),
                waitFrames(1),
                block(SoundBlocks.SET_MAX_VOLUME, 15),
                waitFrames(5),
                block(SoundBlocks.SET_MAX_VOLUME, 14));

        assertThat(game.listen(0, 16)).isEqualTo("4/14/9*2 4/14/4*2 4/13/3 12/20/4*2 . 12/20/12*3 .*5");
    }

    @Test
    void aGamePaysOnlyForTheSoundThatItUses() {
        sketch.asset(SoundRecipe.EXPLOSION.usual());
        Playthrough game = start(block(SoundBlocks.PLAY, Waveform.TONE, 14, 8, CHANNEL_0, false, 10));

        assertThat(game.build().basic()).doesNotContain("Effect", "Music", "Loudest", "Hushed", "IsPlain", "AUDV1");
    }

    private Sound rising() {
        return effect(9, 3, Shaping.NONE.withSweep(Optional.of(Sweep.to(8, 1, 1))));
    }

    private Sound effect(int pitch, int frames, Shaping shaping) {
        return sketch.asset(SoundRecipe.COIN
                .usual()
                .withTone(new Tone(Waveform.LOW_TONE, pitch, 12, frames))
                .withShaping(shaping));
    }

    /** After a frame's wait, so that the sound's first frame can be heard. */
    private Playthrough start(Block... blocks) {
        return sketch.atStart(waitFrames(1)).atStart(blocks).play();
    }
}
