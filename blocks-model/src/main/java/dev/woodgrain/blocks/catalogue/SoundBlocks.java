package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Beeps and bangs. */
public final class SoundBlocks {
    /** The console plays two sounds at once. */
    public enum Channel implements Option {
        CHANNEL_0,
        CHANNEL_1
    }

    /** A waveform as a line of a dropdown. */
    public record Voice(Waveform waveform) implements Option {
        @Override
        public String name() {
            return waveform.name();
        }

        @Override
        public String label() {
            return waveform.label();
        }
    }

    public static final Choice<Channel> CHANNEL = Choice.of("channel", Channel.values());
    public static final Choice<Voice> VOICE =
            Choice.of("voice", Stream.of(Waveform.values()).map(Voice::new).toList());
    public static final NumberSocket NOTE =
            NumberSocket.named("note").between(0, 31).startingAt(14);
    public static final NumberSocket VOLUME =
            NumberSocket.named("volume").between(0, 15).startingAt(8);
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 255).startingAt(10);
    public static final Reference SOUND = Reference.to(Reference.Target.SOUND);
    public static final Checkbox LOOP = Checkbox.named("loop");

    public static final BlockType PLAY_EFFECT = BlockType.statement("sound.playEffect")
            .label("play sound effect {sound}\non {channel} {loop} loop", SOUND, CHANNEL, LOOP)
            .help("Starts a sound of the Sound tab, and goes straight on. It replaces whatever sound the channel was"
                    + " playing; music there keeps time, and is back when it ends. With loop it starts over until it"
                    + " is stopped.")
            .alsoFoundBy("sfx", "coin", "jump", "laser", "explosion", "preset")
            .build();

    public static final BlockType PLAY = BlockType.statement("sound.play")
            .label(
                    "play {voice} note {note} volume {volume}\non {channel} {loop} loop",
                    VOICE,
                    NOTE,
                    VOLUME,
                    CHANNEL,
                    LOOP)
            .labelWhen(block -> !LOOP.in(block), "for {frames} frames", FRAMES)
            .preset(Map.of())
            .preset(Map.of(VOICE.key(), new Voice(Waveform.NOISE).stored(), NOTE.key(), "24", FRAMES.key(), "30"))
            .help("Starts a sound, and goes straight on. Note 0 is the highest and 31 the lowest; volume is 0 to"
                    + " 15. It replaces whatever the channel was playing. With loop it goes on until it is stopped.")
            .alsoFoundBy("sound", "beep", "effect", "explosion", "music", "frequency", "pitch")
            .build();

    public static final BlockType STOP = BlockType.statement("sound.stop")
            .label("stop sound on {channel}", CHANNEL)
            .help("Silences the channel, a loop too. Music on it goes on with its next note.")
            .alsoFoundBy("mute", "quiet", "silence")
            .build();

    public static final BlockType SET_MAX_VOLUME = BlockType.statement("sound.setMaxVolume")
            .label("set max sound volume to {volume}", VOLUME)
            .help("From now on no sound or note is louder than this, those that are playing included. 15 is no limit.")
            .alsoFoundBy("quiet", "fade", "mute", "loud", "limit")
            .build();

    static final List<BlockType> ALL = List.of(PLAY_EFFECT, PLAY, STOP, SET_MAX_VOLUME);

    private SoundBlocks() {}
}
