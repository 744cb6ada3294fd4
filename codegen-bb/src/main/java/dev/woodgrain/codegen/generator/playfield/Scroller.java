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
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Landing;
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
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Scrolls the playfield, and brings another in by scrolling. The kernel holds one row more than the screen; each row
 * that comes in is read from the playfield's picture, or, if that is no taller than the screen, from the other end.
 */
public final class Scroller implements Feature {
    /** These allow for calls to other banks. */
    private static final int CYCLES_FOR_A_STEP = 280;

    private static final int CYCLES_TO_FETCH_A_ROW = 370;
    private static final int CYCLES_TO_TURN_A_ROW = 600;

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
    private final Rotation rotation;
    private final Row row;
    private final int rows;

    private Scroller(Features features) {
        this.features = features;
        geometry = PlayfieldGeometry.in(features);
        backdrop = Backdrop.in(features);
        riders = Riders.in(features);
        time = DrawingTime.in(features);
        rotation = new Rotation(features);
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
        Step count =
                assign(backdrop.across(), masked(plus(backdrop.across(), leftwards ? -1 : 1), Playfield.WIDTH - 1));
        return inOrder(rotation.sideways(leftwards), List.of(count));
    }

    public List<Step> vertically(boolean downwards, Manner manner) {
        List<Step> moves = new ArrayList<>();
        moves.add(set(stops, manner.stopsAtEdge()));
        moves.add(set(byRow, manner.stride() == ScrollBlocks.Stride.ROW));
        coloursAlong.forEach(
                (layer, flag) -> moves.add(set(flag, manner.coloursAlong().contains(layer))));
        manner.coloursAlong().forEach(layer -> RowColours.in(features, layer).letScroll());
        Step move = new Step.Call(downwards ? down : up);
        if (manner.stride() == ScrollBlocks.Stride.TWO_STEPS) {
            // Two steps bring in one row, as one does.
            moves.add(when(not(isChangingByRow()), move));
        }
        moves.add(move);
        return moves;
    }

    public List<Step> startTransition(Playfield playfield, boolean downwards, boolean rowByRow) {
        broughtIn.computeIfAbsent(playfield, first -> backdrop.takeColours(playfield, backdrop.top()));
        Cell top = backdrop.top();
        // Going up, the new rows follow one that has begun to show. Either way that row is waited for.
        List<Step> aligned = downwards
                ? List.of(assign(top, 0))
                : inOrder(List.of(assign(top, backdrop.deepest())), timeToFetch(), List.of(new Step.Call(refill)));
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
        return landings.computeIfAbsent(edge, first -> Landing.on(edge.label())).occurrence();
    }

    @Override
    public Stage stage() {
        return Stage.PLAYFIELD;
    }

    @Override
    public List<Step> setUp() {
        return landings.values().stream()
                .flatMap(landing -> landing.setUp().stream())
                .toList();
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "Tell whether scrolling has reached an edge",
                landings.values().stream()
                        .flatMap(landing -> landing.tell().stream())
                        .toList());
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
        Step ride = riders.scrolledBy(minus(literal(0), distance(geometry.stepsGone())));
        return snippet("playfield/scroll-up", false)
                .withPart("RepeatTopRow", () -> List.of(new Step.Call(refill)))
                .withPart(
                        "Move",
                        () -> features.isDpcPlus()
                                ? inOrder(List.of(ride), rotation.up(steps), moveColours(false, steps))
                                : inOrder(rotation.up(steps), List.of(ride)))
                .steps();
    }

    /** The new top row comes in through the hidden one on the standard kernel, and grows in place on DPC+. */
    private List<Step> downSteps() {
        boolean inPlace = features.isDpcPlus();
        return snippet("playfield/scroll-down", true)
                .with("IsNewRow", Cell.flag("row comes in"))
                .withPart("KeepTopRow", () -> inPlace ? row.read(literal(0)) : List.of())
                .withPart("ReadLastRow", () -> row.read(literal(rows - 1)))
                .withPart("FetchTopRow", () -> List.of(assign(wantedRow, backdrop.top()), new Step.Call(fetch)))
                .withPart("HideRow", () -> inPlace ? List.of() : row.write(literal(rows)))
                .withPart(
                        "Move",
                        () -> inOrder(
                                rotation.down(steps),
                                inPlace ? inOrder(row.write(literal(0)), moveColours(true, steps)) : List.of(),
                                List.of(riders.scrolledBy(distance(geometry.stepsGone())))))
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
                .withPart("TakeTime", () -> time.take(CYCLES_FOR_A_STEP + row.cycles()))
                .withPart("TakeTimeToFetch", this::timeToFetch)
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
                landing.happen())));
        return inOrder(
                List.of(when(
                        and(constant(!broughtIn.isEmpty()), isChanging()),
                        increase(backdrop.rowsToCome(), -1),
                        when(not(isChanging()), takeOver()))),
                timeToFetch(),
                List.of(new Step.Call(refill), when(not(isChanging()), tell)));
    }

    /** The playfield that a transition has brought in gives the rows its colours. */
    private List<Step> takeOver() {
        return forShown(broughtIn.keySet(), playfield -> broughtIn.getOrDefault(playfield, List.of()));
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
                List.of(
                        when(isChanging(), takeOver()),
                        assign(backdrop.rowsToCome(), 0),
                        geometry.setStepsGone(literal(0))),
                Stream.of(Layer.values())
                        .flatMap(layer -> RowColours.in(features, layer).goTo(backdrop.top()).stream())
                        .toList(),
                List.of(assign(at, 0), again),
                timeToFetch(),
                List.of(assign(wantedRow, plus(backdrop.top(), at)), new Step.Call(fetch)),
                row.write(at),
                List.of(increase(at, 1), when(less(at, rows), jump(again))),
                timeToFetch(),
                List.of(new Step.Call(refill)));
    }

    private List<Step> fetchSteps() {
        Snippet turn = Snippet.of("playfield/turn-row", "row")
                .with("Across", backdrop.across())
                .withPart("TurnLeft", () -> row.turn(true))
                .withPart("TurnRight", () -> row.turn(false));
        IntStream.range(0, Playfield.STRIPS).forEach(strip -> turn.with("Strip" + strip, row.strip(strip)));
        List<Step> reading = forShown(
                sources(),
                playfield -> row.readFrom(
                        playfield.name(), backdrop.filled(playfield).picture().rows(), wantedRow));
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

    /** For reading a row from wherever it comes, and writing it. */
    private List<Step> timeToFetch() {
        int units = (CYCLES_TO_FETCH_A_ROW + row.cycles()) / DrawingTime.UNIT;
        return time.take(choose(
                equal(backdrop.across(), 0), literal(units), literal(units + CYCLES_TO_TURN_A_ROW / DrawingTime.UNIT)));
    }

    private Truth isChangingByRow() {
        return and(isChanging(), isSet(changesByRow));
    }

    private Truth isRing() {
        return equal(backdrop.deepest(), 0);
    }
}
