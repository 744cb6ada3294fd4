package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Range;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;

/** Remembering: numbers, big numbers, flags and lists. */
public final class VariableBlocks {
    public static final Reference VARIABLE = Reference.to(Reference.Target.NUMBER);
    public static final Reference FLAG = Reference.to(Reference.Target.FLAG);
    public static final Reference LIST = Reference.to(Reference.Target.LIST);
    public static final NumberSocket VALUE = NumberSocket.named("value").within(Range.BIG);
    public static final NumberSocket AMOUNT =
            NumberSocket.named("amount").within(Range.BIG).startingAt(1);
    public static final TruthSocket TRUTH = TruthSocket.named("value").withSwitch();
    public static final NumberSocket INDEX = NumberSocket.named("index").between(0, 255);

    public static final Choice<BuiltIn> NAME = Choice.of("name", BuiltIn.values());
    public static final Choice<Sprite> SPRITE = Choice.of("sprite", Sprite.CHOICES);
    public static final NumberField AREA = NumberField.named("area", 1, 6);
    public static final NumberSocket BYTE = NumberSocket.named("byte").between(0, 127);
    public static final NumberSocket BYTE_VALUE = NumberSocket.named("value");
    public static final NumberSocket BYTE_AMOUNT = NumberSocket.named("amount").startingAt(1);

    private static final String ONLY_DPC_PLUS_HAS_DISPLAY_RAM = "Only a DPC+ cartridge has display RAM.";

    public static final BlockType GET = BlockType.number("variables.get")
            .label("{variable}", VARIABLE)
            .help("What the variable holds: 0 to 255, or up to 65,535 for a big number.")
            .alsoFoundBy("variable", "value", "read")
            .build();

    public static final BlockType SET = BlockType.statement("variables.set")
            .label("set {variable} to {value}", VARIABLE, VALUE)
            .help("Puts a number in the variable.")
            .alsoFoundBy("variable", "assign", "store", "let")
            .build();

    public static final BlockType CHANGE = BlockType.statement("variables.change")
            .label("change {variable} by {amount}", VARIABLE, AMOUNT)
            .help("Adds to the variable. Use a negative number to take away.")
            .alsoFoundBy("variable", "add", "increase", "decrease", "subtract")
            .build();

    public static final BlockType GET_FLAG = BlockType.truth("variables.flag")
            .label("{flag}", FLAG)
            .help("Whether the flag is true. Eight flags take the room of one number.")
            .alsoFoundBy("flag", "boolean")
            .build();

    public static final BlockType SET_FLAG = BlockType.statement("variables.setFlag")
            .label("set {flag} to {value}", FLAG, TRUTH)
            .help("Makes the flag true or false.")
            .alsoFoundBy("flag", "boolean", "toggle")
            .build();

    public static final BlockType ITEM = BlockType.number("variables.item")
            .label("item {index} of {list}", INDEX, LIST)
            .help("One number from the list. The first is item 0; past the end there is only 0.")
            .alsoFoundBy("list", "array", "element")
            .build();

    public static final BlockType SET_ITEM = BlockType.statement("variables.setItem")
            .label("set item {index} of {list} to {value}", INDEX, LIST, VALUE)
            .help("Puts a number in the list. The first is item 0; past the end nothing is kept.")
            .alsoFoundBy("list", "array", "replace")
            .build();

    public static final BlockType CHANGE_ITEM = BlockType.statement("variables.changeItem")
            .label("change item {index} of {list} by {amount}", INDEX, LIST, AMOUNT)
            .help("Adds to one number in the list. Use a negative number to take away.")
            .alsoFoundBy("list", "array", "add")
            .build();

    public static final BlockType FILL = BlockType.statement("variables.fill")
            .label("fill {list} with {value}", LIST, VALUE)
            .help("Puts the same number in every item of the list.")
            .alsoFoundBy("list", "array", "clear", "reset")
            .build();

    public static final BlockType LENGTH = BlockType.number("variables.length")
            .label("length of {list}", LIST)
            .help("How many items the list has. The last item’s number is one less.")
            .alsoFoundBy("list", "array", "size", "count")
            .build();

    public static final BlockType BUILT_IN = BlockType.number("variables.builtIn")
            .label("built-in {name}", NAME)
            .labelWhen(
                    block -> NAME.options().stream().anyMatch(name -> name.isOfSprite() && NAME.is(block, name)),
                    "of {sprite}",
                    SPRITE)
            .help("A number that the console or another block keeps. CTRLPF and NUSIZ are what the game has"
                    + " set these registers to; SWCHA is the joysticks and SWCHB the switches. A"
                    + " platform’s state is 0 at rest, 1 jumping and 2 falling; its speed and fraction"
                    + " are in eighths of a pixel.")
            .alsoFoundBy("system", "register", "hardware", "seek")
            .build();

    public static final BlockType DISPLAY_BYTE = BlockType.number("variables.displayRam")
            .label("display RAM area {area} byte {byte}", AREA, BYTE)
            .needs(Kernel.DPC_PLUS, ONLY_DPC_PLUS_HAS_DISPLAY_RAM)
            .help("One of 768 spare numbers in the cartridge: six areas, each with bytes 0 to 127. Past the"
                    + " end there is only 0. They start at 0, and are a little slower than variables.")
            .alsoFoundBy("memory", "extra", "peek")
            .build();

    public static final BlockType SET_DISPLAY_BYTE = BlockType.statement("variables.setDisplayRam")
            .label("set display RAM area {area} byte {byte} to {value}", AREA, BYTE, BYTE_VALUE)
            .needs(Kernel.DPC_PLUS, ONLY_DPC_PLUS_HAS_DISPLAY_RAM)
            .help("Puts a number in one of the cartridge’s spare bytes. Past byte 127 nothing is kept.")
            .alsoFoundBy("memory", "extra", "poke")
            .build();

    public static final BlockType CHANGE_DISPLAY_BYTE = BlockType.statement("variables.changeDisplayRam")
            .label("change display RAM area {area} byte {byte} by {amount}", AREA, BYTE, BYTE_AMOUNT)
            .needs(Kernel.DPC_PLUS, ONLY_DPC_PLUS_HAS_DISPLAY_RAM)
            .help("Adds to one of the cartridge’s spare bytes. Use a negative number to take away.")
            .alsoFoundBy("memory", "extra", "add")
            .build();

    static final List<BlockType> ALL = List.of(
            GET,
            SET,
            CHANGE,
            GET_FLAG,
            SET_FLAG,
            ITEM,
            SET_ITEM,
            CHANGE_ITEM,
            FILL,
            LENGTH,
            BUILT_IN,
            DISPLAY_BYTE,
            SET_DISPLAY_BYTE,
            CHANGE_DISPLAY_BYTE);

    private VariableBlocks() {}
}
