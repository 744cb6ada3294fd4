package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;
import java.util.function.BooleanSupplier;

/** A sprite that drifts: a speed along each axis, a push and friction. */
public final class Inertia implements Feature, Momentum {
    /** The speed's byte, or its high byte, at a standstill. */
    private static final int REST = 128;

    private static final int PIXEL = 256;

    /** One direction of the screen, with the bits of a way that are about it. */
    private record Axis(Cell position, Cell velocity, Cell fraction, int goes, int goesHalf, int goesBack) {}

    private final Features features;
    private final Mover mover;
    private final Cast cast;
    private final boolean isFine;
    private final Edges edges;
    private final Axis across;
    private final Axis down;
    private final Cell way;
    private final Cell rate;
    private final Cell topSpeed;
    private final Cell friction;
    private final Cell brakes;
    private boolean hasOddAngles;

    private Inertia(Features features, Mover mover, boolean isFine) {
        this.features = features;
        this.mover = mover;
        this.isFine = isFine;
        cast = mover.cast();
        edges = new Edges(features, mover, "drifts inside");
        across = axis("x", mover.x(), Heading.ACROSS, Heading.HALF_ACROSS, Heading.LEFT);
        down = axis("y", mover.y(), Heading.DOWN, Heading.HALF_DOWN, Heading.UP);
        way = cast.number("push way");
        rate = cast.number("push", isFine);
        topSpeed = cast.number("top speed");
        friction = cast.number("friction", isFine);
        brakes = cast.flag("brakes");
    }

    /** It is fine if any of its rates is in 256ths of a pixel, or is ever halved for an odd angle. */
    public static Inertia of(Features features, Mover mover, BooleanSupplier isFine) {
        return features.link(Inertia.class, mover, () -> new Inertia(features, mover, isFine.getAsBoolean()));
    }

    /** An angle that is too large pushes nowhere. */
    public List<Step> push(Value angle, int directions, Value amount, boolean inPixels, Value fastest) {
        hasOddAngles |= directions == 16;
        Preparation first = new Preparation();
        Value held = first.hold(angle);
        Value wanted =
                choose(new Truth.Below(held, directions), Heading.wayOf(times(held, 16 / directions)), literal(0));
        return first.then(
                assign(rate, inUnits(amount, inPixels)),
                assign(topSpeed, smaller(fastest, literal(PhysicsBlocks.FASTEST))),
                assign(way, wanted));
    }

    public Step stopPushing() {
        return assign(way, 0);
    }

    public List<Step> brake(Value amount, boolean inPixels) {
        return List.of(assign(friction, inUnits(amount, inPixels)), set(brakes, true));
    }

    public Step stopBraking() {
        return set(brakes, false);
    }

    public List<Step> halt() {
        return List.of(stopPushing(), assign(across.velocity(), rest()), assign(down.velocity(), rest()));
    }

    @Override
    public Truth isUnderWay() {
        return not(and(equal(across.velocity(), rest()), equal(down.velocity(), rest())));
    }

    @Override
    public List<Step> addStep(Cell right, Cell below) {
        return List.of(assign(right, plus(right, longestStep(across))), assign(below, plus(below, longestStep(down))));
    }

    @Override
    public List<Step> reverseAcross() {
        return List.of(assign(across.velocity(), minus(literal(0), across.velocity())));
    }

    @Override
    public List<Step> reverseDown() {
        return List.of(assign(down.velocity(), minus(literal(0), down.velocity())));
    }

    @Override
    public Step keepOnScreen() {
        return edges.startBouncing();
    }

    @Override
    public Stage stage() {
        return Stage.INERTIA;
    }

    @Override
    public int surge() {
        return cast.size() * Intermission.STEP_TICKS;
    }

    @Override
    public List<Step> setUp() {
        return cast.setUp(inOrder(
                halt(),
                List.of(
                        assign(across.fraction(), 0),
                        assign(down.fraction(), 0),
                        stopBraking(),
                        edges.stopBouncing())));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Let " + mover.name() + " drift",
                cast.forEach(inOrder(
                        Intermission.ifLate(features, cast, literal(0)),
                        step(across, edges.left(), edges.right()),
                        step(down, edges.top(), edges.bottom()))));
    }

    @Override
    public List<Step> beforeUpdate() {
        return edges.beforeUpdate();
    }

    private Axis axis(String name, Cell position, int goes, int goesHalf, int goesBack) {
        return new Axis(
                position,
                cast.number(name + " speed", isFine),
                cast.number(name + " fraction"),
                goes,
                goesHalf,
                goesBack);
    }

    private List<Step> step(Axis axis, Value nearEdge, Value farEdge) {
        Truth isHalved = and(constant(hasOddAngles), new Truth.Bit(way, axis.goesHalf()));
        Value limit = isFine ? big(plus(topSpeed, REST), literal(0)) : plus(topSpeed, REST);
        Value halfLimit = big(plus(dividedBy(topSpeed, 2), REST), times(topSpeed, PIXEL / 2));
        return Snippet.of("motion/inertia", mover.name() + " drift")
                .with("Position", axis.position())
                .with("Velocity", axis.velocity())
                .with("Rest", rest())
                .with("Brakes", brakes)
                .with("Friction", friction)
                .with("IsPushed", new Truth.Bit(way, axis.goes()))
                .with("PushesBack", new Truth.Bit(way, axis.goesBack()))
                .with("Rate", hasOddAngles ? choose(isHalved, dividedBy(rate, 2), rate) : rate)
                .with("Limit", hasOddAngles ? choose(isHalved, halfLimit, limit) : limit)
                .withPart("Advance", () -> advance(axis))
                .with("BouncesOffEdges", edges.bounces())
                .with("NearEdge", nearEdge)
                .with("FarEdge", farEdge)
                .steps();
    }

    private List<Step> advance(Axis axis) {
        Cell position = axis.position();
        if (!isFine) {
            return List.of(assign(position, minus(plus(position, axis.velocity()), REST)));
        }
        Cell low = axis.velocity().low();
        return List.of(
                assign(axis.fraction(), plus(axis.fraction(), low)),
                assign(position, minus(plus(position, axis.velocity().high()), REST)),
                when(less(axis.fraction(), low), increase(position, 1)));
    }

    /** In whole pixels, rounded away from 0. */
    private Value longestStep(Axis axis) {
        if (!isFine) {
            return minus(axis.velocity(), REST);
        }
        Cell high = axis.velocity().high();
        return choose(
                and(atLeast(high, REST), not(equal(axis.velocity().low(), 0))),
                minus(high, REST - 1),
                minus(high, REST));
    }

    private Value rest() {
        return literal(isFine ? REST * PIXEL : REST);
    }

    private Value inUnits(Value amount, boolean inPixels) {
        if (!inPixels) {
            return amount;
        }
        Value pixels = smaller(amount, literal(PhysicsBlocks.FASTEST));
        return isFine ? big(pixels, literal(0)) : pixels;
    }

    private static Value big(Value high, Value low) {
        Cell both = Cell.number("", true);
        return new Value.After(List.of(assign(both.high(), high), assign(both.low(), low)), both);
    }
}
