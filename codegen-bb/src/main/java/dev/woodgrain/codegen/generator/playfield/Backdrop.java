package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which of the project's playfields is shown, and which of its rows is at the top. */
public final class Backdrop implements Feature {
    /** Their numbers fit in a byte. */
    public static final int MOST_PLAYFIELDS = 255;

    private static final int CYCLES_TO_SHOW_A_ROW = 53;
    private static final int CYCLES_TO_CLEAR_A_ROW = 38;

    private final Cell shown = Cell.number("playfield shown");
    private final Cell top = Cell.number("scroll position");
    /** The last row that can be at the top without the screen running past the picture's end. */
    private final Cell deepest = Cell.number("deepest scroll");
    /** How many columns it has scrolled to the right, by which a row from its picture is turned. */
    private final Cell across = Cell.number("scroll across");

    private final Cell rowsToCome = Cell.number("transition rows left");

    private final Map<Playfield, Mark> entries = new LinkedHashMap<>();
    private final List<Routine> routines = new ArrayList<>();
    private final Features features;
    private final PlayfieldGeometry geometry;
    private final List<Playfield> playfields;
    private final List<RowColours> colours;

    private Backdrop(Features features) {
        this.features = features;
        geometry = PlayfieldGeometry.in(features);
        playfields = features.project().assets(Playfield.class);
        colours = Stream.of(Layer.values())
                .map(layer -> RowColours.in(features, layer))
                .toList();
    }

    public static Backdrop in(Features features) {
        return features.link(Backdrop.class, "", () -> new Backdrop(features));
    }

    public int numberOf(Playfield playfield) {
        return playfields.indexOf(playfield);
    }

    /** Those that some block sets. */
    public Set<Playfield> everShown() {
        return entries.keySet();
    }

    public Cell top() {
        return top;
    }

    public List<Step> show(Playfield playfield) {
        return List.of(call(playfield));
    }

    /** A number that no playfield has changes nothing. */
    public List<Step> show(Value number) {
        Preparation first = new Preparation();
        Cell wanted = first.copy(number, "playfield number", false);
        List<Step.Switch.Case> cases = new ArrayList<>();
        playfields.forEach(playfield -> cases.add(new Step.Switch.Case(cases.size(), List.of(call(playfield)))));
        cases.add(new Step.Switch.Case(cases.size(), List.of()));
        return first.then(new Step.Switch(wanted, cases));
    }

    public List<Step> clear() {
        return fill(
                CYCLES_TO_CLEAR_A_ROW,
                new KernelStep.ClearPlayfield(),
                geometry.grid().rows() + 1,
                (row, at) -> Row.eachStrip(strip -> assign(row.strip(strip), 0)));
    }

    /** The playfield with at least the rows that fill the screen. */
    Playfield filled(Playfield playfield) {
        return playfield.paddedTo(
                PlayfieldGrid.finest(features.project().options(), playfield).rows());
    }

    /** Makes it the playfield that rows come from when they scroll in. */
    List<Step> drawFrom(Playfield playfield) {
        int below = Math.max(0, playfield.picture().height() - geometry.grid().rows());
        return List.of(assign(shown, numberOf(playfield)), assign(deepest, below), assign(across, 0));
    }

    List<Step> takeColours(Playfield playfield, Value from) {
        return colours.stream()
                .flatMap(layer -> layer.take(filled(playfield), from).stream())
                .toList();
    }

    Cell shown() {
        return shown;
    }

    Cell deepest() {
        return deepest;
    }

    Cell across() {
        return across;
    }

    Cell rowsToCome() {
        return rowsToCome;
    }

    @Override
    public Stage stage() {
        return Stage.PLAYFIELD;
    }

    @Override
    public List<Step> setUp() {
        return Stream.of(shown, top, deepest, across, rowsToCome)
                .map(cell -> assign(cell, 0))
                .toList();
    }

    @Override
    public List<Routine> routines() {
        return routines;
    }

    private Step call(Playfield playfield) {
        return new Step.Call(entries.computeIfAbsent(playfield, first -> {
            Mark entry = new Mark("Show " + playfield.name());
            Picture picture = firstScreen(playfield);
            routines.add(Routine.returning(
                    entry,
                    entry.name(),
                    false,
                    inOrder(
                            fill(
                                    CYCLES_TO_SHOW_A_ROW,
                                    new KernelStep.ShowPlayfield(picture),
                                    picture.height(),
                                    (row, at) -> row.readFrom(playfield.name(), picture.rows(), at)),
                            geometry.take(playfield),
                            drawFrom(playfield),
                            List.of(assign(top, 0), assign(rowsToCome, 0)),
                            takeColours(playfield, literal(0)))));
            return entry;
        }));
    }

    /** With the row below the screen, if that can scroll in or, as on DPC+, has a line showing. */
    private Picture firstScreen(Playfield playfield) {
        int rows = PlayfieldGrid.finest(features.project().options(), playfield).rows();
        Playfield whole = geometry.scrolls()
                ? filled(playfield)
                : playfield.withHeight(rows).paddedTo(rows + 1);
        return new Picture(IntStream.range(0, geometry.scrolls() || features.isDpcPlus() ? rows + 1 : rows)
                .mapToObj(row -> whole.row(row % whole.picture().height()))
                .flatMap(row -> Collections.nCopies(geometry.bufferRows(), row).stream())
                .toList());
    }

    /** Only the rows of a Superchip take long enough to matter. The most of them are filled one by one. */
    private List<Step> fill(int cyclesEach, Step command, int rows, BiFunction<Row, Cell, List<Step>> contents) {
        if (features.isDpcPlus() || geometry.grid().rows() <= PlayfieldGrid.USUAL_ROWS) {
            return List.of(command);
        }
        DrawingTime time = DrawingTime.in(features);
        if (time.alwaysFits(rows * cyclesEach)) {
            return inOrder(time.take((rows + 2) * cyclesEach), List.of(command));
        }
        Row row = new Row(features);
        Cell at = Cell.number("row to fill");
        return inOrder(
                List.of(assign(at, 0)),
                repeatWhile(
                        less(at, rows),
                        inOrder(
                                time.takeForPiece(2 * row.cycles()),
                                contents.apply(row, at),
                                row.write(at),
                                List.of(increase(at, 1))),
                        new Mark("filled")));
    }
}
