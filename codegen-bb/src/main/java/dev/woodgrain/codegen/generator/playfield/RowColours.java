package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Fade;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Leeway;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import dev.woodgrain.codegen.generator.runtime.PlayfieldLook;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The colours of the playfield or of the background: one plain colour, those of a playfield's rows, or a rainbow.
 *
 * <p>Neither kernel leaves time to work out a colour for each row, so every list that a fade passes through is made
 * when the game is built, and the right one is chosen before each picture.
 */
public final class RowColours implements Feature {
    private static final int PLAIN = 0;
    /** As a colour's brightness, so that a fade can walk it: twice the shades that a row may be from the fade's. */
    private static final int FULL_REACH = 2 * (Bands.SHADES - 1);

    private static final List<Integer> RAINBOW = IntStream.range(0, 16)
            .mapToObj(hue -> hue == 0 ? 0x0C : hue << 4 | 0x08)
            .toList();
    private static final int FRAMES_OF_A_SHIMMER = 4;

    private final Cell source;
    private final Cell shown;
    private final Cell top;
    private final Cell stepsGone;
    private final Cell deepest;
    private final Cell shade;
    private final Cell reach;
    private final Cell fadesOut;
    private final Cell advance;
    private final Cell isRainbow = Cell.flag("playfield is rainbow");
    private final Cell shimmers = Cell.flag("playfield shimmers");
    private final Cell rainbowTop = Cell.number("rainbow row");
    private final Mark entry;

    private final List<Bands> sources = new ArrayList<>();
    private final NavigableSet<Integer> plainColours = new TreeSet<>(List.of(Playfield.FIRST_COLOUR));
    private final NavigableSet<Integer> fadeShades = new TreeSet<>();
    private Optional<Value> shimmer = Optional.empty();
    private boolean hasRainbow;
    private boolean scrolls;

    private final Features features;
    private final Layer layer;
    private final PlayfieldLook look;
    private final PlayfieldGeometry geometry;
    private final Fade plainFade;
    private final Fade rowFade;

    private RowColours(Features features, Layer layer) {
        this.features = features;
        this.layer = layer;
        String name = layer.stored();
        source = Cell.number(name + " colour list");
        shown = Cell.number(name + " colours shown");
        top = Cell.number(name + " colour row");
        stepsGone = Cell.number(name + " colour steps");
        deepest = Cell.number(name + " deepest colour");
        shade = Cell.number(name + " fade shade");
        reach = Cell.number(name + " fade reach");
        fadesOut = Cell.flag(name + " fades out");
        advance = Cell.number(name + " colour pace");
        entry = new Mark("colour " + name + " rows");
        look = features.playfield();
        geometry = PlayfieldGeometry.in(features);
        plainFade = Fade.of(features, name, look.colourOf(layer), look.apply(layer));
        rowFade = Fade.of(
                features,
                name + " rows",
                reach,
                List.of(when(and(isSet(fadesOut), equal(reach, 0)), assign(source, PLAIN))));
        features.setRowStep(DpcPlusColourLists.bufferOf(layer), advance);
    }

    public static RowColours in(Features features, Layer layer) {
        return features.link(RowColours.class, layer, () -> new RowColours(features, layer));
    }

    /** Whether a playfield that the game shows has colours for this layer's rows, or there is a rainbow. */
    public boolean isInUse() {
        return hasRowColours() || hasRainbow;
    }

    public boolean hasRowColours() {
        return !sources.isEmpty();
    }

    public boolean scrolls() {
        return scrolls;
    }

    public List<Step> setPlain(Value colour) {
        Values.fixed(colour).ifPresent(plainColours::add);
        return inOrder(
                look.setColour(layer, colour),
                List.of(plainFade.cancel(), assign(source, PLAIN), assign(shown, PLAIN)),
                endRowFade());
    }

    /** The colour and the frames must cost nothing to mention. */
    public List<Step> fadeTo(Value colour, Value frames) {
        Values.fixed(colour)
                .ifPresent(target -> IntStream.range(0, Bands.SHADES)
                        .forEach(step -> plainColours.add(Bands.inShade(target, step))));
        List<Step> rowsFade = inOrder(
                List.of(assign(shade, shadeOf(colour)), set(fadesOut, true)),
                look.setColour(layer, colour),
                rowFade.start(literal(0), frames));
        return List.of(new Step.If(equal(source, PLAIN), plainFade.start(colour, frames), rowsFade));
    }

