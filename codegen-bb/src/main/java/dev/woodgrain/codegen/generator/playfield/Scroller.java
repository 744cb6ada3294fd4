package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.basic.syntax.Command.Direction;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.runtime.Riders;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scrolls the playfield, and brings another in by scrolling. The kernel holds one row more than the screen; each row
 * that comes in is read from the playfield's picture, or, if that is no taller than the screen, from the other end.
 */
public final class Scroller implements Feature {
    private static final int CYCLES_FOR_A_STEP = 650;
    private static final int CYCLES_TO_MOVE_A_ROW = 45;
    private static final int CYCLES_TO_FETCH_A_ROW = 200;
    private static final int LAST_STRIP = Playfield.STRIPS - 1;

    /** How one block scrolls up or down. */
    public record Manner(ScrollBlocks.Stride stride, boolean stopsAtEdge, Set<Layer> coloursAlong) {}

    private final Cell stops = Cell.flag("scroll stops");
    private final Cell byRow = Cell.flag("scroll by row");
    private final Cell changesDownwards = Cell.flag("transition goes down");
    private final Cell changesByRow = Cell.flag("transition by row");
    private final Cell steps = Cell.number("steps to scroll");
    private final Cell wantedRow = Cell.number("wanted row");
    private final Map<Layer, Cell> coloursAlong = new EnumMap<>(Layer.class);
    private final Map<ScrollBlocks.Edge, Landing> landings = new EnumMap<>(ScrollBlocks.Edge.class);
    /** The playfields that transitions lead to, and how each takes over the colours. */
    private final Map<Playfield, List<Step>> broughtIn = new LinkedHashMap<>();

    private final Mark up = new Mark("scroll up");
    private final Mark down = new Mark("scroll down");
    private final Mark fetch = new Mark("fetch row");
    private final Mark refill = new Mark("fetch hidden row");
    private final Mark jump = new Mark("scroll to row");

    private final Features features;
    private final PlayfieldGeometry geometry;
    private final Backdrop backdrop;
    private final Riders riders;
    private final DrawingTime time;
    private final Row row;
    private final int rows;

    /** Blocks scroll between pictures, so what they bring about is told after the next. */
    private record Landing(Cell isDue, Occurrence occurrence) {}

    private Scroller(Features features) {
        this.features = features;
        geometry = PlayfieldGeometry.in(features);
        backdrop = Backdrop.in(features);
        riders = Riders.in(features);
        time = DrawingTime.in(features);
        row = new Row(features);
        rows = geometry.grid().rows();
        if (geometry.scrolls()) {
            features.need(Program.Need.HIDDEN_ROW);
        }
        Stream.of(Layer.values())
                .forEach(layer -> coloursAlong.put(layer, Cell.flag(layer.stored() + " colours scroll")));
    }

    public static Scroller in(Features features) {
        return features.link(Scroller.class, "", () -> new Scroller(features));
    }

    public List<Step> sideways(boolean leftwards) {
        int held = geometry.mostRows() + (geometry.scrolls() ? 1 : 0);
        Step count =
                assign(backdrop.across(), masked(plus(backdrop.across(), leftwards ? -1 : 1), Playfield.WIDTH - 1));
        if (!features.isDpcPlus()) {
            return inOrder(
                    time.take((rows + 2) * CYCLES_TO_MOVE_A_ROW),
                    List.of(new KernelStep.Scroll(leftwards ? Direction.LEFT : Direction.RIGHT), count));
        }
        Area all = Area.inside(Area.Padding.NONE, geometry.scrolls() ? literal(held) : geometry.rows());
        return inOrder(
                new Shifter(features, all, new Shifter.Known(Optional.of(Playfield.WIDTH), held)).turn(leftwards),
                List.of(count));
    }

