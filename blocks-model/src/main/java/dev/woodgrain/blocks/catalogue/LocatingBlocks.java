package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;
import java.util.function.Predicate;

/** Between the places of sprites and the playfield's columns and rows. */
public final class LocatingBlocks {
    /** One of the two numbers that say where a playfield pixel is. */
    public enum Line implements Option {
        COLUMN,
        ROW
    }

    /** One of the two numbers that say where a player is. */
    public enum Coordinate implements Option {
        X,
        Y
    }

    /** A stretched player is drawn one pixel further right. */
    public enum Build implements Option {
        SINGLE("single-wide"),
        WIDE("double- or quad-wide");

        private final String label;

        Build(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** How a block is told which way a sprite is going. */
    public enum Heading implements Option {
        ANGLE("at angle"),
        AXES("by axes");

        private final String label;

        Heading(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Line> LINE = Choice.of("line", Line.values());
    public static final Choice<Coordinate> COORDINATE = Choice.of("coordinate", Coordinate.values());
    public static final Choice<Build> BUILD = Choice.of("build", Build.values());
    public static final NumberSocket NUMBER = NumberSocket.named("number");
    public static final Checkbox IN_COLUMN = Checkbox.named("inColumn");
    public static final Choice<Sprite> SPRITE =
            Choice.of("sprite", Sprite.CHOICES).startingAt(Sprite.BALL);
    public static final Choice<Heading> HEADING = Choice.of("heading", Heading.values());
    public static final TruthSocket GOES_RIGHT = TruthSocket.named("right").withSwitch();
    public static final TruthSocket GOES_DOWN = TruthSocket.named("down").withSwitch();

    private static final String STRIPS =
            " Tick the box to name a column, for a playfield whose columns differ in their rows.";

    public static final BlockType ROWS = BlockType.number("playfield.rows")
            .label("playfield height in rows")
            .help("How many rows fill the screen: 11, unless the Options tab or the playfield says otherwise.")
            .alsoFoundBy("resolution", "pfres", "size")
            .build();

    public static final BlockType TO_SPRITE = withColumn(
                    BlockType.number("playfield.toSprite")
                            .label("player’s place for {line} {number}", LINE, NUMBER)
                            .labelWhen(block -> !LINE.is(block, Line.ROW), "if {build}", BUILD),
                    block -> LINE.is(block, Line.ROW))
            .presets(LINE, List.of(Line.values()))
            .help("The x that puts a player’s left edge on a column, or the y that puts it on a row’s first line:"
                    + " its bottom on the standard kernel, its top on DPC+." + STRIPS)
            .alsoFoundBy("convert", "coordinate", "position", "grid")
            .build();

    public static final BlockType TO_PLAYFIELD = withColumn(
                    BlockType.number("playfield.fromSprite")
                            .label("playfield place for player’s {coordinate} {number}", COORDINATE, NUMBER)
                            .labelWhen(block -> !COORDINATE.is(block, Coordinate.Y), "if {build}", BUILD),
                    block -> COORDINATE.is(block, Coordinate.Y))
            .presets(COORDINATE, List.of(Coordinate.values()))
            .help("The column that a player with this x begins in, or the row that one with this y is in. Off the"
                    + " playfield it is one that does not exist." + STRIPS)
            .alsoFoundBy("convert", "column", "row", "tile", "grid")
            .build();

    public static final BlockType FIND = BlockType.statement("playfield.find")
            .label("find the pixel that {sprite} hit\nmoving {heading}", SPRITE, HEADING)
            .labelWhen(block -> !HEADING.is(block, Heading.AXES), "{angle}", MotionBlocks.ANGLE)
            .labelWhen(block -> HEADING.is(block, Heading.AXES), "right {right} down {down}", GOES_RIGHT, GOES_DOWN)
            .help("Use it when a sprite touches the playfield. It keeps the first lit pixel under the sprite, or else"
                    + " above or below it, beside it on the side that it moves to, or at that corner. Angles are 0"
                    + " to 7, clockwise from up; any other is no direction. Given the angle of something fired, it"
                    + " knows about 16 directions and about a bounce just made." + PlayfieldBlocks.TAKES_FRAMES)
            .alsoFoundBy("collided", "collision", "brick", "breakout", "wall", "which")
            .build();

    public static final BlockType FOUND = BlockType.number("playfield.found")
            .label("{line} of the pixel that was hit", LINE)
            .presets(LINE, List.of(Line.values()))
            .help("What the last find block found; 255 if it found nothing.")
            .alsoFoundBy("collision", "collided", "brick")
            .build();

    static final List<BlockType> ALL = List.of(ROWS, TO_SPRITE, TO_PLAYFIELD, FIND, FOUND);

    private LocatingBlocks() {}

    private static BlockType.Builder withColumn(BlockType.Builder type, Predicate<Block> isVertical) {
        return type.labelWhen(isVertical, "{inColumn} in column", IN_COLUMN)
                .labelWhen(isVertical.and(IN_COLUMN::in), "{column}", PlayfieldBlocks.COLUMN);
    }
}
