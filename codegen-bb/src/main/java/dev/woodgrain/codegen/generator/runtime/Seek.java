package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/** A sprite on its way to a place. */
public final class Seek implements Feature {
    private final Mover mover;
    private final String name;
    private final Pace pace;
    private final Cell targetX;
    private final Cell targetY;
    private final Cell speed;
    private final Cell seeking;
    private final Cell arrived;
    private final Cell oneAxis;

    Seek(Mover mover) {
        this.mover = mover;
        name = mover.sprite().label();
        pace = new Pace(name + " seek");
        targetX = Cell.number(name + " target x");
        targetY = Cell.number(name + " target y");
        speed = Cell.number(name + " seek speed");
        seeking = Cell.flag(name + " seeking");
        arrived = Cell.flag(name + " arrived");
        oneAxis = Cell.flag(name + " one axis");
    }

    /** Being there already is no arrival, but does not undo one. */
    public List<Step> start(Value x, Value y, Value pixels, int framesForAStep, boolean oneAxisAtATime) {
        return List.of(
                assign(targetX, x),
                assign(targetY, y),
                assign(speed, pixels),
                pace.setTo(framesForAStep),
                set(oneAxis, oneAxisAtATime),
                set(seeking, not(and(equal(mover.x(), targetX), equal(mover.y(), targetY)))),
                when(isSet(seeking), set(arrived, false)));
    }

    public Truth hasArrived() {
        return isSet(arrived);
    }

    @Override
    public Stage stage() {
        return Stage.SEEK;
    }

    @Override
    public List<Step> setUp() {
        return List.of(set(seeking, false), set(arrived, false), pace.setUp());
    }

    @Override
    public List<Step> beforePicture() {
        Snippet seek = Snippet.of("seek", name + " seek")
                .with("X", mover.x())
                .with("Y", mover.y())
                .with("TargetX", targetX)
                .with("TargetY", targetY)
                .with("Speed", speed)
                .with("IsDue", pace.isDue())
                .with("Seeking", seeking)
                .with("Arrived", arrived)
                .with("OneAxisAtATime", oneAxis);
        return section("Move " + name + " towards its target", seek.steps());
    }
}
