package dev.woodgrain.codegen.generator.collisions;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.codegen.basic.syntax.ScreenObject;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.DisplayRam;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.sprites.Actor;
import dev.woodgrain.codegen.generator.sprites.Box;
import dev.woodgrain.codegen.generator.sprites.Player;
import dev.woodgrain.codegen.generator.sprites.Screen;
import dev.woodgrain.codegen.generator.sprites.Shot;
import dev.woodgrain.codegen.generator.sprites.Sizes;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * Compares the picture of one of the DPC+ kernel's players with a box, the playfield or another player, pixel by pixel.
 * It goes by the copy of all players' places that the kernel makes in display RAM for each picture, and so also counts
 * a player that flicker has left out.
 */
final class PlayerPixels implements Feature {
    /** In display RAM, a byte for each player. */
    private static final int SHOWN_Y = 0x1BC;

    private static final int SCREEN_LINES = new Screen(true).lastY() + 1;

    private static final int LEADING_PIXELS = 5;

    /** The cells that one player's place is read into, and the fetcher that then gives its lines. */
    private record Opened(int fetcher, Cell number, Cell size, Cell x, Cell y, Cell lines) {
        Opened(int fetcher, String name) {
            this(
                    fetcher,
                    Cell.number(name + " player"),
                    Cell.number(name + " size"),
                    Cell.number(name + " x"),
                    Cell.number(name + " y"),
                    Cell.number(name + " lines"));
        }
    }

    private final PlayfieldGeometry geometry;
    private final Opened one = new Opened(1, "touched");
    private final Opened other = new Opened(2, "touching");
    private final Cell left = Cell.number("box x");
    private final Cell top = Cell.number("box y");
    private final Cell width = Cell.number("box width");
    private final Cell height = Cell.number("box height");
    private final Cell mask = Cell.number("columns");
    private final Cell skipped = Cell.number("lines skipped");
    private final Cell above = Cell.number("lines above");
    private final Cell count = Cell.number("lines shared");
    private final Cell hit = Cell.number("is hit");
    private final Cell depth = Cell.number("depth");
    private final Cell safeDepths = Cell.number("safe depths");
    /** Until the first picture there is no copy of the players' places, and stock's job would run wild. */
    private final Cell hasDrawn = Cell.flag("has drawn");

    private final Mark open = new Mark("open player");
    private final Mark scan = new Mark("scan player");
    private final Mark withPlayfield = new Mark("player in playfield");
    private final Mark withPlayer = new Mark("player in player");

    private PlayerPixels(PlayfieldGeometry geometry) {
        this.geometry = geometry;
    }

    static PlayerPixels in(Features features) {
        return features.link(PlayerPixels.class, "", () -> new PlayerPixels(PlayfieldGeometry.in(features)));
    }

    Truth touch(Actor actor, Value number, Shot shot) {
        Box box = shot.shownBox();
        // Of the three, the kernel draws only missile 0 on the screen's very first line.
        Step leaveOutTopLine = when(
                and(Truths.constant(shot.object() != ScreenObject.MISSILE0), less(minus(literal(0), top), height)),
                assign(height, minus(plus(top, height), 1)),
                assign(top, 1));
        List<Step> steps = inOrder(
                pick(one, actor, number),
                List.of(new Step.Call(open)),
                place(box),
                List.of(leaveOutTopLine, new Step.Call(scan)));
        Preparation first = new Preparation();
        Box lines = linesOf(actor, first.copy(DisplayRam.read(SHOWN_Y, number), "", false));
        return and(first.then(mayMeet(lines, box)), new Truth.After(steps, equal(hit, 1)));
    }

    Truth touchPlayfield(Actor actor, Value number) {
        return new Truth.After(inOrder(pick(one, actor, number), List.of(new Step.Call(withPlayfield))), equal(hit, 1));
    }

