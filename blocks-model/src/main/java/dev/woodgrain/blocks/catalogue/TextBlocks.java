package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TextField;
import java.util.List;

/** Messages under the playfield. Each way of showing one takes it by name, by number, or typed in. */
public final class TextBlocks {
    /** One of the two rows of text. */
    public enum Row implements Option {
        FIRST("row 1"),
        SECOND("row 2");

        private final String label;

        Row(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What is coloured. */
    public enum Element implements Option {
        BOTH("both rows"),
        FIRST("row 1"),
        SECOND("row 2"),
        CURSOR("scroll cursor"),
        END_ICON("end icon");

        private final String label;

        Element(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What is done to a message that slides. */
    public enum Command implements Option {
        START,
        PAUSE,
        UNPAUSE,
        STOP,
        RESTART
    }

    /** An end of a message that slides. */
    public enum Side implements Option {
        LEFT,
        RIGHT
    }

    /** Towards the earlier lines of a message, or the later. */
    public enum Way implements Option {
        UP,
        DOWN
    }

    /** How far a message is scrolled at once. */
    public enum Stride implements Option {
        ONE("1 line"),
        TWO("2 lines");

        private final String label;

        Stride(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Whether the scroll cursor is in sight. */
    public enum Showing implements Option {
        SHOW,
        HIDE
    }

    /** How long a message blinks, and what becomes of it. */
    public enum Ending implements Option {
        FOR_EVER("for ever"),
        STAY("and stay after"),
        CLEAR("and clear after");

        private final String label;

        Ending(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final int MOST_BLINKS = 127;
    public static final int USUAL_PACE = 20;
    public static final int USUAL_REST = 30;

    public static final Reference MESSAGE = Reference.to(Reference.Target.MESSAGE);
    public static final NumberSocket NUMBER = NumberSocket.counting(Message.class, 1);
    public static final TextField TEXT = TextField.named("text", "HELLO!");
    public static final Choice<Row> ROW = Choice.of("row", Row.values());
    public static final NumberSocket PACE =
            NumberSocket.named("pace").between(1, 255).startingAt(USUAL_PACE);
    public static final NumberSocket REST =
            NumberSocket.named("rest").between(0, 255).startingAt(USUAL_REST);
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(1, 255).startingAt(60);
    public static final Choice<Command> COMMAND =
            Choice.of("command", Command.values()).startingAt(Command.PAUSE);
    public static final Choice<Side> SIDE = Choice.of("side", Side.values());
    public static final Choice<Way> WAY = Choice.of("way", Way.values()).startingAt(Way.DOWN);
    public static final Choice<Stride> STRIDE = Choice.of("stride", Stride.values());
    public static final Choice<Showing> SHOWING = Choice.of("showing", Showing.values());
    public static final Choice<Element> ELEMENT = Choice.of("element", Element.values());
    public static final NumberSocket COLOUR = NumberSocket.colour("colour", 0x1C);
    public static final Checkbox FROM_END = Checkbox.named("fromEnd");
    public static final NumberSocket BLINK_FRAMES = FRAMES.startingAt(16);
    public static final NumberSocket BLINKS =
            NumberSocket.named("blinks").between(1, MOST_BLINKS).startingAt(3);
    public static final Choice<Ending> ENDING = Choice.of("ending", Ending.values());
    public static final Body DO = Body.named("do");

    public static final BlockType SHOW_TYPED = show("text.showTyped", "text {text}", TEXT);
    public static final BlockType SHOW = show("text.show", "message {message}", MESSAGE);
    public static final BlockType SHOW_NUMBER = show("text.showNumber", "message number {number}", NUMBER);
    public static final BlockType ROW_TYPED = row("text.rowTyped", "text {text}", TEXT);
    public static final BlockType ROW_OF = row("text.row", "message {message}", MESSAGE);
    public static final BlockType ROW_NUMBER = row("text.rowNumber", "message number {number}", NUMBER);
    public static final BlockType SLIDE_TYPED = slide("text.slideTyped", "text {text}", TEXT);
    public static final BlockType SLIDE = slide("text.slide", "message {message}", MESSAGE);
    public static final BlockType SLIDE_NUMBER = slide("text.slideNumber", "message number {number}", NUMBER);

    public static final BlockType CLEAR = BlockType.statement("text.clear")
            .label("clear text")
            .help("Takes the message away, and brings the score back.")
            .alsoFoundBy("hide", "erase", "message")
            .build();

    public static final BlockType CLEAR_AFTER = BlockType.statement("text.clearAfter")
            .label("clear text after {frames} frames", FRAMES)
            .help("Takes away whatever message is shown when the time is up, while the game goes on. Run it again"
                    + " after showing another message, to give that one its time.")
            .alsoFoundBy("hide", "timer", "message")
            .build();

    public static final BlockType BLINK = BlockType.statement("text.blink")
            .label("blink text every {frames} frames {ending}", BLINK_FRAMES, ENDING)
            .labelWhen(block -> !ENDING.is(block, Ending.FOR_EVER), "{blinks} blinks", BLINKS)
            .help("Turns the message off and on again, for that long each, while the game goes on. Put it below the"
                    + " block that shows the message: showing another ends it.")
            .alsoFoundBy("flash", "flicker", "message")
            .build();

    public static final BlockType WHEN_BLINKED = BlockType.listener("text.whenBlinked")
            .label("when text has finished blinking {do}", DO)
            .help("Runs its blocks once, after the last of a number of blinks. It can stand alone.")
            .alsoFoundBy("flash", "done", "event")
            .build();

    public static final BlockType CONTROL = BlockType.statement("text.control")
            .label("{command} text scrolling", COMMAND)
            .help("Pause freezes a long message where it is, and start and unpause let it go on. Stop and restart"
                    + " take it back to its beginning, to stay there or to slide again.")
            .alsoFoundBy("slide", "freeze", "message")
            .build();

    public static final BlockType IS_AT = BlockType.truth("text.isAt")
            .label("text is scrolled to the {side}", SIDE)
            .help("True while a long message rests at that end. One that fits is always at the left.")
            .alsoFoundBy("slide", "limit", "message")
            .build();

    public static final BlockType SCROLL_LINES = BlockType.statement("text.scrollLines")
            .label("scroll text {way} {stride}", WAY, STRIDE)
            .help("Shows earlier or later lines of a message that has more than two. It stops at the first and at the"
                    + " last.")
            .alsoFoundBy("dialogue", "next page", "message")
            .build();

    public static final BlockType IS_AT_END = BlockType.truth("text.isAtEnd")
            .label("end of text")
            .help("True while the last line of a message is in sight, which is when the end icon shows.")
            .alsoFoundBy("dialogue", "finished", "message")
            .build();

    public static final BlockType CURSOR = BlockType.statement("text.cursor")
            .label("{showing} text scroll cursor", SHOWING)
            .help("Shows or hides the marks under a message that say whether more lines follow. They must be"
                    + " switched on in the Text tab.")
            .alsoFoundBy("arrow", "end icon", "message")
            .build();

    public static final BlockType SET_COLOUR = BlockType.statement("text.setColour")
            .label("set text {element} colour to {colour}", ELEMENT, COLOUR)
            .help("Colours messages, or the marks under them. Row 2 follows row 1 until it is given a colour.")
            .alsoFoundBy("color", "message", "cursor", "end icon")
            .build();

    public static final BlockType FADE = BlockType.statement("text.fade")
            .label("fade text colour to {colour} over {frames} frames", COLOUR, FRAMES)
            .help("Changes the colour of both rows step by step, while the game goes on.")
            .alsoFoundBy("color", "message", "dim")
            .build();

    public static final BlockType WHEN_FADED = BlockType.listener("text.whenFaded")
            .label("when text colour has finished fading {do}", DO)
            .help("Runs its blocks once, when a fade of the text arrives. It can stand alone.")
            .alsoFoundBy("color", "done", "event")
            .build();

    /** Those that show a message. */
    public static final List<BlockType> SHOWING_BLOCKS =
            List.of(SHOW_TYPED, SHOW, SHOW_NUMBER, ROW_TYPED, ROW_OF, ROW_NUMBER, SLIDE_TYPED, SLIDE, SLIDE_NUMBER);

    static final List<BlockType> ALL = List.of(
            SHOW_TYPED,
            SHOW,
            SHOW_NUMBER,
            CLEAR,
            CLEAR_AFTER,
            BLINK,
            WHEN_BLINKED,
            SET_COLOUR,
            FADE,
            WHEN_FADED,
            ROW_TYPED,
            ROW_OF,
            ROW_NUMBER,
            SLIDE_TYPED,
            SLIDE,
            SLIDE_NUMBER,
            CONTROL,
            IS_AT,
            SCROLL_LINES,
            IS_AT_END,
            CURSOR);

    private TextBlocks() {}

    private static BlockType show(String id, String what, Field source) {
        return showing(id, source, "Shows words in place of the score until they are cleared. A long line slides.")
                .label("show " + what, source)
                .build();
    }

    private static BlockType row(String id, String what, Field source) {
        return showing(id, source, "Shows the first 12 characters on one row, and leaves the other blank.")
                .label("show " + what + " on {row}", source, ROW)
                .build();
    }

    private static BlockType slide(String id, String what, Field source) {
        return showing(id, source, "Shows words, and if they do not fit slides them to and fro at this pace.")
                .label("scroll " + what + "\nevery {pace} frames, wait {rest} at the ends", source, PACE, REST)
                .label("{fromEnd} from its end", FROM_END)
                .build();
    }

    private static BlockType.Builder showing(String id, Field source, String help) {
        return BlockType.statement(id)
                .help(source.equals(NUMBER) ? help + " The first message on the Text tab is number 1." : help)
                .alsoFoundBy("print", "write", "words", "text", "message");
    }
}
