package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.times;
import static dev.woodgrain.codegen.generator.program.Values.within;

import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.codegen.generator.collisions.Probe;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.sprites.Box;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;
import java.util.stream.Stream;

/** A sprite that jumps, falls, and stands on the playfield. */
public final class Gravity implements Feature {
    private static final int EIGHTHS = 8;
    private static final int TICKS_FOR_A_STEP = 20;

    private final Features features;
    private final Mover mover;
    private final Cast cast;
    private final Probe probe;
    private final Cell speed;
    private final Cell fraction;
    private final Cell jumps;
    private final Cell gravity;
    private final Cell fallSpeed;
    private final Cell lastX;
    private final Cell lastY;
    private final Cell isOn;
    private final Cell stopsAtWalls;
    private final Cell rises;
    private final Cell stands;
    private final Cell moves;
    private final Cell isAsked;
    private final Cell wasAsked;

    private Gravity(Features features, Mover mover) {
        this.features = features;
        this.mover = mover;
        cast = mover.cast();
        probe = Probe.in(features);
        speed = cast.number("air speed");
        fraction = cast.number("air fraction");
        jumps = cast.number("jumps");
        gravity = cast.number("gravity");
        fallSpeed = cast.number("fall speed");
        lastX = cast.number("last x");
        lastY = cast.number("last y");
        isOn = cast.flag("has gravity");
        stopsAtWalls = cast.flag("stops at walls");
        rises = cast.flag("rises");
        stands = cast.flag("stands");
        moves = cast.flag("moves");
        isAsked = cast.flag("asked to jump");
        wasAsked = cast.flag("was asked");
    }

    public static Gravity of(Features features, Mover mover) {
        return features.link(Gravity.class, mover, () -> new Gravity(features, mover));
    }

    public List<Step> turnOn(Value pull, Value fastest, boolean walls) {
        return List.of(
                assign(gravity, within(pull, 1, PhysicsBlocks.STRONGEST)),
                assign(fallSpeed, inEighths(fastest)),
                set(stopsAtWalls, walls),
                when(isClear(isOn), assign(lastX, mover.x())),
                set(isOn, true));
    }

    /** Asking in one frame after another is one press, and one jump. */
    public List<Step> jump(Value pixels, Value mostJumps) {
        Truth mayJump = less(jumps, within(mostJumps, 1, PhysicsBlocks.MOST_JUMPS));
        return List.of(
                when(
                        and(and(isClear(wasAsked), isClear(isAsked)), mayJump),
                        assign(speed, inEighths(pixels)),
                        assign(fraction, 0),
                        increase(jumps, 1),
                        set(rises, true),
                        set(stands, false)),
                set(isAsked, true));
    }

    public List<Step> halt() {
        return inOrder(
                Stream.of(speed, fraction, jumps).map(cell -> assign(cell, 0)).toList(),
                Stream.of(isOn, rises, stands).map(flag -> set(flag, false)).toList());
    }

    /** 1 while it jumps, 2 while it falls, and otherwise 0. */
    public Value state() {
        return choose(isSet(rises), literal(1), choose(has(PhysicsBlocks.Footing.FALLING), literal(2), literal(0)));
    }

    /** In eighths of a pixel. */
    public Value speed() {
        return speed;
    }

    public Value fraction() {
        return fraction;
    }

    public Value jumps() {
        return jumps;
    }

    public Truth has(PhysicsBlocks.Footing footing) {
        return switch (footing) {
            case ON_THE_GROUND -> isSet(stands);
            case JUMPING -> isSet(rises);
            case FALLING -> and(isSet(isOn), and(isClear(rises), isClear(stands)));
            case MOVING -> isSet(moves);
        };
    }

    @Override
    public Stage stage() {
        return Stage.PLATFORM;
    }

    @Override
    public int surge() {
        return cast.size() * TICKS_FOR_A_STEP;
    }

    @Override
    public List<Step> setUp() {
        return cast.setUp(inOrder(
                halt(),
                List.of(assign(lastX, 0), assign(lastY, 0)),
                Stream.of(moves, isAsked, wasAsked)
                        .map(flag -> set(flag, false))
                        .toList()));
    }

    @Override
    public List<Step> beforePicture() {
        Cell step = Cell.number("step");
        Box box = mover.box();
        Intermission.Retry sideways = Intermission.retry(features, cast);
        Intermission.Retry upOrDown = Intermission.retry(features, cast);
        Snippet platform = Snippet.of("motion/platform", mover.name() + " platform")
                .with("X", mover.x())
                .with("Y", mover.y())
                .with("LastX", lastX)
                .with("LastY", lastY)
                .with("Speed", speed)
                .with("Fraction", fraction)
                .with("Step", step)
                .with("Jumps", jumps)
                .with("Gravity", gravity)
                .with("FallSpeed", fallSpeed)
                .with("IsOn", isOn)
                .with("Rises", rises)
                .with("Stands", stands)
                .with("Moves", moves)
                .with("IsAsked", isAsked)
                .with("WasAsked", wasAsked)
                .with("StopsAtWalls", stopsAtWalls)
                .withPart("TrySideways", sideways::from)
                .withPart("RetrySideways", sideways::ifGivenUp)
                .withPart("TryUpOrDown", upOrDown::from)
                .withPart("RetryUpOrDown", upOrDown::ifGivenUp)
                .with("IsInWall", probe.isLit(box))
                .with("FindsFloor", probe.findsEdges(new Box(box.left(), box.below(), box.width(), plus(step, 1))))
                .with("YOnFloor", plus(minus(probe.floor(), mover.extent()), mover.yInset()))
                .with("FindsCeiling", probe.findsEdges(new Box(box.left(), minus(box.top(), step), box.width(), step)))
                .with("YUnderCeiling", plus(probe.ceiling(), mover.yInset()));
        return section("Let " + mover.name() + " jump and fall", cast.forEach(platform.steps()));
    }

    private static Value inEighths(Value pixels) {
        return times(within(pixels, 1, PhysicsBlocks.STRONGEST), EIGHTHS);
    }
}
