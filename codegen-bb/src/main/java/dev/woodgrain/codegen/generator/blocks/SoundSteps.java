package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.sound.Channel;
import dev.woodgrain.codegen.generator.sound.Mixer;
import java.util.List;

/** Plain sounds, effects, and the limit on their volume. */
final class SoundSteps {
    private SoundSteps() {}

    static void register(Meanings meanings) {
        meanings.steps(SoundBlocks.PLAY_EFFECT, SoundSteps::playEffect);
        meanings.steps(SoundBlocks.PLAY, SoundSteps::play);
        meanings.steps(SoundBlocks.STOP, (block, scope) -> channel(block, scope).stop());
        meanings.steps(SoundBlocks.SET_MAX_VOLUME, SoundSteps::setMaxVolume);
    }

    private static List<Step> playEffect(Block block, Scope scope) {
        Sound effect = scope.game().asset(SoundBlocks.SOUND.in(block), Sound.class);
        return channel(block, scope).startEffect(effect, SoundBlocks.LOOP.in(block));
    }

    private static List<Step> play(Block block, Scope scope) {
        Channel channel = channel(block, scope);
        return Steps.inOrder(
                channel.start(
                        SoundBlocks.VOICE.in(block).waveform(),
                        withinRange(block, SoundBlocks.NOTE, scope),
                        withinRange(block, SoundBlocks.VOLUME, scope)),
                SoundBlocks.LOOP.in(block)
                        ? List.of(channel.neverEnd())
                        : channel.endAfter(scope.number(block, SoundBlocks.FRAMES)));
    }

    private static List<Step> setMaxVolume(Block block, Scope scope) {
        return List.of(
                Mixer.in(scope.features()).setLimit(scope.number(block, SoundBlocks.VOLUME)),
                Channel.in(scope.features(), 0).obeyLimit(),
                Channel.in(scope.features(), 1).obeyLimit());
    }

    /** The registers would wrap a number that is too large, and turn loud into silent. */
    private static Value withinRange(Block block, NumberSocket socket, Scope scope) {
        return Values.smaller(
                scope.cappedNumber(block, socket), Values.literal(socket.range().most()));
    }

    private static Channel channel(Block block, Scope scope) {
        return Channel.in(scope.features(), SoundBlocks.CHANNEL.is(block, SoundBlocks.Channel.CHANNEL_0) ? 0 : 1);
    }
}
