package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/**
 * A missile or the ball. The kernel always draws at least one row of it, so to hide it this moves it below the screen
 * for as long as the picture takes; that needs a flag where a copy of its y would need a byte.
 */
public final class Shot implements Feature, Mover {
    private static final int PARKED_Y = 200;
    private static final int BELOW_SCREEN = 100;
    private static final int FIRST_X = 80;
    private static final int FIRST_Y = 44;

    private final Sprite sprite;
    private final Width width;
    private final Cell noHeight;
    private final Cell movedAway;
    private Truth waitsToBeFired = Truths.FALSE;

    Shot(Sprite sprite, Width width) {
        this.sprite = sprite;
        this.width = width;
        noHeight = Cell.flag(sprite.label() + " hidden");
        movedAway = Cell.flag(sprite.label() + " moved away");
    }

    static Step parked(Sprite sprite) {
        Mover mover = () -> sprite;
        return assign(mover.y(), PARKED_Y);
    }

    @Override
    public Sprite sprite() {
        return sprite;
    }

    public Value height() {
        return choose(isSet(noHeight), literal(0), plus(extraRows(), 1));
    }

    public List<Step> setHeight(Value rows) {
        Preparation first = new Preparation();
        Value held = first.hold(rows);
        return first.then(new Step.If(
                equal(held, 0),
                List.of(set(noHeight, true), assign(extraRows(), 0)),
                List.of(assign(extraRows(), minus(held, 1)), set(noHeight, false))));
    }

    public Value width() {
        return width.pixels();
    }

    public List<Step> setWidth(Value pixels) {
        return width.setPixels(pixels);
    }

    /** The kernel's height, which is one less than the rows that it draws. */
    Cell extraRows() {
        return Hardware.named(object().keyword() + "height");
    }

    /**
     * One that the game fires starts in the top left corner and goes back there, and is hidden while it rests there.
     */
    void hideInCornerUnless(Cell flying) {
        waitsToBeFired = and(isClear(flying), equal(y(), 0));
    }

    @Override
    public Stage stage() {
        return Stage.SPRITES;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                waitsToBeFired.equals(Truths.FALSE) ? List.of(assign(x(), FIRST_X), assign(y(), FIRST_Y)) : List.of(),
                List.of(
                        assign(extraRows(), 1),
                        set(noHeight, false),
                        set(movedAway, false),
                        assign(width.widthBits(), hex(Width.FIRST_BITS))),
                width.applyWidth());
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "If " + sprite.label() + " is hidden, move it off the screen",
                List.of(when(
                        and(or(isSet(noHeight), waitsToBeFired), less(y(), BELOW_SCREEN)),
                        increase(y(), Value.BYTE_MASK - BELOW_SCREEN),
                        set(movedAway, true))));
    }

    @Override
    public List<Step> afterPicture() {
        return section(
                "Put " + sprite.label() + " back",
                List.of(when(
                        isSet(movedAway),
                        assign(y(), minus(y(), Value.BYTE_MASK - BELOW_SCREEN)),
                        set(movedAway, false))));
    }
}
