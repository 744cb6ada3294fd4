package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks.Channel;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class SoundStepsTest {
    private static final int AUDIBLE = 1000;

    private final Sketch sketch = new Sketch();

    @ParameterizedTest
    @EnumSource
    void aSoundLastsItsFrames(Channel channel) {
        Playthrough game = sketch.atStart(block(SoundBlocks.PLAY, Waveform.TONE, 14, 8, channel, false, 10))
                .play();

        assertThat(game.playUntil("it is silent", 20, () -> game.loudness() < AUDIBLE))
                .isBetween(10, 12);
    }

    @Test
    void aLoopingSoundGoesOnUntilItIsStopped() {
        Playthrough game = sketch.atStart(
                        block(SoundBlocks.PLAY, Waveform.NOISE, 14, 8, Channel.CHANNEL_1, true),
                        waitFrames(300),
                        block(SoundBlocks.STOP, Channel.CHANNEL_1))
                .play();

        assertThat(game.playUntil("it is silent", 400, () -> game.loudness() < AUDIBLE))
                .isBetween(300, 302);
    }

    @Test
    void aVolumeThatIsTooLargeIsTheLoudestAndNotSilence() {
        Variable volume = sketch.number("volume");
        Playthrough game = sketch.atStart(set(volume, 16), block(SoundBlocks.PLAY, Waveform.TONE, 14, volume))
                .play();

        assertThat(game.play(2).loudness()).isGreaterThan(AUDIBLE);
    }
}
