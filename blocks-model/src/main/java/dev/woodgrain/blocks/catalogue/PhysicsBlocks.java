package dev.woodgrain.blocks.catalogue;

import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Checkbox;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Option;
import java.util.List;
import java.util.Map;

/** Inertia, and jumping under gravity. */
public final class PhysicsBlocks {
    /** What a rate counts. */
    public enum Unit implements Option {
        PIXELS("pixels"),
        FINE("256ths of a pixel");

        private final String label;

        Unit(String label) {
            this.label = label;
        }

        @Override
        public String label() {
            return label;
        }
    }

    /** Whether friction is turned on or off. */
    public enum Braking implements Option {
        START,
        STOP
    }

    /** What a sprite under gravity can be doing. */
    public enum Footing implements Option {
        ON_THE_GROUND,
        JUMPING,
        FALLING,
        MOVING
    }

    /** In pixels a frame, for inertia. */
    public static final int FASTEST = 63;

    /** For a jump's speed, its gravity and its fall. */
    public static final int STRONGEST = 16;

    public static final int MOST_JUMPS = 4;

    public static final Choice<Sprite> SPRITE = Choice.of("sprite", Sprite.CHOICES);
    public static final NumberSocket RATE =
            NumberSocket.named("rate").between(0, 255).startingAt(1);
    public static final Choice<Unit> UNIT = Choice.of("unit", Unit.values());
    public static final NumberSocket TOP_SPEED =
            NumberSocket.named("topSpeed").between(0, FASTEST).startingAt(2);
    public static final Choice<Braking> BRAKING = Choice.of("braking", Braking.values());
    public static final Checkbox JUMP = Checkbox.named("jump").ticked();
    public static final NumberSocket JUMP_SPEED =
            NumberSocket.named("speed").between(1, STRONGEST).startingAt(3);
    public static final NumberSocket GRAVITY =
            NumberSocket.named("gravity").between(1, STRONGEST).startingAt(2);
    public static final NumberSocket FALL_SPEED =
            NumberSocket.named("fallSpeed").between(1, STRONGEST).startingAt(4);
    public static final Checkbox MULTI_JUMP = Checkbox.named("multiJump");
    public static final NumberSocket JUMPS =
            NumberSocket.named("jumps").between(1, MOST_JUMPS).startingAt(2);
    public static final Checkbox WALLS = Checkbox.named("walls");
    public static final Choice<Footing> FOOTING = Choice.of("footing", Footing.values());

    public static final BlockType ACCELERATE = MotionBlocks.aimed(
                    BlockType.statement("motion.accelerate").label("accelerate {sprite} towards", SPRITE))
            .label("\nby {rate} {unit} up to speed {topSpeed}", RATE, UNIT, TOP_SPEED)
            .preset(Map.of(RATE.key(), "16", UNIT.key(), Unit.FINE.stored()))
            .help("Pushes a sprite that way in every frame from now on, so that it gathers speed and drifts. Run it"
                    + " again to steer. An angle that is too large, such as a joystick at rest gives, pushes"
                    + " nowhere.")
            .alsoFoundBy("inertia", "thrust", "velocity", "momentum", "fine", "drift")
            .build();

    public static final BlockType STOP_ACCELERATING = BlockType.statement("motion.stopAccelerating")
            .label("stop accelerating {sprite}", SPRITE)
            .help("Ends the push. The sprite drifts on at the speed that it has, unless it is decelerating.")
            .alsoFoundBy("inertia", "coast", "thrust")
            .build();

    public static final BlockType DECELERATE = BlockType.statement("motion.decelerate")
            .label("{braking} decelerating {sprite}", BRAKING, SPRITE)
            .labelWhen(block -> BRAKING.is(block, Braking.START), "by {rate} {unit}", RATE, UNIT)
            .preset(Map.of(RATE.key(), "8", UNIT.key(), Unit.FINE.stored()))
            .help("Friction: takes that much off a drifting sprite’s speed in every frame, down to a standstill."
                    + " It stays on, also while the sprite accelerates, until you stop it.")
            .alsoFoundBy("friction", "inertia", "brake", "slow down", "drag")
            .build();

    public static final BlockType PLATFORM = BlockType.statement("motion.platform")
            .label("platform {sprite} {jump} jump", SPRITE, JUMP)
            .labelWhen(JUMP::in, "at speed {speed}", JUMP_SPEED)
            .label("\ngravity {gravity} fall at up to {fallSpeed}\n", GRAVITY, FALL_SPEED)
            .labelWhen(JUMP::in, "{multiJump} multi-jump", MULTI_JUMP)
            .labelWhen(block -> JUMP.in(block) && MULTI_JUMP.in(block), "up to {jumps} jumps", JUMPS)
            .label("{walls} stop at walls", WALLS)
            .help("Makes a sprite jump, and from then on fall until it stands on a lit playfield pixel. Put it"
                    + " under “if joystick fire”: each jump needs a new press. Without “jump” it only turns gravity"
                    + " on. Speeds are 1 to 16 pixels a frame, and gravity is 1 to 16 eighths of a pixel.")
            .alsoFoundBy("jump", "gravity", "fall", "platformer", "double jump")
            .build();

    public static final BlockType JUMPS_MADE = BlockType.number("motion.jumpsMade")
            .label("{sprite} jumps made", SPRITE)
            .help("How many times it has jumped since it last stood on the ground. Walking off an edge counts as"
                    + " one.")
            .alsoFoundBy("platform", "double jump", "count")
            .build();

    public static final BlockType HAS_FOOTING = BlockType.truth("motion.footing")
            .label("{sprite} is {footing}", SPRITE, FOOTING)
            .help("What a sprite that a platform block moves is doing. Moving is true if its x or y changed in the"
                    + " last frame.")
            .alsoFoundBy("platform", "landed", "standing", "in the air")
            .build();

    static final List<BlockType> ALL =
            List.of(ACCELERATE, STOP_ACCELERATING, DECELERATE, PLATFORM, JUMPS_MADE, HAS_FOOTING);

    private PhysicsBlocks() {}
}
