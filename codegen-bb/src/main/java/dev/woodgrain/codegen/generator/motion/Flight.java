package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.either;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.collisions.Probe;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.sprites.Box;
import dev.woodgrain.codegen.generator.sprites.Mover;
import dev.woodgrain.codegen.generator.sprites.Player;
import dev.woodgrain.codegen.generator.sprites.Shot;
import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A fired sprite. Angles here are sixteenths of a turn. */
public final class Flight implements Feature, Momentum {
    private static final int FASTEST = 7;

    /** What a step lacks of the length of a diagonal one, in parts of a pixel, for each angle of a quarter turn. */
    private static final List<Integer> SHORTFALLS = List.of(13, 8, 0, 8);

    private static final int PARTS_OF_A_PIXEL = 32;
    private static final int TICKS_FOR_A_CAREFUL_PIXEL = 5;

    private final Features features;
    private final Mover mover;
    private final Cast cast;
    private final boolean sixteenDirections;
    private final Probe probe;
    private final Edges edges;
    private final Pace pace;
    private final Cell angle;
    private final Cell speed;
    private final Cell flying;
    private final Cell hasLeft;
    private final Cell stopsAtPlayfield;
    private final Cell roundsUp;
    private final Cell lastAngle;
    private final Cell undoneAcross;
    private final Cell undoneDown;
    private final Cell isLetGo;
    private final Cell isEven;
    private final Cell shortfall;
    private boolean canBeEven;
    private boolean canBeCareful;

    private Flight(Features features, Mover mover, boolean sixteenDirections) {
        this.features = features;
        this.mover = mover;
        this.sixteenDirections = sixteenDirections;
        cast = mover.cast();
        probe = Probe.in(features);
        edges = new Edges(features, mover, "kept in");
        pace = new Pace(cast, "flight");
        angle = cast.number("angle");
        speed = cast.number("speed");
        flying = cast.flag("flying");
        hasLeft = cast.flag("has left");
        stopsAtPlayfield = cast.flag("careful");
        roundsUp = cast.flag("rounds up");
        isLetGo = cast.flag("let go");
        isEven = cast.flag("even speed");
        shortfall = cast.number("shortfall");
        lastAngle = cast.number("angle before bounce");
        undoneAcross = cast.number("bounced across");
        undoneDown = cast.number("bounced down");
    }

    public static Flight of(Features features, Mover mover, BooleanSupplier sixteenDirections) {
        return features.link(Flight.class, mover, () -> new Flight(features, mover, sixteenDirections.getAsBoolean()));
    }

    /** How many directions the blocks that read or aim this flight count with: 8 or 16. */
    public int directions() {
        return sixteenDirections ? 16 : 8;
    }

    public List<Step> launch(Value sixteenths, Value framesForAStep, boolean careful) {
        mover.hideInCornerUnless(flying, hasLeft);
        canBeCareful |= careful;
        return List.of(
                assign(angle, sixteenths),
                assign(lastAngle, angle),
                pace.setTo(framesForAStep),
                set(stopsAtPlayfield, careful),
                set(flying, true),
                set(hasLeft, false));
    }

    public Step keepEvenSpeed(boolean even) {
        canBeEven |= even;
        return set(isEven, even);
    }

    public Step setSpeed(Value pixels) {
        return assign(speed, smaller(pixels, literal(FASTEST)));
    }

    public Step stop() {
        return set(flying, false);
    }

    public Value angle() {
        return dividedBy(angle, 16 / directions());
    }

    /** The way that it came, in sixteenths, even if it has bounced since the last picture. */
    public Value lastAngle() {
        return lastAngle;
    }

    /** Where it was, before a bounce since the last picture took it a step back. */
    public Box lastBox() {
        Box box = mover.box();
        return new Box(plus(box.left(), undoneAcross), plus(box.top(), undoneDown), box.width(), box.height());
    }

    public Step aim(Value direction) {
        return assign(angle, times(masked(direction, directions() - 1), 16 / directions()));
    }

    public Truth hasLeft() {
        return isSet(hasLeft);
    }

    @Override
    public Truth isUnderWay() {
        return isSet(flying);
    }

    @Override
    public List<Step> addStep(Cell across, Cell down) {
        Cell ownAcross = Cell.nameless();
        Cell ownDown = Cell.nameless();
        return List.of(when(
                isUnderWay(),
                inOrder(
                        heading(reach(), ownAcross, ownDown),
                        List.of(
                                assign(across, plus(across, ownAcross)),
                                assign(down, plus(down, ownDown)),
                                assign(undoneAcross, ownAcross),
                                assign(undoneDown, ownDown)))));
    }

    @Override
    public List<Step> letGo() {
        return List.of(set(isLetGo, true));
    }

    @Override
    public List<Step> reverseAcross() {
        return List.of(assign(angle, masked(minus(literal(16), angle), 15)));
    }

    @Override
    public List<Step> reverseDown() {
        return List.of(assign(angle, masked(minus(literal(8), angle), 15)));
    }

    @Override
    public Step keepOnScreen() {
        return edges.startBouncing();
    }