    /** The colour and the frames must cost nothing to mention. */
    public List<Step> fadeRowsFrom(Value colour, Value frames) {
        return List.of(when(
                not(equal(source, PLAIN)),
                inOrder(
                        List.of(
                                assign(shade, shadeOf(colour)),
                                set(fadesOut, false),
                                assign(reach, 0),
                                rowFade.cancel()),
                        rowFade.start(literal(FULL_REACH), frames))));
    }

    public Truth isFading() {
        return or(plainFade.isActive(), rowFade.isActive());
    }

    public List<Occurrence> fadesFinished() {
        return List.of(plainFade.finished(), rowFade.finished());
    }

    /** By some steps, which make at most a row. On the standard kernel a step is a row. */
    public List<Step> scroll(boolean downwards, Value steps, boolean stopsAtEdge) {
        return Snippet.of(downwards ? "playfield/colours-down" : "playfield/colours-up", layer.stored() + " colours")
                .with("Stops", constant(stopsAtEdge))
                .with("Steps", steps)
                .with("StepsGone", stepsGone)
                .with("StepsInRow", literal(features.isDpcPlus() ? geometry.stepsInRow() : 1))
                .with("Top", top)
                .with("Deepest", deepest)
                .with("Rows", literal(geometry.grid().rows()))
                .steps();
    }

    /** Must be said of a game in which the colours can scroll. */
    public void letScroll() {
        scrolls = true;
    }

    /** With no offset, it runs by itself. */
    public List<Step> startRainbow(Optional<Value> offset) {
        hasRainbow = true;
        needKernelsList();
        if (offset.isEmpty()) {
            shimmer = Optional.of(dividedBy(features.frameCount(), FRAMES_OF_A_SHIMMER));
        }
        return List.of(
                assign(rainbowTop, masked(offset.orElse(literal(0)), RAINBOW.size() - 1)),
                set(shimmers, offset.isEmpty()),
                set(isRainbow, true));
    }

    public Step stopRainbow() {
        return set(isRainbow, false);
    }

    /** It has no effect unless they can scroll. */
    List<Step> goTo(Value row) {
        return List.of(assign(top, row), assign(stepsGone, 0));
    }

