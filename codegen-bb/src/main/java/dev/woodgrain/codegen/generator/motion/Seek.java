package dev.woodgrain.codegen.generator.motion;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.sprites.Mover;
import java.util.List;

/** A sprite on its way to a place. */
public final class Seek implements Feature {
    /** Where it was last sent, and how fast; 0 before that. */
    public record Orders(Value x, Value y, Value speed) {}

    private final Features features;
    private final Mover mover;
    private final Cast cast;
    private final Pace pace;
    private final Cell targetX;
    private final Cell targetY;
    private final Cell speed;
    private final Cell seeking;
    private final Cell arrived;
    private final Cell oneAxis;
    private boolean ordersAreRead;

    private Seek(Features features, Mover mover) {
        this.features = features;
        this.mover = mover;
        cast = mover.cast();
        pace = new Pace(cast, "seek");
        targetX = cast.number("target x");
        targetY = cast.number("target y");
        speed = cast.number("seek speed");
        seeking = cast.flag("seeking");
        arrived = cast.flag("arrived");
        oneAxis = cast.flag("one axis");
    }

    public static Seek of(Features features, Mover mover) {
        return features.link(Seek.class, mover, () -> new Seek(features, mover));
    }

    /** Being there already is no arrival, but does not undo one. */
    public List<Step> start(Value x, Value y, Value pixels, Value framesForAStep, boolean oneAxisAtATime) {
        return List.of(
                assign(targetX, x),
                assign(targetY, y),
                assign(speed, pixels),
                pace.setTo(framesForAStep),
                set(oneAxis, oneAxisAtATime),
                set(seeking, not(and(equal(mover.x(), targetX), equal(mover.y(), targetY)))),
                when(isSet(seeking), set(arrived, false)));
    }

    public Step stop() {
        return set(seeking, false);
    }

    public Orders orders() {
        ordersAreRead = true;
        return new Orders(targetX, targetY, speed);
    }

    public Truth hasArrived() {
        return isSet(arrived);
    }

    @Override
    public Stage stage() {
        return Stage.SEEK;
    }

    @Override
    public int surge() {
        return cast.size() * Intermission.STEP_TICKS;
    }

    @Override
    public List<Step> setUp() {
        // Without a first value, orders that are always the same take no RAM.
        return cast.setUp(inOrder(
                List.of(stop(), set(arrived, false), pace.setUp()),
                ordersAreRead ? List.of(assign(targetX, 0), assign(targetY, 0), assign(speed, 0)) : List.of()));
    }

    @Override
    public List<Step> beforePicture() {
        Snippet seek = Snippet.of("motion/seek", mover.name() + " seek")
                .with("X", mover.x())
                .with("Y", mover.y())
                .with("TargetX", targetX)
                .with("TargetY", targetY)
                .with("Speed", speed)
                .with("IsDue", pace.isDue())
                .withPart("MindTheTime", () -> Intermission.ifLate(features, cast, literal(0)))
                .with("Seeking", seeking)
                .with("Arrived", arrived)
                .with("OneAxisAtATime", oneAxis);
        return section("Move " + mover.name() + " towards the target", cast.forEach(seek.steps()));
    }
}
