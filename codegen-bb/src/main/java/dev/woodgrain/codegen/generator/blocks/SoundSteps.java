package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Channel;
import java.util.List;

/** One-off sounds. */
final class SoundSteps {
    private SoundSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(SoundBlocks.PLAY, SoundSteps::play);
        meanings.step(SoundBlocks.STOP, (block, scope) -> channel(block, scope).stop());
    }

    private static List<Step> play(Block block, Scope scope) {
        Channel channel = channel(block, scope);
        // The registers would wrap a number that is too large, and turn loud into silent.
        Value note = Values.smaller(
                scope.number(block, SoundBlocks.NOTE),
                Values.literal(SoundBlocks.NOTE.range().most()));
        Value volume = Values.smaller(
                scope.number(block, SoundBlocks.VOLUME),
                Values.literal(SoundBlocks.VOLUME.range().most()));
        return Steps.inOrder(
                channel.start(SoundBlocks.VOICE.in(block).waveform().audc(), note, volume),
                SoundBlocks.LOOP.in(block)
                        ? List.of(channel.neverEnd())
                        : channel.endAfter(scope.number(block, SoundBlocks.FRAMES)));
    }

    private static Channel channel(Block block, Scope scope) {
        return scope.features().channel(SoundBlocks.CHANNEL.is(block, SoundBlocks.Channel.CHANNEL_0) ? 0 : 1);
    }
}
