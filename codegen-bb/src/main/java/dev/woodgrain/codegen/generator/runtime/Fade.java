package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.difference;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.List;

/**
 * A colour on its way to another. It takes the new hue at once, and spreads the steps of brightness evenly over the
 * frames. It costs nothing unless something starts it.
 */
public final class Fade implements Feature {
    private static final int HUE = 0xF0;
    private static final int BRIGHTNESS = 0x0E;

    private final Features features;
    private final Cast cast;
    private final Cell colour;
    private final List<Step> afterChange;
    private final Cell target;
    private final Cell frames;
    private final Cell distance;
    private final Cell credit;
    private final Cell fading;
    private final Occurrence finished;
    private boolean isStarted;

    private Fade(Features features, Cast cast, Cell colour, List<Step> afterChange) {
        this.features = features;
        this.cast = cast;
        this.colour = colour;
        this.afterChange = afterChange;
        target = cast.number("fade target");
        frames = cast.number("fade frames");
        distance = cast.number("fade steps");
        credit = cast.number("fade credit");
        fading = cast.flag("fading");
        finished = new Occurrence(cast, "faded");
    }

    /** The one fade of a cell. The steps, which have no marks, pass a changed colour on to where it is shown. */
    public static Fade of(Features features, String name, Cell colour, List<Step> afterChange) {
        return of(features, Cast.alone(name), colour, afterChange);
    }

    public static Fade of(Features features, Cast cast, Cell colour, List<Step> afterChange) {
        return features.link(Fade.class, colour, () -> new Fade(features, cast, colour, afterChange));
    }

    /** A fade to the same colour that is under way goes on, so the block can run in every frame. */
    public List<Step> start(Value wanted, Value duration) {
        isStarted = true;
        Preparation first = new Preparation();
        Value end = first.hold(masked(wanted, HUE | BRIGHTNESS));
        List<Step> begin = List.of(
                assign(frames, larger(duration, literal(1))),
                assign(credit, frames),
                assign(target, end),
                assign(colour, bitOr(masked(end, HUE), masked(colour, BRIGHTNESS))),
                assign(distance, dividedBy(difference(colour, end), 2)),
                set(fading, true));
        return first.then(when(or(isClear(fading), not(equal(target, end))), inOrder(begin, afterChange)));
    }

    /** For a block that sets the colour outright. */
    public Step cancel() {
        return set(fading, false);
    }

    public Truth isActive() {
        return isSet(fading);
    }

    public Occurrence finished() {
        return finished;
    }

    @Override
    public Stage stage() {
        return Stage.FADES;
    }

    @Override
    public int surge() {
        return isStarted ? cast.size() * Intermission.STEP_TICKS : 0;
    }

    @Override
    public List<Step> setUp() {
        return cast.setUp(inOrder(List.of(cancel()), finished.setUp()));
    }

    @Override
    public List<Step> beforePicture() {
        if (!isStarted) {
            return List.of();
        }
        // A fade with fewer frames than shades passes several in one, at about a tick each.
        Value ticksForShades = choose(less(frames, distance), distance, literal(0));
        Snippet fade = Snippet.of("fade", cast.name() + " fade")
                .with("Colour", colour)
                .with("Target", target)
                .with("Frames", frames)
                .with("Distance", distance)
                .with("Credit", credit)
                .with("Fading", fading)
                .withPart("MindTheTime", () -> Intermission.ifLate(features, cast, ticksForShades))
                .withPart("Show", () -> afterChange)
                .withPart("Finish", finished::happen);
        return section("Fade " + cast.name(), cast.forEach(inOrder(List.of(finished.pass()), fade.steps())));
    }
}
