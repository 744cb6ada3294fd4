package dev.woodgrain.codegen.generator.sprites;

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
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Width;
import java.util.List;
import java.util.function.UnaryOperator;

/**
 * A missile or the ball. The standard kernel always draws at least one row of it, so to hide it this moves it below the
 * screen for as long as the picture takes; that needs a flag where a copy of its y would need a byte.
 */
public final class Shot implements Feature, Mover {
    private static final int PARKED_Y = 200;
    private static final int BELOW_SCREEN = 100;
    private static final int FIRST_X = 80;
    private static final int FIRST_ROW = 44;
    private static final int FIRST_ROWS = 2;

    private final Screen screen;
    private final Sprite sprite;
    private final Cast cast;
    private final Width width;
    private final Cell noHeight;
    private final Cell movedAway;
    private final Cell shownX;
    private final Cell shownY;
    private final Cell shownHeight;
    private Truth waitsToBeFired = Truths.FALSE;

    Shot(Screen screen, Sprite sprite, Width width) {
        this.screen = screen;
        this.sprite = sprite;
        this.width = width;
        cast = Cast.alone(sprite.label());
        noHeight = cast.flag("hidden");
        movedAway = cast.flag("moved away");
        shownX = cast.number("shown x");
        shownY = cast.number("shown y");
        shownHeight = cast.number("shown height");
    }

    static Step parked(Sprite sprite) {
        return assign(variable(sprite, "y"), PARKED_Y);
    }

    /** What batari Basic calls it. */
    public ScreenObject object() {
        return objectOf(sprite);
    }

    public Value height() {
        return screen.isDpcPlus() ? kernelHeight() : choose(isSet(noHeight), literal(0), extent());
    }

    public List<Step> setHeight(Value steps) {
        if (screen.isDpcPlus()) {
            return List.of(assign(kernelHeight(), steps));
        }
        Preparation first = new Preparation();
        Value held = first.hold(steps);
        return first.then(new Step.If(
                equal(held, 0),
                List.of(set(noHeight, true), assign(kernelHeight(), 0)),
                List.of(assign(kernelHeight(), minus(held, 1)), set(noHeight, false))));
    }

    public List<Step> setWidth(Value pixels) {
        return width.setPixels(pixels);
    }

    /** On DPC+, what it covered in the last picture. */
    public Box shownBox() {
        return new Box(minus(shownX, xInset()), minus(shownY, yInset()), width(), shownHeight);
    }

    @Override
    public Cast cast() {
        return cast;
    }

    @Override
    public List<Sprite> members() {
        return List.of(sprite);
    }

    @Override
    public Cell x() {
        return variable(sprite, "x");
    }

    @Override
    public Cell y() {
        return variable(sprite, "y");
    }

    @Override
    public Value xInset() {
        return literal(screen.isDpcPlus() ? 1 : 2);
    }

    /** Both kernels draw missile 1 a step higher than the ball at the same y. */
    @Override
    public Value yInset() {
        int lift = sprite == Sprite.MISSILE_1 ? 1 : 0;
        return screen.isDpcPlus() ? literal(lift) : plus(kernelHeight(), lift);
    }

    @Override
    public Value width() {
        return width.pixels();
    }

    /** The standard kernel's height is one less than the rows that it draws. */
    @Override
    public Value extent() {
        return screen.isDpcPlus() ? larger(kernelHeight(), literal(1)) : plus(kernelHeight(), 1);
    }

    @Override
    public Truth isShown() {
        return not(or(screen.isDpcPlus() ? equal(kernelHeight(), 0) : isSet(noHeight), waitsToBeFired));
    }

    @Override
    public Value leftmostX() {
        return xInset();
    }

    @Override
    public Value yAbove(int line) {
        return screen.isDpcPlus() ? Mover.super.yAbove(line) : literal(line - 1);
    }

    @Override
    public Value lastY() {
        return literal(screen.isDpcPlus() ? screen.lastY() : screen.lastY() + 2);
    }

    @Override
    public Value level() {
        return screen.isDpcPlus() ? Mover.super.level() : minus(y(), sprite == Sprite.MISSILE_1 ? 1 : 0);
    }

    /** It also starts there. */
    @Override
    public void hideInCornerUnless(Cell flying, Cell hasLeft) {
        waitsToBeFired = and(isClear(flying), equal(y(), 0));
    }

    @Override
    public Stage stage() {
        return Stage.SPRITES;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                waitsToBeFired.equals(Truths.FALSE)
                        ? List.of(assign(x(), FIRST_X), assign(y(), screen.heightOf(FIRST_ROW)))
                        : List.of(),
                List.of(
                        assign(kernelHeight(), screen.isDpcPlus() ? screen.heightOf(FIRST_ROWS) : FIRST_ROWS - 1),
                        set(noHeight, false),
                        set(movedAway, false),
                        assign(shownX, 0),
                        assign(shownY, 0),
                        assign(shownHeight, 0),
                        assign(width.widthBits(), hex(Width.FIRST_BITS))),
                width.applyWidth());
    }

    @Override
    public List<Step> beforePicture() {
        Truth mustGo = screen.isDpcPlus() ? waitsToBeFired : and(not(isShown()), less(y(), BELOW_SCREEN));
        return section(
                "If " + name() + " is hidden, move it off the screen",
                List.of(when(mustGo, increase(y(), detour()), set(movedAway, true))));
    }

    @Override
    public List<Step> afterPicture() {
        return inOrder(
                screen.isDpcPlus() ? noteShown() : List.of(),
                section(
                        "Put " + name() + " back",
                        List.of(when(isSet(movedAway), assign(y(), minus(y(), detour())), set(movedAway, false)))));
    }

    /** DPC+ turns a missile on and off only at an even y. */
    private List<Step> noteShown() {
        UnaryOperator<Value> drawn = y -> sprite == Sprite.BALL ? y : masked(plus(y, 1), Value.BYTE_MASK - 1);
        return List.of(
                assign(shownX, x()),
                assign(shownY, drawn.apply(y())),
                assign(shownHeight, minus(drawn.apply(plus(y(), kernelHeight())), shownY)));
    }

    private int detour() {
        return screen.isDpcPlus() ? PARKED_Y : Value.BYTE_MASK - BELOW_SCREEN;
    }

    private Cell kernelHeight() {
        return variable(sprite, "height");
    }

    private static ScreenObject objectOf(Sprite sprite) {
        return ScreenObject.valueOf(sprite.name().replace("_", ""));
    }

    private static Cell variable(Sprite sprite, String property) {
        return Hardware.named(objectOf(sprite).keyword() + property);
    }
}
