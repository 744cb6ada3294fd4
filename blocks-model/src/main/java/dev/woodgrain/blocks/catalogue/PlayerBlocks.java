package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Option;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.List;
import java.util.stream.Stream;

/** The sprites that show pictures. */
public final class PlayerBlocks {
    /** The numbers that a player has. The first four can be set. */
    public enum Property implements Option {
        X("x"),
        Y("y"),
        COLOUR("colour"),
        ANIMATION("animation number"),
        HEIGHT("height"),
        FRAME("frame"),
        SIZE("size code"),
        TIME("animation time");

        private final String label;

        Property(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** How many times a player is drawn, and how wide, in the order of the console’s codes. */
    public enum Size implements Option {
        ONE_COPY("one copy"),
        TWO_CLOSE("two close copies"),
        TWO_MEDIUM("two medium copies"),
        THREE_CLOSE("three close copies"),
        TWO_WIDE("two wide copies"),
        DOUBLE("double width"),
        THREE_MEDIUM("three medium copies"),
        QUADRUPLE("quadruple width");

        private final String label;

        Size(String label) {
            this.label = label;
        }

        public static Size ofCode(int code) {
            return List.of(values()).get(code);
        }

        /** The value for the NUSIZ register. */
        @SuppressWarnings("EnumOrdinal") // The constants are listed in this very order.
        public int code() {
            return ordinal();
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** What can be true of a player. */
    public enum Trait implements Option {
        VISIBLE,
        FLIPPED
    }

    /** Whether an animation moves on. */
    public enum Playback implements Option {
        PAUSE,
        PLAY
    }

    public static final Choice<Sprite> PLAYER =
            Choice.of("player", Sprite.CHOICES.stream().filter(Sprite::isPlayer).toList());
    public static final Choice<Property> PROPERTY = Choice.of("property", Property.values());
    public static final Choice<Property> SETTABLE =
            Choice.of("property", List.of(Property.X, Property.Y, Property.COLOUR, Property.ANIMATION));
    public static final NumberSocket VALUE = NumberSocket.named("value").startingAt(80);
    public static final NumberSocket COLOUR = NumberSocket.colour("colour", 0x1E);
    public static final NumberSocket AMOUNT = NumberSocket.named("amount").startingAt(1);
    public static final NumberSocket X = NumberSocket.named("x").startingAt(76);
    public static final NumberSocket Y = NumberSocket.named("y").startingAt(48);
    public static final Choice<Trait> TRAIT = Choice.of("trait", Trait.values());
    public static final TruthSocket TRUTH = TruthSocket.named("value").withSwitch();
    public static final Choice<Size> SIZE = Choice.of("size", Size.values()).startingAt(Size.DOUBLE);
    public static final Reference ANIMATION = Reference.to(Reference.Target.ANIMATION);
    public static final NumberSocket NUMBER = NumberSocket.counting(Animation.class, 0);
    public static final Checkbox LOOP = Checkbox.named("loop").ticked();
    public static final Checkbox RESTART = Checkbox.named("restart").ticked();
    public static final NumberField FIRST_FRAME = NumberField.named("frame", 1, 255);
    public static final Choice<Playback> PLAYBACK = Choice.of("playback", Playback.values());
    public static final NumberField FIRST_PLAYER = NumberField.named("first", 0, 9);
    public static final NumberField LAST_PLAYER =
            NumberField.named("last", 0, 9).startingAt(1);
    public static final Body DO = Body.named("do");

    public static final BlockType PLACE = BlockType.statement("players.place")
            .label("put {player} at x {x} y {y}", PLAYER, X, Y)
            .help("Puts the player somewhere at once. X runs from 0 at the left to 159; y is the player’s bottom"
                    + " row, from 0 at the top to 88. On DPC+, y is its top line, from 0 to 176.")
            .alsoFoundBy("go to", "position", "teleport", "sprite")
            .build();

    public static final BlockType CHANGE = BlockType.statement("players.change")
            .label("change {player} {property} by {amount}", PLAYER, SETTABLE, AMOUNT)
            .presets(SETTABLE, List.of(Property.X, Property.Y))
            .help("Adds to one of the player’s numbers. More x is to the right and more y is down; a negative"
                    + " number goes the other way.")
            .alsoFoundBy("move", "walk", "step", "sprite")
            .build();

    public static final BlockType SET = BlockType.statement("players.set")
            .label("set {player} {property} to", PLAYER, SETTABLE)
            .labelWhen(block -> !SETTABLE.is(block, Property.COLOUR), "{value}", VALUE)
            .labelWhen(block -> SETTABLE.is(block, Property.COLOUR), "{colour}", COLOUR)
            .presets(SETTABLE, List.of(Property.X, Property.COLOUR))
            .help("Sets one of the player’s numbers, which then stays. A missile has the colour of its player.")
            .alsoFoundBy("position", "color", "paint", "sprite")
            .build();

    public static final BlockType GET = BlockType.number("players.get")
            .label("{player} {property}", PLAYER, PROPERTY)
            .help("One of the player’s numbers. Height is that of the picture that it shows, in the same"
                    + " steps as y; frame counts that picture from 1; size code is 0 to 7, in"
                    + " the order of the draw block’s list; animation time counts"
                    + " television frames from 0 in each round.")
            .alsoFoundBy("position", "where", "sprite")
            .build();

    public static final BlockType SET_ANIMATION = BlockType.statement("players.setAnimation")
            .label(
                    "set {player} animation to {animation}\n{loop} loop {restart} restart",
                    PLAYER,
                    ANIMATION,
                    LOOP,
                    RESTART)
            .labelWhen(RESTART::in, "at frame {frame}", FIRST_FRAME)
            .help("Chooses what the player looks like. Without restart it carries on from where the last"
                    + " animation was; without loop it stays on the last frame.")
            .alsoFoundBy("costume", "picture", "graphic", "sprite", "look")
            .build();

    public static final BlockType SET_ANIMATION_NUMBER = BlockType.statement("players.setAnimationNumber")
            .label(
                    "set {player} animation to number {number}\n{loop} loop {restart} restart",
                    PLAYER,
                    NUMBER,
                    LOOP,
                    RESTART)
            .help("Chooses an animation by its place in the project’s list, counted from 0. A number that no"
                    + " animation has plays the first.")
            .alsoFoundBy("costume", "id", "sprite")
            .build();

    public static final BlockType ANIMATION_NUMBER = BlockType.number("players.animationNumber")
            .label("number of animation {animation}", ANIMATION)
            .help("The animation’s place in the project’s list, counted from 0.")
            .alsoFoundBy("costume", "id")
            .build();

    public static final BlockType PLAY_OR_PAUSE = BlockType.statement("players.playOrPause")
            .label("{playback} {player} animation", PLAYBACK, PLAYER)
            .help("Holds the player on the frame that it shows, or lets it go on.")
            .alsoFoundBy("freeze", "stop", "resume", "play")
            .build();

    public static final BlockType WHEN_ANIMATION_ENDS = BlockType.listener("players.whenAnimationEnds")
            .label("when {player} animation has finished {do}", PLAYER, DO)
            .help("Runs its blocks on the frame in which an animation that does not loop comes to its end. It can"
                    + " stand alone.")
            .alsoFoundBy("done", "ended", "event")
            .build();

    public static final BlockType SET_TRAIT = BlockType.statement("players.setTrait")
            .label("set {player} {trait} to {value}", PLAYER, TRAIT, TRUTH)
            .presets(TRAIT, List.of(Trait.values()))
            .help("Shows or hides the player, or makes it face the other way. A hidden player keeps its place and"
                    + " touches nothing.")
            .alsoFoundBy("show", "hide", "mirror", "turn", "face")
            .build();

    public static final BlockType HAS_TRAIT = BlockType.truth("players.hasTrait")
            .label("{player} is {trait}", PLAYER, TRAIT)
            .help("Whether the player is shown, or faces the other way.")
            .alsoFoundBy("hidden", "shown", "facing", "flipped")
            .build();

    public static final BlockType SET_SIZE = BlockType.statement("players.setSize")
            .label("draw {player} as {size}", PLAYER, SIZE)
            .help("Stretches the player, or repeats it across the screen. Its missile is repeated too.")
            .alsoFoundBy("size", "width", "clone", "copies", "big", "NUSIZ")
            .build();

    public static final BlockType RANGE = BlockType.listener("players.range")
            .label("“player number” can be {first} to {last}", FIRST_PLAYER, LAST_PLAYER)
            .needsWhen(
                    block -> Stream.of(FIRST_PLAYER, LAST_PLAYER)
                            .anyMatch(end -> Numerals.parse(end.stored(block)).orElse(0) > 1),
                    Kernel.DPC_PLUS,
                    Sprite.ONLY_TWO_PLAYERS)
            .help("Says which players the choice “player number” in a block’s list can stand for, so that one loop"
                    + " can drive them all. With any other number a block does nothing, or gives 0 or false. It"
                    + " counts for the whole game, and can stand alone.")
            .alsoFoundBy("range", "clones", "enemies", "many", "array", "index")
            .build();

    static final List<BlockType> ALL = List.of(
            PLACE,
            CHANGE,
            SET,
            GET,
            SET_ANIMATION,
            SET_ANIMATION_NUMBER,
            ANIMATION_NUMBER,
            PLAY_OR_PAUSE,
            WHEN_ANIMATION_ENDS,
            SET_TRAIT,
            HAS_TRAIT,
            SET_SIZE,
            RANGE);

    private PlayerBlocks() {}
}