    /** Shows a playfield's colours from a row on, or if it has none the plain colour. */
    List<Step> take(Playfield playfield, Value from) {
        List<Integer> colours = layer == Layer.PLAYFIELD
                ? playfield.colours()
                : features.isDpcPlus() ? playfield.backgroundColours() : List.of();
        if (colours.isEmpty()) {
            return inOrder(List.of(assign(source, PLAIN)), endRowFade());
        }
        int height = playfield.picture().height();
        Bands bands = new Bands(
                colours, height, PlayfieldGrid.finest(features.project().options(), playfield));
        if (!sources.contains(bands)) {
            sources.add(bands);
        }
        needKernelsList();
        return inOrder(
                List.of(
                        assign(source, sources.indexOf(bands) + 1),
                        assign(deepest, height - bands.grid().rows()),
                        plainFade.cancel()),
                goTo(from),
                endRowFade());
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    @Override
    public List<Step> setUp() {
        return inOrder(
                Stream.of(source, shown, top, stepsGone, deepest, advance)
                        .map(cell -> assign(cell, 0))
                        .toList(),
                List.of(assign(reach, FULL_REACH), set(isRainbow, false)));
    }

    @Override
    public List<Step> beforePicture() {
        return isInUse()
                ? section(
                        "Colour the " + layer.stored() + "'s rows",
                        List.of(when(
                                and(not(isStillShown()), not(Leeway.isLateFor(features, Leeway.Work.ROW_COLOURS))),
                                new Step.Call(entry),
                                assign(shown, Values.choose(isSet(isRainbow), literal(PLAIN), source)))))
                : List.of();
    }

    /** The cartridge keeps a list, so a crowded game spends a byte on not copying one again that cannot change. */
    private Truth isStillShown() {
        return Leeway.isIn(features) && !scrolls && fadeShades.isEmpty()
                ? and(and(equal(shown, source), not(equal(source, PLAIN))), not(isSet(isRainbow)))
                : Truths.FALSE;
    }

    @Override
    public List<Routine> routines() {
        if (!isInUse()) {
            return List.of();
        }
        boolean isWoven = scrolls || hasRainbow || fadeShades.size() > 1;
        ColourLists lists = features.isDpcPlus()
                ? new DpcPlusColourLists(features, layer, advance)
                : new StandardColourLists(features, isWoven);
        List<Step.Switch.Case> cases = new ArrayList<>(List.of(new Step.Switch.Case(PLAIN, plain(lists))));
        sources.forEach(bands -> cases.add(new Step.Switch.Case(cases.size(), faded(bands, lists))));
        Step choice = new Step.If(isSet(isRainbow), rainbow(lists), List.of(new Step.Switch(source, cases)));
        return List.of(Routine.returning(
                        entry,
                        "Gives the kernel the colours of the " + layer.stored() + "'s rows",
                        true,
                        inOrder(List.of(choice), lists.finish()))
                .at(isWoven ? Routine.Site.WITH_KERNEL : Routine.Site.NEAR_KERNEL));
    }

    /** The standard kernel needs a list even for one colour. */
    private List<Step> plain(ColourLists lists) {
        if (features.isDpcPlus()) {
            return inOrder(look.apply(layer), List.of(assign(advance, 0)));
        }
        return List.of(new Step.Switch(
                look.colourOf(layer),
                plainColours.stream()
                        .map(colour -> new Step.Switch.Case(
                                colour, lists.show(new Bands(List.of(colour), 1, geometry.grid()))))
                        .toList()));
    }

    private List<Step> faded(Bands bands, ColourLists lists) {
        Function<Bands, List<Step>> show = shown -> scrolls ? lists.show(shown, top, stepsGone) : lists.show(shown);
        List<Step.Switch.Case> byShade = new ArrayList<>();
        for (int from : fadeShades) {
            List<Step.Switch.Case> byReach = new ArrayList<>();
            for (int far = 0; far == 0 || !bands.near(from, far - 1).equals(bands.near(from, far)); far++) {
                byReach.add(new Step.Switch.Case(2 * far, show.apply(bands.near(from, far))));
            }
            byShade.add(new Step.Switch.Case(from, List.of(new Step.Switch(reach, byReach))));
        }
        return byShade.isEmpty()
                ? show.apply(bands)
                : List.of(new Step.If(
                        equal(reach, FULL_REACH), show.apply(bands), List.of(new Step.Switch(shade, byShade))));
    }

    private List<Step> rainbow(ColourLists lists) {
        if (!hasRainbow) {
            return List.of();
        }
        // DPC+ has a colour for every two lines at most.
        int rows = geometry.grid().perRows() > PlayfieldGeometry.TWO_LINES ? 2 * RAINBOW.size() : RAINBOW.size();
        Preparation first = new Preparation();
        shimmer.ifPresent(count ->
                first.add(when(isSet(shimmers), assign(rainbowTop, masked(count, RAINBOW.size() - 1)))));
        Cell from = first.copy(times(rainbowTop, rows / RAINBOW.size()), "rainbow top", false);
        return first.then(lists.show(new Bands(RAINBOW, rows, geometry.grid()), from, literal(0)));
    }

    /** Also notes the shades that lists must be made for. */
    private Value shadeOf(Value colour) {
        Values.fixed(colour)
                .ifPresentOrElse(
                        known -> fadeShades.add(Bands.shadeOf(known)),
                        () -> IntStream.range(0, Bands.SHADES).forEach(fadeShades::add));
        return masked(dividedBy(colour, 2), Bands.SHADES - 1);
    }

    private List<Step> endRowFade() {
        return List.of(rowFade.cancel(), assign(reach, FULL_REACH));
    }

    private void needKernelsList() {
        if (layer == Layer.PLAYFIELD) {
            features.need(Program.Need.PLAYFIELD_COLOURS);
        }
    }
}