    Truth touch(Actor first, Value firstNumber, Actor second, Value secondNumber) {
        // The one whose pixels are the wider must be the other.
        Step picks = new Step.If(
                less(Sizes.scale(sizeOf(second)), Sizes.scale(sizeOf(first))),
                inOrder(pick(other, first, firstNumber), pick(one, second, secondNumber)),
                inOrder(pick(one, first, firstNumber), pick(other, second, secondNumber)));
        Preparation read = new Preparation();
        Box lines = linesOf(first, read.copy(DisplayRam.read(SHOWN_Y, firstNumber), "", false));
        // The fetcher is still in the right page from the first player's y.
        Preparation point = new Preparation();
        point.add(DisplayRam.Fetcher.USUAL.pointWithinPage(SHOWN_Y, secondNumber));
        Box others = linesOf(second, point.then(DisplayRam.Fetcher.USUAL.port("DATA")));
        Truth areShort = and(less(lines.height(), SCREEN_LINES / 2), less(others.height(), SCREEN_LINES / 2));
        Value middle = minus(minus(literal(SCREEN_LINES), lines.height()), others.height());
        List<Step> steps = List.of(
                assign(depth, minus(lines.top(), others.height())),
                assign(safeDepths, choose(areShort, middle, literal(0))),
                picks,
                new Step.Call(withPlayer));
        return read.then(and(and(mayMeet(lines, others), isSet(hasDrawn)), new Truth.After(steps, not(equal(hit, 0)))));
    }

    @Override
    public Stage stage() {
        return Stage.COLLISIONS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(set(hasDrawn, false));
    }

    @Override
    public List<Step> afterPicture() {
        return List.of(set(hasDrawn, true));
    }

    @Override
    public List<Routine> routines() {
        List<Step> scanning = snippet("scan", one)
                .withPart("FindColumns", snippet("columns", one)::steps)
                .withPart("FindLines", snippet("lines", one)::steps)
                .steps();
        return List.of(
                Routine.returning(
                        open,
                        "Gets a player's place and picture",
                        true,
                        snippet("open", one).steps()),
                Routine.returning(scan, "Looks for a player's pixels in a box", true, scanning),
                Routine.returning(withPlayfield, "Looks for a player's pixels in the playfield", true, inPlayfield()),
                Routine.returning(withPlayer, "Looks for a player's pixels in another's", true, inPlayer()));
    }

    private List<Step> inPlayfield() {
        Cell column = Cell.number("column");
        Cell row = Cell.number("row");
        Box pixel = new Box(
                geometry.leftOf(column),
                geometry.topOf(row, column),
                literal(PlayfieldGrid.COLUMN_WIDTH),
                minus(geometry.topOf(plus(row, 1), column), top));
        List<Step> visit = inOrder(place(pixel), List.of(new Step.Call(scan), when(equal(hit, 1), new Step.Return())));
        Box span = spanOf(one);
        Cell start = Cell.number("span x");
        Cell reach = Cell.number("span width");
        Mark again = new Mark("look in span");
        // What reaches far enough over the right side of the screen meets the playfield's left end.
        int leftEndAgain = Screen.WIDTH + PlayfieldGrid.LEFT;
        return inOrder(
                List.of(
                        assign(hit, 0),
                        new Step.Call(open),
                        assign(start, span.left()),
                        assign(reach, span.width()),
                        again),
                Probe.forEachLit(
                        geometry, new Box(start, span.top(), reach, span.height()), column, row, List.of(), visit),
                List.of(when(
                        atLeast(plus(start, reach), leftEndAgain + 1),
                        assign(reach, minus(plus(start, reach), leftEndAgain)),
                        assign(start, PlayfieldGrid.LEFT),
                        jump(again))));
    }

    private List<Step> inPlayer() {
        Snippet plain = snippet("plain", one)
                .with("OtherPlayer", other.number())
                .with("OtherSize", other.size())
                .with("Depth", depth)
                .with("SafeDepths", safeDepths)
                .withPart(
                        "StartJob",
                        () -> List.of(Assembly.of("collisions/start-job").step()))
                .withPart("Done", () -> List.of(new Step.Return()));
        return inOrder(plain.steps(), lineByLine());
    }

