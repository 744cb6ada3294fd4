package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TextField;
import java.util.List;

/** The AtariVox: a speech chip and a memory that plug into the right controller port. */
public final class VoxBlocks {
    /** When a phrase is said. */
    public enum Turn implements Option {
        NOW("now"),
        AFTER("after the current phrase");

        private final String label;

        Turn(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** A quality of the voice. Its name is also its word among the phonemes. */
    public enum Setting implements Option {
        VOLUME(127, 96),
        SPEED(127, 114),
        PITCH(255, 88),
        BEND(15, 5);

        private final int most;
        private final int usual;

        Setting(int most, int usual) {
            this.most = most;
            this.usual = usual;
        }

        @Override
        public String label() {
            return stored();
        }

        /** Each setting has its own range, and starts at what the chip has at power on. */
        public NumberSocket socket() {
            return NumberSocket.named("to").between(0, most).startingAt(usual);
        }
    }

    public static final Choice<Turn> TURN = Choice.of("turn", Turn.values());
    public static final Choice<Setting> SETTING = Choice.of("setting", Setting.values());
    public static final Reference MESSAGE = Reference.to(Reference.Target.MESSAGE);
    public static final Reference VARIABLE = Reference.to(Reference.Target.NUMBER);
    public static final NumberSocket MESSAGE_NUMBER = NumberSocket.counting(Message.class, 1);
    public static final NumberSocket NUMBER =
            NumberSocket.named("number").between(0, 255).startingAt(42);
    public static final TextField PHONEMES = TextField.named("phonemes", "HE EH LE OWWW");
    public static final NumberSocket VALUE = NumberSocket.named("value");
    public static final NumberSocket SLOT = NumberSocket.named("slot").between(0, 255);

    private static final String TURNS = " The game goes on meanwhile. “Now” cuts off what is being sent; otherwise"
            + " two phrases can wait their turn, and a third is dropped.";

    public static final BlockType SAY_TEXT = BlockType.statement("vox.sayMessage")
            .label("say {message} {turn}", MESSAGE, TURN)
            .playButtonWhen(block -> true)
            .help("Speaks a message of the Text tab, where you can also correct how it is pronounced." + TURNS)
            .alsoFoundBy("speak", "speech", "talk", "voice", "text")
            .build();

    public static final BlockType SAY_TEXT_BY_NUMBER = BlockType.statement("vox.sayMessageNumber")
            .label("say message number {number} {turn}", MESSAGE_NUMBER, TURN)
            .playButtonWhen(block -> MESSAGE_NUMBER.built(block).isEmpty())
            .help("Speaks the message that has this number on the Text tab, or nothing if none has. If the number is"
                    + " worked out while the game runs, every message takes room in the cartridge." + TURNS)
            .alsoFoundBy("speak", "speech", "talk", "voice", "text", "card", "id")
            .build();

    public static final BlockType SAY_NUMBER = BlockType.statement("vox.sayNumber")
            .label("say the number {number} {turn}", NUMBER, TURN)
            .playButtonWhen(block -> NUMBER.built(block).isEmpty())
            .help("Speaks a number from 0 to 255 in words." + TURNS)
            .alsoFoundBy("speak", "speech", "talk", "voice", "count")
            .build();

    public static final BlockType SAY_PHONEMES = BlockType.statement("vox.sayPhonemes")
            .label("say phonemes {phonemes} {turn}", PHONEMES, TURN)
            .playButtonWhen(block -> true)
            .help("Speaks exactly these sounds: HE EH LE OWWW is “hello”. There are also effects (R0, A0, B0, C0, D0,"
                    + " M0 and up), pauses (PAUSE200), FAST, SLOW, and settings (PITCH 120). The Text tab lists the"
                    + " sounds of speech." + TURNS)
            .alsoFoundBy("speak", "speech", "talk", "voice", "allophone", "robot", "alarm")
            .build();

    public static final BlockType SET_VOICE = setVoice()
            .presets(SETTING, List.of(Setting.PITCH))
            .adjustedBy(VoxBlocks::withUsualValue)
            .help("Changes the voice for the phrases after it. Volume is 0 to 127, and 96 at first; speed 0 to 127"
                    + " (114); pitch 0 to 255 (88); bend, from deep to thin, 0 to 15 (5).")
            .alsoFoundBy("speech", "volume", "speed", "pitch", "bend")
            .build();

    public static final BlockType STOP = BlockType.statement("vox.stop")
            .label("stop sending speech")
            .help("Drops the rest of the phrase, and those that wait. What the AtariVox has already been sent, which"
                    + " can be a few words, is still spoken.")
            .alsoFoundBy("quiet", "silence", "talk", "voice")
            .build();

    public static final BlockType IS_SENDING = BlockType.truth("vox.isSending")
            .label("speech is being sent")
            .help("True until the last phrase has gone to the AtariVox, which goes on speaking for a little while"
                    + " after that.")
            .alsoFoundBy("speaking", "talking", "busy", "phrase", "voice")
            .build();

    public static final BlockType SAVE = BlockType.statement("vox.save")
            .label("save {value} in memory slot {slot}", VALUE, SLOT)
            .help("Keeps a number from 0 to 255 in the AtariVox or a SaveKey, even when the console is switched off."
                    + " It holds this stack for two frames, so save at a quiet moment.")
            .alsoFoundBy("high score", "savekey", "store", "remember", "eeprom")
            .build();

    public static final BlockType LOAD = BlockType.statement("vox.load")
            .label("load memory slot {slot} into {variable}", SLOT, VARIABLE)
            .help("Reads back a saved number; a slot that was never saved holds 255. With no AtariVox or SaveKey"
                    + " plugged in, the variable stays as it is. A second load in one frame waits for the next.")
            .alsoFoundBy("high score", "savekey", "read", "restore", "eeprom")
            .build();

    public static final List<BlockType> SAYING = List.of(SAY_TEXT, SAY_TEXT_BY_NUMBER, SAY_NUMBER, SAY_PHONEMES);

    static final List<BlockType> ALL =
            List.of(SAY_TEXT, SAY_TEXT_BY_NUMBER, SAY_NUMBER, SAY_PHONEMES, SET_VOICE, STOP, IS_SENDING, SAVE, LOAD);

    private VoxBlocks() {}

    private static BlockType.Builder setVoice() {
        BlockType.Builder builder = BlockType.statement("vox.setVoice").label("set voice {setting} to", SETTING);
        for (Setting setting : Setting.values()) {
            builder.labelWhen(block -> SETTING.is(block, setting), "{to}", setting.socket());
        }
        return builder;
    }

    /** The number that suited one setting may be out of another's range. */
    private static Block withUsualValue(Block before, Block after) {
        return SETTING.options().stream()
                .filter(setting -> SETTING.is(after, setting) && !SETTING.is(before, setting))
                .map(Setting::socket)
                .findFirst()
                .map(socket -> after.withField(socket.key(), socket.initial()))
                .orElse(after);
    }
}
