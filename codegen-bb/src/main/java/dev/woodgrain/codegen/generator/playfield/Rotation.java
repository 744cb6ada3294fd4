package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.basic.syntax.Command.Direction;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.List;
import java.util.Optional;

/** Moves all the rows that the kernel holds, by its own command where it has one and the frame has time for it. */
final class Rotation {
    /** With what the caller does before it next looks at the time. */
    private static final int CYCLES_TO_CALL = 250;

    private static final int CYCLES_TO_MOVE_A_ROW = 46;
    private static final int CYCLES_TO_TURN_A_ROW = 58;
    private static final int CYCLES_TO_POINT = 130;
    private static final int CYCLES_TO_TURN_IN_PLACE = 68;
    private static final int MOST_IN_A_BATCH = 12;
    private static final int LAST_STRIP = Playfield.STRIPS - 1;

    private final Features features;
    private final PlayfieldGeometry geometry;
    private final DrawingTime time;
    /** With the row below the screen, if that is ever seen. */
    private final int rows;

    Rotation(Features features) {
        this.features = features;
        geometry = PlayfieldGeometry.in(features);
        time = DrawingTime.in(features);
        rows = geometry.mostRows() + (geometry.scrolls() ? 1 : 0);
    }

    List<Step> sideways(boolean leftwards) {
        if (features.isDpcPlus()) {
            return geometry.bufferRows() == 1 ? inBatches(leftwards) : byHand().turn(leftwards);
        }
        return time.atOnce(
                CYCLES_TO_CALL + (geometry.mostRows() + 1) * CYCLES_TO_TURN_A_ROW,
                List.of(new KernelStep.Scroll(leftwards ? Direction.LEFT : Direction.RIGHT)),
                () -> byHand().turn(leftwards));
    }

    /** By one step, or by all that are left of the top row. */
    List<Step> up(Cell steps) {
        int last = geometry.stepsInRow() - 1;
        if (features.isDpcPlus()) {
            return List.of(
                    new KernelStep.ScrollBuffers(steps, 0, LAST_STRIP),
                    geometry.setStepsGone(masked(plus(geometry.stepsGone(), steps), last)));
        }
        return List.of(new Step.If(
                and(equal(steps, 1), not(geometry.hasStepsGone(last))),
                List.of(geometry.addStepsGone(1)),
                passRow(Direction.UP, last, 0)));
    }

    /** By one step, or by as many as make the top row whole. */
    List<Step> down(Cell steps) {
        int last = geometry.stepsInRow() - 1;
        if (features.isDpcPlus()) {
            return List.of(
                    new KernelStep.ScrollBuffers(minus(literal(0), steps), 0, LAST_STRIP),
                    geometry.setStepsGone(masked(minus(geometry.stepsGone(), steps), last)));
        }
        return List.of(
                new Step.If(geometry.isAligned(), passRow(Direction.DOWN, 0, last), List.of(geometry.addStepsGone(-1))),
                when(not(equal(steps, 1)), geometry.setStepsGone(literal(0))));
    }

    /** The standard kernel's command moves the rows when it takes a step from one count of steps gone to another. */
    private List<Step> passRow(Direction direction, int before, int after) {
        return time.atOnce(
                CYCLES_TO_CALL + rows * CYCLES_TO_MOVE_A_ROW,
                List.of(geometry.setStepsGone(literal(before)), new KernelStep.Scroll(direction)),
                () -> inOrder(
                        byHand().across(direction == Direction.DOWN), List.of(geometry.setStepsGone(literal(after)))));
    }

    /** The last batch may run on into rows that are never seen. */
    private List<Step> inBatches(boolean leftwards) {
        int batches = (rows + MOST_IN_A_BATCH - 1) / MOST_IN_A_BATCH;
        int batch = (rows + batches - 1) / batches;
        List<Step> waiting = time.take(CYCLES_TO_POINT + batch * CYCLES_TO_TURN_IN_PLACE);
        if (batches == 1) {
            return inOrder(waiting, Row.turnInPlace(literal(0), batch, leftwards));
        }
        Cell at = Cell.number("turned row");
        return inOrder(
                List.of(assign(at, 0)),
                repeatWhile(
                        less(at, held()),
                        inOrder(waiting, Row.turnInPlace(at, batch, leftwards), List.of(increase(at, batch))),
                        new Mark("turned")));
    }

    private Value held() {
        return geometry.scrolls() ? literal(rows) : geometry.rows();
    }

    private Shifter byHand() {
        Area all = Area.inside(Area.Padding.NONE, held());
        return new Shifter(features, all, new Shifter.Known(Optional.of(Playfield.WIDTH), rows));
    }
}
