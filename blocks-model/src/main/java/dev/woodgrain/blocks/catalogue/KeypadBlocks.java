package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Option;
import java.util.List;

/** The controller with twelve keys. */
public final class KeypadBlocks {
    /** The left and the right port. */
    public enum Keypad implements Option {
        KEYPAD_0,
        KEYPAD_1
    }

    /** In reading order. */
    public enum Key implements Option {
        KEY_1("1"),
        KEY_2("2"),
        KEY_3("3"),
        KEY_4("4"),
        KEY_5("5"),
        KEY_6("6"),
        KEY_7("7"),
        KEY_8("8"),
        KEY_9("9"),
        STAR("*"),
        KEY_0("0"),
        HASH("#");

        private final String label;

        Key(String label) {
            this.label = label;
        }

        /** From 1 to 12. */
        @SuppressWarnings("EnumOrdinal") // The constants are listed in this very order.
        public int number() {
            return ordinal() + 1;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Keypad> KEYPAD = Choice.of("keypad", Keypad.values());
    public static final Choice<Key> KEY = Choice.of("key", Key.values());

    public static final BlockType KEY_PRESSED = BlockType.truth("input.keypadKey")
            .label("{keypad} key {key} is pressed", KEYPAD, KEY)
            .help("True while that key is down. The game looks at one row of keys in each frame, so it can take"
                    + " up to four frames to notice.")
            .alsoFoundBy("number pad", "digit", "touch pad")
            .build();

    public static final BlockType ANY_KEY = BlockType.truth("input.keypadAny")
            .label("any key is pressed on {keypad}", KEYPAD)
            .help("True while any of the twelve keys is down.")
            .alsoFoundBy("number pad", "touch pad")
            .build();

    public static final BlockType KEY_NUMBER = BlockType.number("input.keypadNumber")
            .label("key pressed on {keypad}", KEYPAD)
            .help("1 to 9 for those keys, 10 for *, 11 for 0 and 12 for #; or 0 if none is down. Of several keys,"
                    + " it gives the first.")
            .alsoFoundBy("id", "number pad", "digit", "which")
            .build();

    static final List<BlockType> ALL = List.of(KEY_PRESSED, ANY_KEY, KEY_NUMBER);

    private KeypadBlocks() {}

    public static boolean readsKeypad(Block block) {
        return !block.marks().disabled() && ALL.stream().anyMatch(type -> type.isTypeOf(block));
    }
}