    public List<Step> vertically(boolean downwards, Manner manner) {
        List<Step> moves = new ArrayList<>(timeForStep());
        moves.add(set(stops, manner.stopsAtEdge()));
        moves.add(set(byRow, manner.stride() == ScrollBlocks.Stride.ROW));
        coloursAlong.forEach(
                (layer, flag) -> moves.add(set(flag, manner.coloursAlong().contains(layer))));
        manner.coloursAlong().forEach(layer -> RowColours.in(features, layer).letScroll());
        Step move = new Step.Call(downwards ? down : up);
        if (manner.stride() == ScrollBlocks.Stride.TWO_STEPS) {
            // Two steps bring in one row, as one does.
            moves.add(when(not(isChangingByRow()), inOrder(List.of(move), timeForSecondStep())));
        }
        moves.add(move);
        return moves;
    }

    public List<Step> startTransition(Playfield playfield, boolean downwards, boolean rowByRow) {
        broughtIn.computeIfAbsent(playfield, first -> backdrop.takeColours(playfield, backdrop.top()));
        Cell top = backdrop.top();
        // Going up, the new rows follow one that has begun to show. Either way that row is waited for.
        List<Step> aligned =
                downwards ? List.of(assign(top, 0)) : List.of(assign(top, backdrop.deepest()), new Step.Call(refill));
        List<Step> unaligned = List.of(
                increase(backdrop.rowsToCome(), 1),
                assign(
                        top,
                        downwards ? literal(0) : choose(isRing(), literal(rows - 1), minus(backdrop.deepest(), 1))));
        return List.of(when(
                not(isChanging()),
                inOrder(
                        backdrop.drawFrom(playfield),
                        List.of(
                                set(changesDownwards, downwards),
                                set(changesByRow, rowByRow),
                                assign(backdrop.rowsToCome(), rows),
                                new Step.If(geometry.isAligned(), aligned, unaligned)))));
    }

    public Truth isChanging() {
        return not(equal(backdrop.rowsToCome(), 0));
    }

    /** Whether any that the game shows is taller than the screen. */
    public boolean hasTallPlayfield() {
        return sources().stream().anyMatch(playfield -> playfield.picture().height() > rows);
    }

    public List<Step> goTo(Value wanted) {
        return List.of(
                when(not(isRing()), assign(backdrop.top(), smaller(wanted, backdrop.deepest())), new Step.Call(jump)));
    }

    public Occurrence landingAt(ScrollBlocks.Edge edge) {
        return landings.computeIfAbsent(
                        edge,
                        first -> new Landing(
                                Cell.flag("landed on " + edge.label()),
                                new Occurrence(Cast.alone("scroll"), "at " + edge.label())))
                .occurrence();
    }

    @Override
    public Stage stage() {
        return Stage.PLAYFIELD;
    }

    @Override
    public List<Step> setUp() {
        return landings.values().stream()
                .flatMap(landing ->
                        inOrder(
                                List.of(set(landing.isDue(), false)),
                                landing.occurrence().setUp())
                                .stream())
                .toList();
    }

    @Override
    public List<Step> beforePicture() {
        List<Step> telling = new ArrayList<>();
        landings.values()
                .forEach(landing -> telling.addAll(List.of(
                        landing.occurrence().pass(),
                        when(isSet(landing.isDue()), landing.occurrence().happen()),
                        set(landing.isDue(), false))));
        return section("Tell whether scrolling has reached an edge", telling);
    }

    @Override
    public List<Routine> routines() {
        if (!geometry.scrolls()) {
            return List.of();
        }
        return List.of(
                Routine.returning(up, "Scrolls the playfield up", true, upSteps()),
                Routine.returning(down, "Scrolls the playfield down", true, downSteps()),
                Routine.returning(refill, "Fills the row that is below the screen", true, refillSteps()),
                Routine.returning(jump, "Shows the playfield from another row on", false, jumpSteps()),
                Routine.returning(fetch, "Reads a row of the playfield's picture", false, fetchSteps()));
    }

