package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;

/** When things happen: the game's states, and timers. */
public final class EventBlocks {
    /** A moment in the life of a game. */
    public enum Event implements Option {
        POWER_ON,
        TITLE_START,
        TITLE_UPDATE,
        GAMEPLAY_START,
        GAMEPLAY_UPDATE,
        GAME_OVER_START,
        GAME_OVER_UPDATE
    }

    /** What the game is doing, in the order in which one leads to the next. */
    public enum State implements Option {
        TITLE("title"),
        GAMEPLAY("gameplay"),
        GAME_OVER("game over");

        private final String label;

        State(String label) {
            this.label = label;
        }

        public Event start() {
            return Event.valueOf(name() + "_START");
        }

        public Event update() {
            return Event.valueOf(name() + "_UPDATE");
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** When a block that has run once may run again. */
    public enum Rearming implements Option {
        NEVER("and never again"),
        WHEN_REACHED_ANEW("each time this becomes reached");

        private final String label;

        Rearming(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    public static final Choice<Event> EVENT = Choice.of("event", Event.values()).startingAt(Event.GAMEPLAY_UPDATE);
    public static final Choice<State> STATE = Choice.of("state", State.values()).startingAt(State.GAME_OVER);
    public static final Choice<Rearming> REARMING = Choice.of("again", Rearming.values());
    public static final NumberField PERIOD = NumberField.named("period", 1, 256).startingAt(8);
    public static final NumberField OFFSET = NumberField.named("offset", 0, 255);
    public static final NumberSocket FRAMES =
            NumberSocket.named("frames").between(0, 65_535).startingAt(90);
    public static final Body DO = Body.named("do");
    public static final Body EVEN = Body.named("even");
    public static final Body ODD = Body.named("odd");

    public static final BlockType ON = BlockType.hat("events.on")
            .label("on {event}", EVENT)
            .presets(
                    EVENT,
                    List.of(
                            Event.GAMEPLAY_START,
                            Event.GAMEPLAY_UPDATE,
                            Event.POWER_ON,
                            Event.TITLE_START,
                            Event.TITLE_UPDATE,
                            Event.GAME_OVER_START,
                            Event.GAME_OVER_UPDATE))
            .help("Runs the blocks below it. A start runs once, as its state begins; an update runs after every"
                    + " picture, 60 times a second. A title or game over with no update blocks is passed straight"
                    + " through.")
            .alsoFoundBy("when", "begin", "forever", "loop", "frame", "green flag", "menu")
            .build();

    public static final BlockType CHANGE_STATE = BlockType.cap("events.changeState")
            .label("change state to {state}", STATE)
            .help("Jumps at once to that state’s start. Variables, score and sprites stay as they are.")
            .alsoFoundBy("restart", "end", "lose", "win", "screen")
            .build();

    public static final BlockType EVERY = BlockType.statement("events.every")
            .label("every {period} frames, plus {offset} {do}", PERIOD, OFFSET, DO)
            .help("Runs its blocks on one frame out of so many. Give two of these different plus numbers, and"
                    + " they take turns.")
            .alsoFoundBy("timer", "interval", "slow", "periodic")
            .build();

    public static final BlockType TIMER = BlockType.statement("events.timer")
            .label("now, and again every {frames} frames {do}", FRAMES, DO)
            .help("Runs its blocks the first time that it is reached, and again once so many frames have"
                    + " passed. The number can change as the game goes on; 0 counts as 1.")
            .alsoFoundBy("every x frames", "timer", "interval", "cooldown", "rate")
            .build();

    public static final BlockType EVEN_AND_ODD = BlockType.statement("events.evenAndOdd")
            .label("on even frames {even} on odd frames {odd}", EVEN, ODD)
            .help("Runs its first blocks on one frame and its second blocks on the next.")
            .alsoFoundBy("flicker", "alternate", "take turns")
            .build();

    public static final BlockType ONCE = BlockType.statement("events.once")
            .label("run once {again} {do}", REARMING, DO)
            .help("Runs its blocks the first time that it is reached. With the second choice it is ready again"
                    + " after a whole frame in which it was not reached.")
            .alsoFoundBy("first time", "only")
            .build();

    public static final BlockType FRAME_COUNT = BlockType.number("events.frameCount")
            .label("frame count")
            .help("Goes up by one with every picture. After 255 it starts again at 0.")
            .alsoFoundBy("timer", "clock", "framecounter")
            .build();

    static final List<BlockType> ALL = List.of(ON, CHANGE_STATE, EVERY, TIMER, EVEN_AND_ODD, ONCE, FRAME_COUNT);

    private EventBlocks() {}
}