    private List<Step> lineByLine() {
        Cell shift = Cell.number("shift");
        Cell table = Cell.number("stretch table");
        Step compare = Assembly.of("collisions/compare-lines")
                .with("Stretches", stretches())
                .reading("Count", count)
                .reading("Shift", shift)
                .reading("Table", table)
                .writing("Last", Cell.number("last line"))
                .writing("Hit", hit)
                .step();
        Snippet lines = snippet("lines", one).with("Top", other.y()).with("Height", other.lines());
        Snippet stretched = snippet("stretched", one)
                .with("Shift", shift)
                .with("Table", table)
                .withPart("FindLines", lines::steps)
                .withPart("CompareLines", () -> List.of(compare));
        Map.of("Fine", one, "Coarse", other)
                .forEach((name, player) -> stretched
                        .with(name + "Left", spanOf(player).left())
                        .with(name + "Scale", Sizes.scale(player.size()))
                        .with(name + "Width", Sizes.width(player.size()))
                        .with(name + "Copies", Sizes.copies(player.size())));
        return inOrder(snippet("open", other).steps(), List.of(new Step.Call(open)), stretched.steps());
    }

    /**
     * Six tables that turn a line's first five pixels into the eight that they cover: stretched twice, from the first
     * pixel or its second half, and then four times, from each of its quarters.
     */
    private static Value.Table stretches() {
        List<Integer> bytes = new ArrayList<>();
        for (int scale : List.of(2, 4)) {
            for (int entry = 0; entry < scale << LEADING_PIXELS; entry++) {
                int phase = entry >> LEADING_PIXELS;
                int covered = 0;
                for (int pixel = 0; pixel < Byte.SIZE; pixel++) {
                    int bit = LEADING_PIXELS - 1 - (pixel + phase) / scale;
                    covered = 2 * covered + ((entry >> bit) & 1);
                }
                bytes.add(covered);
            }
        }
        return new Value.Table("stretches", bytes);
    }

    private Snippet snippet(String file, Opened player) {
        return Snippet.of("collisions/" + file, file)
                .with("Player", player.number())
                .with("Size", player.size())
                .with("Copies", Sizes.copies(player.size()))
                .with("X", player.x())
                .with("Y", player.y())
                .with("Lines", player.lines())
                .with("Fetcher", literal(player.fetcher()))
                .with("FetcherLow", Hardware.fetcher(player.fetcher(), "LOW"))
                .with("FetcherHigh", Hardware.fetcher(player.fetcher(), "HI"))
                .with("Left", left)
                .with("Top", top)
                .with("Width", width)
                .with("Height", height)
                .with("Mask", mask)
                .with("Skipped", skipped)
                .with("Above", above)
                .with("Count", count)
                .with("Hit", hit);
    }

    private List<Step> place(Box box) {
        return List.of(
                assign(left, box.left()),
                assign(top, box.top()),
                assign(width, box.width()),
                assign(height, box.height()));
    }

    /** Most players are on other lines, or hidden below the screen, which is quick to see. */
    private static Truth mayMeet(Box lines, Box box) {
        Box screen = new Box(literal(0), literal(0), literal(0), literal(SCREEN_LINES));
        // Two heights are added up, in a byte.
        Truth isTooTall =
                or(atLeast(lines.height(), Value.BYTE_MASK + 1 - SCREEN_LINES), atLeast(box.height(), SCREEN_LINES));
        return or(isTooTall, and(lines.sharesLinesWith(box), lines.sharesLinesWith(screen)));
    }

    /** A block may have changed its picture since the last was shown. */
    private static Box linesOf(Actor actor, Value y) {
        return new Box(literal(0), y, literal(0), ((Player) actor.mover()).greatestExtent());
    }

    private static Box spanOf(Opened player) {
        return new Box(
                choose(equal(Sizes.scale(player.size()), 1), player.x(), plus(player.x(), 1)),
                player.y(),
                plus(Sizes.width(player.size()), Sizes.reachOfCopies(player.size())),
                player.lines());
    }

    private static List<Step> pick(Opened opened, Actor actor, Value number) {
        return List.of(assign(opened.number(), number), assign(opened.size(), sizeOf(actor)));
    }

    private static Value sizeOf(Actor actor) {
        return actor.binding().value(((Player) actor.mover()).drawnSize());
    }
}
