package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/** A fired missile or ball: its flight, and how it bounces. Angles here are sixteenths of a turn. */
public final class Flight implements Feature {
    private static final int FASTEST = 7;

    /** The x at which a shot's first pixel is the screen's first, and the largest that it can have. */
    private static final int LEFT_EDGE = 2;

    private static final int LAST_X = 159;

    private final Shot shot;
    private final String name;
    private final boolean sixteenDirections;
    private final Probe probe;
    private final Supplier<List<Player>> players;
    private final Pace pace;
    private final Mark bounce;
    private final Cell angle;
    private final Cell speed;
    private final Cell flying;
    private final Cell hasLeft;
    private final Cell stopsAtPlayfield;
    private final Cell bouncesOffEdges;
    private final Cell hasBounced;
    private final Cell roundsUp;

    Flight(Shot shot, boolean sixteenDirections, Probe probe, Supplier<List<Player>> players) {
        this.shot = shot;
        this.sixteenDirections = sixteenDirections;
        this.probe = probe;
        this.players = players;
        name = shot.sprite().label();
        pace = new Pace(name);
        bounce = new Mark("bounce " + name);
        angle = Cell.number(name + " angle");
        speed = Cell.number(name + " speed");
        flying = Cell.flag(name + " flying");
        hasLeft = Cell.flag(name + " has left");
        stopsAtPlayfield = Cell.flag(name + " careful");
        bouncesOffEdges = Cell.flag(name + " kept in");
        hasBounced = Cell.flag(name + " bounced");
        roundsUp = Cell.flag(name + " rounds up");
    }

    /** How many directions the blocks that read or aim this shot count with: 8 or 16. */
    public int directions() {
        return sixteenDirections ? 16 : 8;
    }

    public List<Step> launch(Value sixteenths, int framesForAStep, boolean careful) {
        shot.hideInCornerUnless(flying);
        return List.of(
                assign(angle, sixteenths),
                pace.setTo(framesForAStep),
                set(stopsAtPlayfield, careful),
                set(flying, true),
                set(hasLeft, false));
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

    public Step aim(Value direction) {
        return assign(angle, times(masked(direction, directions() - 1), 16 / directions()));
    }

    public Truth hasLeft() {
        return isSet(hasLeft);
    }

    public Step keepOnScreen() {
        return set(bouncesOffEdges, true);
    }

    public Step bounce() {
        return new Step.Call(bounce);
    }

    @Override
    public Stage stage() {
        return Stage.FIRE;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                List.of(assign(angle, 0), pace.setUp()),
                Stream.of(flying, hasLeft, bouncesOffEdges, hasBounced, roundsUp)
                        .map(flag -> set(flag, false))
                        .toList());
    }

    @Override
    public List<Step> beforePicture() {
        Snippet flight = snippet("flight", name + " flight")
                .with("IsDue", pace.isDue())
                .with("HasLeft", hasLeft)
                .with("StopsAtPlayfield", stopsAtPlayfield)
                .with("IsOnLitPixel", probe.isLit(shot.x(), minus(shot.y(), lift())))
                .with("BouncesOffEdges", bouncesOffEdges)
                .with("LeftEdge", literal(LEFT_EDGE))
                .with("RightEdge", smaller(minus(literal(LAST_X + 1 + LEFT_EDGE), shot.width()), literal(LAST_X)))
                .with("TopEdge", plus(shot.extraRows(), lift()));
        return section("Move " + name + ", if it has been fired", flight.steps());
    }

    @Override
    public List<Step> beforeUpdate() {
        // The bounce block renews this in every update, and it has to last through a wait.
        return List.of(set(bouncesOffEdges, false));
    }

    @Override
    public List<Routine> routines() {
        Snippet turn = probe.offerTo(snippet("bounce", name + " bounce"))
                .with("Width", shot.width())
                .with("ExtraRows", shot.extraRows())
                .with("Lift", literal(lift()))
                .with("TouchesPlayfield", new Truth.Touching(shot.object(), ScreenObject.PLAYFIELD))
                .with(
                        "TouchesPlayer",
                        players.get().stream()
                                .map(this::touches)
                                .reduce(Truths::or)
                                .orElse(Truths.FALSE))
                .with("PlayerX", ofTouchedPlayer(Player::x))
                .with("PlayerWidth", ofTouchedPlayer(Player::pixelsWide))
                .with(
                        "PlayerMiddle",
                        ofTouchedPlayer(player ->
                                minus(player.y(), dividedBy(player.animator().height(), 2))));
        return List.of(Routine.returning(bounce, "Bounces " + name + " off what it hit", true, turn.steps()));
    }

    private Snippet snippet(String file, String subject) {
        Cell stride = Cell.number("stride");
        Cell across = Cell.number("across");
        Cell down = Cell.number("down");
        UnaryOperator<Snippet> shared = snippet -> snippet.with("Angle", angle)
                .with("Stride", stride)
                .with("Across", across)
                .with("Down", down)
                .with("HasOddAngles", constant(sixteenDirections))
                .with("RoundsUp", roundsUp);
        return shared.apply(Snippet.of(file, subject))
                .withPart("Heading", shared.apply(Snippet.of("heading", subject))::steps)
                .with("X", shot.x())
                .with("Y", shot.y())
                .with("Speed", speed)
                .with("Flying", flying)
                .with("HasBounced", hasBounced);
    }

    /** Missile 1 is drawn a row higher than the ball at the same y. */
    private int lift() {
        return shot.sprite() == Sprite.MISSILE_1 ? 1 : 0;
    }

    private Truth touches(Player player) {
        return new Truth.Touching(shot.object(), player.object());
    }

    private Value ofTouchedPlayer(Function<Player, Value> property) {
        Value value = literal(0);
        for (Player player : players.get()) {
            value = player == players.get().get(0)
                    ? property.apply(player)
                    : choose(touches(player), property.apply(player), value);
        }
        return value;
    }
}