    private List<Step> upSteps() {
        Value after = plus(geometry.stepsGone(), steps);
        // The standard kernel takes one step, so the others are taken for it first.
        List<Step> move = features.isDpcPlus()
                ? List.of(
                        new KernelStep.ScrollBuffers(steps, 0, LAST_STRIP),
                        geometry.setStepsGone(masked(after, geometry.stepsInRow() - 1)))
                : List.of(
                        when(not(equal(steps, 1)), geometry.setStepsGone(literal(geometry.stepsInRow() - 1))),
                        new KernelStep.Scroll(Direction.UP));
        return snippet("playfield/scroll-up", false)
                .withPart("RepeatTopRow", () -> List.of(new Step.Call(refill)))
                .withPart(
                        "Move",
                        () -> inOrder(
                                List.of(riders.scrolledBy(minus(literal(0), distance(geometry.stepsGone())))),
                                move,
                                features.isDpcPlus() ? moveColours(false, steps) : List.of()))
                .steps();
    }

    private List<Step> downSteps() {
        List<Step> move = features.isDpcPlus()
                ? inOrder(
                        List.of(
                                new KernelStep.ScrollBuffers(minus(literal(0), steps), 0, LAST_STRIP),
                                geometry.setStepsGone(
                                        masked(minus(geometry.stepsGone(), steps), geometry.stepsInRow() - 1))),
                        row.write(literal(0)),
                        moveColours(true, steps))
                : List.of(
                        when(geometry.isAligned(), row.write(literal(rows))),
                        new KernelStep.Scroll(Direction.DOWN),
                        when(not(equal(steps, 1)), geometry.setStepsGone(literal(0))));
        return snippet("playfield/scroll-down", true)
                .withPart("KeepTopRow", () -> features.isDpcPlus() ? row.read(literal(0)) : List.of())
                .withPart("ReadLastRow", () -> row.read(literal(rows - 1)))
                .withPart("FetchTopRow", () -> List.of(assign(wantedRow, backdrop.top()), new Step.Call(fetch)))
                .withPart("Move", () -> inOrder(move, List.of(riders.scrolledBy(distance(geometry.stepsGone())))))
                .steps();
    }

    private Snippet snippet(String file, boolean downwards) {
        return Snippet.of(file, downwards ? "scroll down" : "scroll up")
                .with("IsChanging", isChanging())
                .with("ChangesDownwards", changesDownwards)
                .with("Stops", stops)
                .with("ByRow", or(isSet(byRow), isChangingByRow()))
                .with("IsAligned", geometry.isAligned())
                .with("Top", backdrop.top())
                .with("Deepest", backdrop.deepest())
                .with("Rows", literal(rows))
                .with("Steps", steps)
                .with("StepsInRow", literal(geometry.stepsInRow()))
                .with("StepsGone", geometry.stepsGone())
                .withPart("PassRow", () -> features.isDpcPlus() ? List.of() : moveColours(downwards, literal(1)))
                .withPart("Arrive", this::arrive);
    }

    /** How far the steps take the playfield from so many gone, which on an uneven grid is not always the same. */
    private Value distance(Value gone) {
        return geometry.grid().isEven()
                ? geometry.heightOf(steps)
                : minus(geometry.heightOf(plus(gone, steps)), geometry.heightOf(gone));
    }

    private List<Step> moveColours(boolean downwards, Value by) {
        List<Step> moves = new ArrayList<>();
        coloursAlong.forEach((layer, flag) ->
                moves.add(when(isSet(flag), RowColours.in(features, layer).scroll(downwards, by, false))));
        return moves;
    }

