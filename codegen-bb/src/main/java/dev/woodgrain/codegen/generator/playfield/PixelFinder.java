package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.masked;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.List;

/** Finds the playfield pixel that a sprite has hit. */
public final class PixelFinder implements Feature {
    private static final int CYCLES_FOR_A_PIXEL = 260;
    private static final int HALF_TURN = 8;
    private static final int NOTHING = 255;

    /** The first and the last pixel and y that a sprite covers. */
    public record Outline(Value left, Value right, Value top, Value bottom) {}

    /** Which ways something is moving. */
    public record Course(Truth left, Truth sideways, Truth up, Truth upOrDown) {
        /** In sixteenths of a turn clockwise from up, and from 16 on no way at all. It must cost nothing to mention. */
        public static Course at(Value angle) {
            Truth moves = less(angle, 2 * HALF_TURN);
            Value inHalf = masked(angle, HALF_TURN - 1);
            return new Course(
                    atLeast(angle, HALF_TURN),
                    and(moves, not(equal(inHalf, 0))),
                    and(moves, or(less(angle, HALF_TURN / 2), atLeast(angle, 2 * HALF_TURN - 3))),
                    and(moves, not(equal(inHalf, HALF_TURN / 2))));
        }
    }

    private final Cell column = Cell.number("hit column");
    private final Cell row = Cell.number("hit row");
    private final Cell goesLeft = Cell.flag("sprite goes left");
    private final Cell goesSideways = Cell.flag("sprite goes sideways");
    private final Cell goesUp = Cell.flag("sprite goes up");
    private final Cell goesUpOrDown = Cell.flag("sprite goes up or down");
    private final Features features;

    private PixelFinder(Features features) {
        this.features = features;
    }

    public static PixelFinder in(Features features) {
        return features.link(PixelFinder.class, "", () -> new PixelFinder(features));
    }

    public Value column() {
        return column;
    }

    public Value row() {
        return row;
    }

    public List<Step> find(Outline sprite, Course course) {
        PlayfieldGeometry geometry = PlayfieldGeometry.in(features);
        return inOrder(
                List.of(
                        set(goesLeft, course.left()),
                        set(goesSideways, course.sideways()),
                        set(goesUp, course.up()),
                        set(goesUpOrDown, course.upOrDown())),
                Snippet.of("playfield/find", "find")
                        .with("Column", column)
                        .with("Row", row)
                        .with("LeftColumn", geometry.columnAt(sprite.left()))
                        .with("RightColumn", geometry.columnAt(sprite.right()))
                        .with("TopRow", geometry.rowAt(sprite.top(), column))
                        .with("BottomRow", geometry.rowAt(sprite.bottom(), column))
                        .with("GoesLeft", goesLeft)
                        .with("GoesSideways", goesSideways)
                        .with("GoesUp", goesUp)
                        .with("GoesUpOrDown", goesUpOrDown)
                        .with("IsLit", geometry.isLit(column, row))
                        .withPart("TakeTime", () -> DrawingTime.in(features).take(CYCLES_FOR_A_PIXEL))
                        .steps());
    }

    @Override
    public Stage stage() {
        return Stage.PLAYFIELD;
    }

    @Override
    public List<Step> setUp() {
        return List.of(assign(column, NOTHING), assign(row, NOTHING));
    }
}
