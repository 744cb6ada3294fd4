package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** The background, its large pixels, and colours. */
public final class PlayfieldBlocks {
    /** What is coloured. */
    public enum Layer implements Option {
        BACKGROUND("background"),
        PLAYFIELD("playfield and ball");

        private final String label;

        Layer(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What happens to a pixel. */
    public enum Pen implements Option {
        SET("draw"),
        CLEAR("erase"),
        FLIP("flip");

        private final String label;

        Pen(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Which way a line goes from its first pixel. */
    public enum Run implements Option {
        RIGHT("rightwards"),
        DOWN("downwards");

        private final String label;

        Run(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What is seen where the playfield and a player overlap. */
    public enum Priority implements Option {
        BEHIND("behind"),
        IN_FRONT("in front of");

        private final String label;

        Priority(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Layer> LAYER = Choice.of("layer", Layer.values());
    public static final NumberSocket COLOUR = NumberSocket.colour("colour", 0x84);
    public static final NumberField SWATCH = NumberField.colour("colour", 0x46);
    public static final Reference PLAYFIELD = Reference.to(Reference.Target.PLAYFIELD);
    public static final Choice<Pen> PEN = Choice.of("pen", Pen.values());
    public static final NumberSocket COLUMN = NumberSocket.named("column").between(0, 31);
    public static final NumberSocket ROW = NumberSocket.named("row").between(0, 255);
    public static final NumberSocket LENGTH =
            NumberSocket.named("length").between(0, 255).startingAt(8);
    public static final Choice<Run> RUN = Choice.of("run", Run.values());
    public static final Choice<Priority> PRIORITY =
            Choice.of("priority", Priority.values()).startingAt(Priority.IN_FRONT);

    public static final NumberSocket NUMBER = NumberSocket.counting(Playfield.class, 0);

    public static final String NO_BACKGROUND_ROWS =
            "The standard kernel has no time to colour the background row by row.";

    /** How the help of every block that can take long ends. */
    static final String TAKES_FRAMES =
            " What does not fit in this frame is done in the next, and all blocks are held meanwhile, as by a wait.";

    private static final String MAY_TAKE_FRAMES =
            " With many rows on a Superchip it holds all blocks for some frames, as a wait does.";

    public static final BlockType SET_COLOUR = BlockType.statement("playfield.setColour")
            .label("set {layer} colour to {colour}", LAYER, COLOUR)
            .preset(Map.of())
            .preset(Map.of(LAYER.key(), Layer.PLAYFIELD.stored(), COLOUR.key(), "$C8"))
            .help("Colours the background, or the playfield and the ball, until it is set again or a"
                    + " playfield with row colours is.")
            .alsoFoundBy("color", "backdrop", "sky", "paint")
            .build();

    public static final BlockType GET_COLOUR = BlockType.number("playfield.colour")
            .label("{layer} colour", LAYER)
            .help("The colour that was last set.")
            .alsoFoundBy("color")
            .build();

    public static final BlockType COLOUR_VALUE = BlockType.number("playfield.swatch")
            .label("colour {colour}", SWATCH)
            .help("One of the console’s 128 colours, as a number: 16 times the hue, plus a brightness from 0 to 14.")
            .alsoFoundBy("color", "palette", "red", "green", "blue", "yellow")
            .build();

    public static final BlockType SHOW = BlockType.statement("playfield.show")
            .label("set playfield to {playfield}", PLAYFIELD)
            .help("Replaces all the playfield’s pixels with a picture, from its top row, and takes its row"
                    + " colours if it has any." + MAY_TAKE_FRAMES)
            .alsoFoundBy("background", "backdrop", "level", "maze", "room")
            .build();

    public static final BlockType SHOW_NUMBER = BlockType.statement("playfield.showNumber")
            .label("set playfield to number {number}", NUMBER)
            .help("Chooses a playfield by its place in the project’s list, counted from 0. A number that no playfield"
                    + " has changes nothing." + MAY_TAKE_FRAMES)
            .alsoFoundBy("background", "level", "room", "id")
            .build();

    public static final BlockType PLAYFIELD_NUMBER = BlockType.number("playfield.number")
            .label("number of playfield {playfield}", PLAYFIELD)
            .help("The playfield’s place in the project’s list, counted from 0.")
            .alsoFoundBy("background", "level", "id")
            .build();

    public static final BlockType CLEAR = BlockType.statement("playfield.clear")
            .label("clear the playfield")
            .help("Turns every playfield pixel off." + MAY_TAKE_FRAMES)
            .alsoFoundBy("erase all", "background", "wipe")
            .build();

    public static final BlockType PIXEL = BlockType.statement("playfield.pixel")
            .label("{pen} pixel at column {column} row {row}", PEN, COLUMN, ROW)
            .help("Changes one playfield pixel. Columns are 0 to 31, and rows count from 0 at the top of the"
                    + " screen; anything outside is left alone. Of many pixels, those that do not fit in this frame"
                    + " are drawn in the next.")
            .alsoFoundBy("plot", "brick", "erase", "pfpixel")
            .build();

    public static final BlockType LINE = BlockType.statement("playfield.line")
            .label("{pen} {length} pixels {run}\nfrom column {column} row {row}", PEN, LENGTH, RUN, COLUMN, ROW)
            .help("Changes a straight run of playfield pixels, as far as the edge." + TAKES_FRAMES)
            .alsoFoundBy("line", "wall", "horizontal", "vertical", "pfhline", "pfvline")
            .build();

    public static final BlockType IS_LIT = BlockType.truth("playfield.isLit")
            .label("pixel at column {column} row {row} is on", COLUMN, ROW)
            .help("Looks at one playfield pixel. Outside the playfield, all are off.")
            .alsoFoundBy("read", "wall", "brick", "pfread")
            .build();

    public static final BlockType SET_PRIORITY = BlockType.statement("playfield.priority")
            .label("draw playfield and ball {priority} the players", PRIORITY)
            .help("Chooses what is seen where they overlap. At first the players are in front.")
            .alsoFoundBy("layer", "front", "back", "priority")
            .build();

    public static final BlockType DRAW_SCREEN = BlockType.statement("playfield.drawScreen")
            .label("draw the screen")
            .help("Shows one picture. Unlike in a wait, only animations and a shake go on: nothing moves, and no"
                    + " timer, fade or sound counts the frame.")
            .alsoFoundBy("drawscreen", "refresh", "frame", "render")
            .build();

    private PlayfieldBlocks() {}

    /** The whole drawer, whose other parts are built on this one. */
    static List<BlockType> all() {
        return Stream.of(
                        List.of(SET_COLOUR, GET_COLOUR, COLOUR_VALUE, SHOW, SHOW_NUMBER, PLAYFIELD_NUMBER),
                        List.of(CLEAR, PIXEL, IS_LIT, LINE),
                        DrawingBlocks.ALL,
                        LocatingBlocks.ALL,
                        ScrollBlocks.ALL,
                        RowColourBlocks.ALL,
                        List.of(SET_PRIORITY, DRAW_SCREEN))
                .flatMap(List::stream)
                .toList();
    }
}