    /** For when the top row is whole again. */
    private List<Step> arrive() {
        List<Step> tell = new ArrayList<>();
        landings.forEach((edge, landing) -> tell.add(when(
                equal(backdrop.top(), edge == ScrollBlocks.Edge.TOP ? literal(0) : backdrop.deepest()),
                set(landing.isDue(), true))));
        return List.of(
                when(
                        and(constant(!broughtIn.isEmpty()), isChanging()),
                        increase(backdrop.rowsToCome(), -1),
                        when(
                                not(isChanging()),
                                forShown(
                                        broughtIn.keySet(),
                                        playfield -> broughtIn.getOrDefault(playfield, List.of())))),
                new Step.Call(refill),
                when(not(isChanging()), tell));
    }

    private List<Step> refillSteps() {
        Cell top = backdrop.top();
        Value below = choose(less(top, backdrop.deepest()), plus(top, rows), minus(top, backdrop.deepest()));
        return inOrder(
                List.of(new Step.If(
                        and(isRing(), not(isChanging())),
                        row.read(literal(0)),
                        List.of(assign(wantedRow, below), new Step.Call(fetch)))),
                row.write(literal(rows)));
    }

    private List<Step> jumpSteps() {
        Cell at = Cell.number("row on screen");
        Mark again = new Mark("next row on screen");
        return inOrder(
                List.of(geometry.setStepsGone(literal(0)), assign(backdrop.rowsToCome(), 0)),
                forShown(sources(), playfield -> backdrop.takeColours(playfield, backdrop.top())),
                List.of(assign(at, 0), again),
                time.take(row.cycles() + CYCLES_TO_FETCH_A_ROW),
                List.of(assign(wantedRow, plus(backdrop.top(), at)), new Step.Call(fetch)),
                row.write(at),
                List.of(increase(at, 1), when(less(at, rows), jump(again)), new Step.Call(refill)));
    }

    private List<Step> fetchSteps() {
        Snippet turn = Snippet.of("playfield/turn-row", "row")
                .with("Across", backdrop.across())
                .withPart("TurnLeft", () -> row.turn(true))
                .withPart("TurnRight", () -> row.turn(false));
        IntStream.range(0, Playfield.STRIPS).forEach(strip -> turn.with("Strip" + strip, row.strip(strip)));
        List<Step> reading = forShown(
                sources(),
                playfield -> Row.eachStrip(strip -> assign(
                        row.strip(strip),
                        lookUp(
                                playfield.name() + " strip " + strip,
                                backdrop.filled(playfield).picture().rows().stream()
                                        .map(pixels -> Row.byteOf(pixels, strip))
                                        .toList(),
                                wantedRow))));
        return inOrder(reading, turn.steps());
    }

    /** The playfields whose pictures are read row by row. */
    private Set<Playfield> sources() {
        Set<Playfield> sources = new LinkedHashSet<>(broughtIn.keySet());
        backdrop.everShown().stream()
                .filter(playfield -> playfield.picture().height() > rows)
                .forEach(sources::add);
        return sources;
    }

    private List<Step> forShown(Set<Playfield> among, Function<Playfield, List<Step>> steps) {
        List<Step.Switch.Case> cases = among.stream()
                .map(playfield -> new Step.Switch.Case(backdrop.numberOf(playfield), steps.apply(playfield)))
                .sorted(Comparator.comparingInt(Step.Switch.Case::from))
                .toList();
        return cases.isEmpty() ? List.of() : List.of(new Step.Switch(backdrop.shown(), cases));
    }

    /** The DPC+ cartridge moves the rows itself. */
    private List<Step> timeForStep() {
        return time.take(CYCLES_FOR_A_STEP + (features.isDpcPlus() ? row.cycles() : rows * CYCLES_TO_MOVE_A_ROW));
    }

    /** Only where a step is a whole row can both of two steps bring one in. */
    private List<Step> timeForSecondStep() {
        return geometry.stepsInRow() == 1 && !features.isDpcPlus() ? timeForStep() : List.of();
    }

    private Truth isChangingByRow() {
        return and(isChanging(), isSet(changesByRow));
    }

    private Truth isRing() {
        return equal(backdrop.deepest(), 0);
    }
}