    @Override
    public Stage stage() {
        return Stage.FIRE;
    }

    @Override
    public int surge() {
        int ticks = canBeCareful ? FASTEST * TICKS_FOR_A_CAREFUL_PIXEL : Intermission.STEP_TICKS;
        return Leeway.isIn(features) ? 0 : cast.size() * ticks;
    }

    @Override
    public List<Step> setUp() {
        return cast.setUp(inOrder(
                List.of(assign(angle, 0), pace.setUp(), edges.stopBouncing(), assign(shortfall, 0)),
                forgetBounce(),
                Stream.of(flying, hasLeft, roundsUp)
                        .map(flag -> set(flag, false))
                        .toList()));
    }

    @Override
    public List<Step> beforePicture() {
        Cell stride = Cell.number("stride");
        Cell across = Cell.number("across");
        Cell down = Cell.number("down");
        Cell hasMoved = Cell.number("has moved");
        Box box = mover.box();
        Value pixel = mover instanceof Player ? box.centre() : box.left();
        Snippet flight = Snippet.of("motion/flight", mover.name() + " flight")
                .with("X", mover.x())
                .with("Y", mover.y())
                .with("Angle", angle)
                .with("Speed", speed)
                .withPart("MakeUp", () -> canBeEven ? List.of(makeUp()) : List.of())
                .withPart("MindTheTime", this::mindTheTime)
                .with("Reach", reach())
                .with("Stride", stride)
                .with("Across", across)
                .with("Down", down)
                .withPart("Heading", () -> heading(stride, across, down))
                .with("HasOddAngles", constant(sixteenDirections))
                .with("RoundsUp", roundsUp)
                .with("Flying", flying)
                .with("IsDue", pace.isDue())
                .with("IsLate", Leeway.isLateFor(features, Leeway.Work.FLIGHT))
                .with("HasLeft", hasLeft)
                .with("LastY", mover.lastY())
                .with("StopsAtPlayfield", stopsAtPlayfield)
                .with(
                        "IsOnLitPixel",
                        Truths.and(
                                Truths.and(mayBeOnLitPixel(hasMoved), Truths.isClear(isLetGo)),
                                probe.isLit(pixel, mover.level())))
                .with("HasMoved", hasMoved)
                .with("IsOddStride", canBeEven ? new Truth.Bit(stride, 0) : Truths.TRUE)
                .with("BouncesOffEdges", edges.bounces())
                .with("LeftEdge", edges.left())
                .with("RightEdge", edges.right())
                .with("TopEdge", edges.top())
                .with("BottomEdge", edges.bottom());
        return section("Move " + mover.name() + ", if fired", cast.forEach(inOrder(flight.steps(), forgetBounce())));
    }

    @Override
    public List<Step> beforeUpdate() {
        return edges.beforeUpdate();
    }

    /** How many pixels it goes in this frame. */
    private Value reach() {
        return canBeEven ? plus(speed, dividedBy(shortfall, PARTS_OF_A_PIXEL)) : speed;
    }

    /** A crowded game puts a late step off instead. */
    private List<Step> mindTheTime() {
        List<Integer> moreTicks = IntStream.rangeClosed(0, 2 * FASTEST)
                .mapToObj(pixels -> Math.max(0, pixels * TICKS_FOR_A_CAREFUL_PIXEL - Intermission.STEP_TICKS))
                .toList();
        return Leeway.isIn(features)
                ? List.of()
                : Intermission.ifLate(
                        features,
                        cast,
                        choose(isSet(stopsAtPlayfield), lookUp("flight ticks", moreTicks, reach()), literal(0)));
    }

    /** A crowded game spares itself a look before the first step, where the console has just seen a shot clear. */
    private Truth mayBeOnLitPixel(Cell hasMoved) {
        return mover instanceof Shot shot && Leeway.isIn(features)
                ? Truths.or(
                        Truths.not(Truths.equal(hasMoved, 0)),
                        new Truth.Touching(shot.object(), ScreenObject.PLAYFIELD))
                : Truths.TRUE;
    }

    /** Saves up what this step falls short by. Whole pixels of that are flown at once, and the rest carries over. */
    private Step makeUp() {
        Value lack = times(lookUp("shortfalls", SHORTFALLS, masked(angle, SHORTFALLS.size() - 1)), speed);
        return either(
                isSet(isEven),
                assign(shortfall, plus(masked(shortfall, PARTS_OF_A_PIXEL - 1), lack)),
                assign(shortfall, 0));
    }

    private List<Step> forgetBounce() {
        return List.of(assign(lastAngle, angle), assign(undoneAcross, 0), assign(undoneDown, 0), set(isLetGo, false));
    }

    private List<Step> heading(Value stride, Cell across, Cell down) {
        return Snippet.of("motion/heading", mover.name() + " heading")
                .with("WayOfAngle", Heading.wayOf(angle))
                .with("Stride", stride)
                .with("Across", across)
                .with("Down", down)
                .with("HasOddAngles", constant(sixteenDirections))
                .with("RoundsUp", roundsUp)
                .steps();
    }
}
