package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.times;
import static dev.woodgrain.codegen.generator.program.Values.within;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerEffectBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** A player, or the numbered players, as blocks see them. {@link Dresser} passes that on to the kernel. */
public final class Player implements Mover {
    private static final int FIRST_X = 76;
    private static final List<Integer> FIRST_Y = List.of(60, 28);

    /** Far enough apart that the usual pictures do not flicker. */
    private static final List<Integer> FIRST_X_ON_DPC_PLUS = List.of(76, 76, 20, 48, 104, 132, 20, 48, 104, 132);

    private static final List<Integer> FIRST_Y_ON_DPC_PLUS = List.of(104, 44, 0, 22, 66, 88, 110, 132, 154, 160);

    /** From player 0's x to player 1's, on DPC+. */
    private static final int X_GAP = 16;

    private final Screen screen;
    private final int first;
    private final Cast cast;
    private final Cell x;
    private final Cell y;
    private final Cell size;
    private final Cell hidden;
    private final Cell flipped;
    private final Cell noiseRows;
    private final Cell isDressed;
    private final Cell parked;
    private final Cell hasRightHalf;
    private final Cell firstRightHalf;
    private final Cell greatestExtent = Cell.number("greatest height");
    private final Animator animator;
    private final Paint paint;
    private final Effect noise;
    private Truth restsInCorner = Truths.FALSE;
    private boolean canFlip;
    private boolean canHide;
    private int mostNoiseRows;

    Player(Features features, int first, int count) {
        this.first = first;
        screen = Screen.of(features);
        cast = new Cast(count == 1 ? "player " + first : "players", count);
        x = cast.standIn("x", member -> coordinate("x", member));
        y = cast.standIn("y", member -> coordinate("y", member));
        size = cast.number("size");
        hidden = cast.flag("hidden");
        flipped = cast.flag("flipped");
        noiseRows = cast.number("noise rows");
        isDressed = cast.flag(Cell.IS_UP_TO_DATE);
        parked = cast.flag("parked");
        hasRightHalf = Cell.flag("has a right half");
        firstRightHalf = Cell.number("right half");
        animator = new Animator(cast, first, features.project().assets(Animation.class), isDressed);
        paint = new Paint(features, cast, first, isDressed);
        noise = new Effect(features, cast, "noise");
    }

    /** The number of its first member. */
    public int first() {
        return first;
    }

    public Animator animator() {
        return animator;
    }

    public Paint paint() {
        return paint;
    }

    public List<Step> play(Value animation, boolean loops) {
        return changing(animator.play(animation, loops));
    }

    /** The console's code for copies and width, from 0 to 7, that a block last set. */
    public Value size() {
        return size;
    }

    public List<Step> setSize(int code) {
        return changing(List.of(assign(size, code)));
    }

    /** The same code, unless the animation has a stretch of its own. */
    public Value drawnSize() {
        Value own = animator.property("sizes", animation -> Sizes.of(animation.stretch()));
        return choose(equal(own, 0), size, own);
    }

    public Truth has(PlayerBlocks.Trait trait) {
        return trait == PlayerBlocks.Trait.VISIBLE ? isClear(hidden) : isSet(flipped);
    }

    public List<Step> give(PlayerBlocks.Trait trait, Truth value) {
        canFlip |= trait == PlayerBlocks.Trait.FLIPPED;
        canHide |= trait == PlayerBlocks.Trait.VISIBLE;
        return trait == PlayerBlocks.Trait.VISIBLE
                ? List.of(set(hidden, not(value)))
                : List.of(set(flipped, value), set(isDressed, false));
    }

    /** For a feature that will flip it, though it has not asked for the steps yet. */
    public void mayFlip() {
        canFlip = true;
    }

    public List<Step> startNoise(Value rows, Value offset, boolean shimmer) {
        int most = PlayerEffectBlocks.MOST_NOISE_ROWS;
        mostNoiseRows = Math.max(
                mostNoiseRows, Math.max(1, Math.min(most, Values.fixed(rows).orElse(most))));
        return changing(inOrder(List.of(assign(noiseRows, within(rows, 1, most))), noise.start(offset, shimmer)));
    }

    public List<Step> stopNoise() {
        return changing(List.of(noise.stop()));
    }

    /** Whether a second player shows the right half of its picture now. */
    public Truth isWide() {
        Truth wide = equal(animator.property("widths", Animation::width), Animation.WIDE);
        return and(isSet(hasRightHalf), and(wide, not(noise.isOn())));
    }

    /** The most that its extent ever is. It is a constant. */
    public Value greatestExtent() {
        return greatestExtent;
    }

    /** Which of the kernel's players it is. */
    public Value number() {
        return plus(cast.member(), first);
    }

