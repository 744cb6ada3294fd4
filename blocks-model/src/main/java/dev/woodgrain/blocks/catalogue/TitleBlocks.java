package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import java.util.List;

/** The pages of the Title tab, and the pictures on them. */
public final class TitleBlocks {
    /** Which way a picture's frames are played. */
    public enum Direction implements Option {
        FORWARD("forward"),
        REVERSE("in reverse");

        private final String label;

        Direction(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What follows the last frame. */
    public enum Playback implements Option {
        LOOP("loop"),
        ONCE("play once");

        private final String label;

        Playback(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Which way a picture's window moves over it. */
    public enum Way implements Option {
        UP,
        DOWN
    }

    /** An end of a picture. */
    public enum Edge implements Option {
        TOP,
        BOTTOM
    }

    /** How wide the box behind a picture is. */
    public enum Box implements Option {
        FIT("as wide as it"),
        FULL("full width"),
        OFF("off");

        private final String label;

        Box(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Reference PAGE = new Reference("page", Reference.Target.TITLE_PAGE);
    public static final Reference PICTURE = new Reference("picture", Reference.Target.TITLE_PICTURE);
    public static final Choice<Sprite> PLAYER = Choice.of("player", List.of(Sprite.PLAYER_0, Sprite.PLAYER_1));
    public static final Choice<Direction> DIRECTION = Choice.of("direction", Direction.values());
    public static final Choice<Playback> PLAYBACK = Choice.of("playback", Playback.values());
    public static final Choice<Way> WAY = Choice.of("way", Way.values()).startingAt(Way.DOWN);
    public static final Choice<Edge> EDGE = Choice.of("edge", Edge.values()).startingAt(Edge.BOTTOM);
    public static final Choice<Box> BOX = Choice.of("box", Box.values());
    public static final NumberSocket FRAME =
            NumberSocket.named("frame").between(1, 255).startingAt(1);
    public static final NumberSocket ROW = NumberSocket.named("row").between(0, 255);
    public static final NumberSocket ROWS =
            NumberSocket.named("rows").between(0, 255).startingAt(1);
    public static final NumberSocket COLOUR = NumberSocket.colour("colour", 0x86);
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 255).startingAt(60);
    public static final Checkbox HOLD = Checkbox.named("hold");
    public static final Checkbox STOP = Checkbox.named("stop").ticked();
    public static final Body DO = Body.named("do");

    public static final BlockType DRAW = BlockType.statement("title.draw")
            .label("draw title page {page}", PAGE)
            .help("Shows a page of the Title tab in place of the next picture. Run it in every frame that should show"
                    + " the page. Sounds and fades go on meanwhile, and sprites stand still.")
            .alsoFoundBy("screen", "logo", "menu", "splash", "show")
            .build();

    public static final BlockType END = BlockType.statement("title.end")
            .label("end title screen")
            .help("Goes back to the ordinary picture. No page is drawn until the title screen is started again, or"
                    + " the state changes.")
            .alsoFoundBy("stop", "hide", "page")
            .build();

    public static final BlockType START = BlockType.statement("title.start")
            .label("start title screen")
            .help("Lets pages be drawn again, with colours, animations and scrolling as on the Title tab.")
            .alsoFoundBy("restart", "reset", "page")
            .build();

    public static final BlockType ANIMATE = BlockType.statement("title.animate")
            .label("animate title picture {picture} {direction} and {playback}", PICTURE, DIRECTION, PLAYBACK)
            .help("Plays a picture’s frames from the first, or in reverse from the last. If it is playing that way"
                    + " already, it carries on.")
            .alsoFoundBy("graphic", "backwards", "play")
            .build();

    public static final BlockType SET_FRAME = BlockType.statement("title.setFrame")
            .label("set title picture {picture} to frame {frame} hold it {hold}", PICTURE, FRAME, HOLD)
            .labelWhen(block -> !HOLD.in(block), "then {playback}", PLAYBACK)
            .help("Jumps to a frame, counted from 1, and stays there or plays on from it.")
            .alsoFoundBy("graphic", "animation", "freeze")
            .build();

    public static final BlockType WHEN_FINISHED = BlockType.listener("title.whenFinished")
            .label("when title picture {picture} has finished playing {do}", PICTURE, DO)
            .help("Runs its blocks once, when a picture that plays once comes to its end. It can stand alone.")
            .alsoFoundBy("graphic", "animation", "done", "event")
            .build();

    public static final BlockType SET_SCROLL = BlockType.statement("title.setScroll")
            .label("set scroll of title picture {picture} to {row}", PICTURE, ROW)
            .help("Chooses the first row in the window of a picture that scrolls. 0 is the top.")
            .alsoFoundBy("graphic", "position", "credits")
            .build();

    public static final BlockType SCROLL = BlockType.statement("title.scroll")
            .label("scroll title picture {picture} {way} by {rows} stop at edge {stop}", PICTURE, WAY, ROWS, STOP)
            .help("Moves the window up or down the picture. If it does not stop at the edge, it comes round from the"
                    + " other one.")
            .alsoFoundBy("graphic", "credits", "roll")
            .build();

    public static final BlockType WHEN_AT_EDGE = BlockType.listener("title.whenAtEdge")
            .label("when title picture {picture} has scrolled to the {edge} {do}", PICTURE, EDGE, DO)
            .help("Runs its blocks once each time that a scroll which stops at the edge lands there. Setting the"
                    + " scroll does not count. It can stand alone.")
            .alsoFoundBy("graphic", "reaches", "credits", "event")
            .build();

    public static final BlockType SET_COLOUR = BlockType.statement("title.setColour")
            .label("set title picture {picture} colour to {colour}", PICTURE, COLOUR)
            .help("Gives the whole picture one colour, in place of any that its rows have.")
            .alsoFoundBy("graphic", "color")
            .build();

    public static final BlockType FADE = BlockType.statement("title.fade")
            .label("fade title picture {picture} to {colour} over {frames} frames", PICTURE, COLOUR, FRAMES)
            .help("Changes the whole picture’s colour step by step, while the game goes on.")
            .alsoFoundBy("graphic", "color", "dim")
            .build();

    public static final BlockType SET_BOX = BlockType.statement("title.setBox")
            .label("set box behind title picture {picture} to {box}", PICTURE, BOX)
            .help("Puts a coloured band behind a picture that is 48 pixels wide, or takes it away.")
            .alsoFoundBy("graphic", "background", "highlight", "menu")
            .build();

    public static final BlockType SET_BOX_COLOUR = BlockType.statement("title.setBoxColour")
            .label("set box colour of title picture {picture} to {colour}", PICTURE, COLOUR)
            .help("Colours the band behind a picture that is 48 pixels wide.")
            .alsoFoundBy("graphic", "background", "color")
            .build();

    public static final BlockType SET_BACKGROUND = BlockType.statement("title.setBackground")
            .label("set title background to {colour}", COLOUR)
            .help("Gives all pages one background colour, in place of their own.")
            .alsoFoundBy("color", "screen")
            .build();

    public static final BlockType RESET_BACKGROUND = BlockType.statement("title.resetBackground")
            .label("reset title background")
            .help("Gives each page its own background colour again.")
            .alsoFoundBy("color", "screen")
            .build();

    public static final BlockType SET_PLAYER_FRAME = BlockType.statement("title.setPlayerFrame")
            .label("set title {player} to frame {frame} then {playback}", PLAYER, FRAME, PLAYBACK)
            .help("Jumps to a frame, counted from 1, of the animation on a page’s players card. Move the player with"
                    + " the usual blocks: y counts from the top of the card.")
            .alsoFoundBy("sprite", "animation", "card")
            .build();

    static final List<BlockType> ALL = List.of(
            DRAW,
            END,
            START,
            ANIMATE,
            SET_FRAME,
            WHEN_FINISHED,
            SET_SCROLL,
            SCROLL,
            WHEN_AT_EDGE,
            SET_COLOUR,
            FADE,
            SET_BOX,
            SET_BOX_COLOUR,
            SET_BACKGROUND,
            RESET_BACKGROUND,
            SET_PLAYER_FRAME);

    private TitleBlocks() {}
}