    public Value numberOfRightHalf() {
        return plus(cast.member(), firstRightHalf);
    }

    @Override
    public Cast cast() {
        return cast;
    }

    @Override
    public List<Sprite> members() {
        return Sprite.PLAYERS.subList(first, first + cast.size());
    }

    @Override
    public Cell x() {
        return x;
    }

    @Override
    public Cell y() {
        return y;
    }

    /** The console starts a stretched player one pixel late. */
    @Override
    public Value xInset() {
        int inset = screen.isDpcPlus() ? 0 : 1;
        return choose(equal(Sizes.scale(drawnSize()), 1), literal(inset), literal((inset - 1) & Value.BYTE_MASK));
    }

    @Override
    public Value yInset() {
        return screen.isDpcPlus() ? literal(0) : extent();
    }

    @Override
    public Value width() {
        return choose(isWide(), times(widthOfHalf(), 2), widthOfHalf());
    }

    @Override
    public Value extent() {
        return choose(
                noise.isOn(),
                times(noiseRows, screen.stepsInRow()),
                animator.property("heights", animation -> screen.heightOf(animation.height())));
    }

    @Override
    public Truth isShown() {
        return and(isClear(hidden), not(restsInCorner));
    }

    @Override
    public Value leftmostX() {
        return screen.isDpcPlus() ? literal(0) : xInset();
    }

    @Override
    public Value yAbove(int line) {
        return screen.isDpcPlus() ? Mover.super.yAbove(line) : literal(line);
    }

    @Override
    public Value lastY() {
        return plus(yInset(), screen.lastY());
    }

    @Override
    public void hideInCornerUnless(Cell flying, Cell hasLeft) {
        canHide = true;
        restsInCorner = and(isSet(hasLeft), equal(y, 0));
    }

    @Override
    public Box span() {
        return box().withWidth(plus(width(), Sizes.reachOfCopies(drawnSize())));
    }

    Value widthOfHalf() {
        return Sizes.width(drawnSize());
    }

    Effect noise() {
        return noise;
    }

    Value noiseRows() {
        return noiseRows;
    }

    /** Whether the kernel has its picture, and that will not change by itself. */
    Cell isDressed() {
        return isDressed;
    }

    /** Whether it has been moved off the screen for the picture, to hide it. */
    Cell parked() {
        return parked;
    }

    // These are known once all blocks have asked.

    boolean canFlip() {
        return canFlip;
    }

    boolean canHide() {
        return canHide;
    }

    int mostNoiseRows() {
        return mostNoiseRows;
    }

    /** One that no block names gives only its colour and size to its missile. */
    List<Step> setUp(boolean isOnScreen, OptionalInt rightHalf) {
        List<Step> steps = new ArrayList<>(List.of(
                set(hasRightHalf, rightHalf.isPresent()),
                assign(firstRightHalf, rightHalf.orElse(0)),
                assign(greatestExtent, screen.heightOf(Dresser.mostRows(this)))));
        for (int member = 0; member < cast.size(); member++) {
            List<Step> traits = List.of(
                    assign(size, 0),
                    set(hidden, false),
                    set(flipped, false),
                    set(isDressed, false),
                    set(parked, false),
                    noise.stop());
            steps.addAll(cast.at(literal(member))
                    .steps(inOrder(
                            isOnScreen ? firstPlace(first + member) : List.of(),
                            traits,
                            animator.setUp(member),
                            paint.setUp(member))));
        }
        return steps;
    }

    private List<Step> firstPlace(int player) {
        List<Step> steps = List.of(
                assign(x, screen.isDpcPlus() ? FIRST_X_ON_DPC_PLUS.get(player) : FIRST_X),
                assign(y, (screen.isDpcPlus() ? FIRST_Y_ON_DPC_PLUS : FIRST_Y).get(player)));
        // A section is never taken for an unseen default, which here a read by number could not be told from.
        return cast.size() == 1 ? steps : section("Where player " + player + " starts", steps);
    }

    private List<Step> changing(List<Step> steps) {
        return inOrder(steps, paint.refresh());
    }

    private Place coordinate(String axis, Value member) {
        if (member instanceof Value.Literal fixed) {
            return Hardware.named("player" + (first + fixed.asByte()) + axis);
        }
        boolean hasGap = screen.isDpcPlus() && first == 0 && axis.equals("x");
        List<Integer> offsets = IntStream.range(0, cast.size())
                .mapToObj(player -> player == 0 ? 0 : X_GAP + player - 1)
                .toList();
        return new Place.Item(
                Hardware.named("player" + first + axis), hasGap ? lookUp("x offsets", offsets, member) : member);
    }
}
