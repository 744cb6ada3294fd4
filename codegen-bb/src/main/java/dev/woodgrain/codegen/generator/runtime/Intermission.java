package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Hardware.TIMER;
import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.jump;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/**
 * Shows a picture in the middle of the features' turns, and then goes on where it left off. That is for the frame in
 * which they take longer than they ever have, so that too little time was kept for them.
 *
 * <p>The stack has no room for a call, so it jumps to the picture and back. Whatever is needed across that takes RAM
 * for good, so features offer it only ahead of a step, or of work that can be done over.
 */
public final class Intermission implements Feature {
    /** The timer's ticks for a plain step, such as one sprite's, which every look allows for. */
    public static final int STEP_TICKS = 3;

    /** A frame has that much in hand anyway. */
    private static final int HARMLESS_TICKS = 4;

    /** A feature that puts its work off still takes about one part in so many of the time. */
    private static final int PARTS_OF_PUT_OFF_WORK = 4;

    /**
     * Which frames may be interrupted.
     *
     * @param flag is cleared by each picture
     * @param isSetIf asked at the start of each frame
     */
    public record Permit(Cell flag, Truth isSetIf) {}

    /** What goes ahead of a call that can give up, and what follows it. */
    public record Retry(List<Step> from, List<Step> ifGivenUp) {}

    private final Cell isPending = Cell.flag("frame interrupted");
    private final Cell hasPutOff = Cell.flag("work was put off");
    private final Cell resumeAt = Cell.number("resume at");
    private final Cell resumeWith = Cell.number("resume with");
    private final Mark interrupt = Mark.label("intermission");
    private final Mark again = new Mark("picture again");
    private final List<Step.Switch.Case> waysBack = new ArrayList<>();

    private final Permit permit;
    private final Step leaveFeaturesOut;
    private final Stopwatch ofFeatures;
    private final Stopwatch ofRest;
    private final int ticksToRest;

    private Intermission(Features features, Permit permit) {
        this.permit = permit;
        leaveFeaturesOut = features.onlyPictureNext();
        ofFeatures = Stopwatch.ofFeatures(features);
        ofRest = Stopwatch.ofRest(features, STEP_TICKS);
        ticksToRest = features.surgeIn(stage -> stage == Stage.SPRITES) / PARTS_OF_PUT_OFF_WORK;
        features.link(Rest.class, "", () -> new Rest(ofRest, permit));
    }

    /** For a game whose blocks have all asked for their features. One in which little can surge gets none. */
    public static void allow(Features features, Permit permit) {
        if (features.surgeIn(stage -> stage != Stage.COLLISIONS) > HARMLESS_TICKS) {
            features.link(Intermission.class, "", () -> new Intermission(features, permit));
        }
    }

    public static boolean isIn(Features features) {
        return features.ifLinked(Intermission.class).isPresent();
    }

    /** Goes ahead of a step that takes so many ticks more than a plain one. */
    public static List<Step> ifLate(Features features, Value ticks) {
        return ifLate(features, Cast.alone(""), ticks);
    }

    /** The same, for the step of one of a cast's members. */
    public static List<Step> ifLate(Features features, Cast cast, Value ticks) {
        return with(features, one -> {
            Mark place = Mark.label("resume");
            List<Step> wayBack = List.of(set(one.permit.flag(), true), jump(place));
            List<Step> leave = inOrder(one.note(cast, wayBack), List.of(jump(one.interrupt)));
            return List.of(when(one.isLateFor(ticks), leave), place);
        });
    }

    /** For a routine that can be run again, ahead of a piece of its work. The steps must leave it. */
    public static List<Step> giveUpIfLate(Features features, Value ticks, List<Step> leave) {
        return with(
                features,
                one -> List.of(when(one.isLateFor(ticks), inOrder(List.of(set(one.isPending, true)), leave))));
    }

    /** For the steps that call such a routine. The second try has no permit, or it might never end. */
    public static Retry retry(Features features, Cast cast) {
        // A place is noted only ahead of itself. Otherwise the way back would keep steps alive that nothing reaches.
        List<Step> from = with(features, one -> {
            Mark place = Mark.label("resume");
            Step look = when(one.isLateFor(literal(STEP_TICKS)), jump(one.interrupt));
            return inOrder(one.note(cast, List.of(jump(place))), List.of(look, place));
        });
        return new Retry(from, with(features, one -> List.of(when(isSet(one.isPending), jump(one.interrupt)))));
    }

    /**
     * For a step that a picture can do without, and that takes so many ticks more than a plain one. If this is true,
     * the picture is followed by one that has the time.
     */
    public static Truth putsOff(Features features, int ticks) {
        return features.ifLinked(Intermission.class)
                .map(one -> and(
                        one.isPast(minus(TIMER, ticks)),
                        new Truth.After(List.of(set(one.hasPutOff, true)), Truths.TRUE)))
                .orElse(Truths.FALSE);
    }

    /** Follows the last step that can be put off. */
    public static List<Step> restBegins(Features features) {
        return with(features, one -> List.of(one.ofRest.start()));
    }

    /** Goes last in a frame that only showed a picture. */
    static List<Step> resume(Features features) {
        return with(features, Intermission::resumption);
    }

    /** Goes last in every frame. */
    static List<Step> catchUp(Features features) {
        return with(
                features,
                one -> section(
                        "Show the picture again, if work was put off",
                        List.of(when(
                                isSet(one.hasPutOff),
                                set(one.hasPutOff, false),
                                one.leaveFeaturesOut,
                                jump(one.again)))));
    }

    @Override
    public Stage stage() {
        return Stage.INTERMISSION;
    }

    @Override
    public boolean goesWithEveryPicture() {
        return true;
    }

    @Override
    public List<Step> setUp() {
        return List.of(set(isPending, false), set(hasPutOff, false), set(permit.flag(), false));
    }

    @Override
    public List<Step> beforePicture() {
        return section(
                "If time runs out in what follows, a picture may come in between",
                List.of(when(permit.isSetIf(), set(permit.flag(), true)), again));
    }

    @Override
    public List<Step> beforeCurtain() {
        return List.of(set(permit.flag(), false));
    }

    private static List<Step> with(Features features, Function<Intermission, List<Step>> steps) {
        return features.ifLinked(Intermission.class).map(steps).orElse(List.of());
    }

    private Truth isLateFor(Value ticks) {
        return isPast(minus(TIMER, plus(ticks, ticksToRest)));
    }

    private Truth isPast(Value time) {
        return and(isSet(permit.flag()), less(time, ofRest.deadline()));
    }

    /** The picture goes through the same cast, so which member's turn it was must be kept too. */
    private List<Step> note(Cast cast, List<Step> wayBack) {
        int number = waysBack.size() + 1;
        if (cast.member() instanceof Cell member) {
            waysBack.add(new Step.Switch.Case(number, inOrder(List.of(assign(member, resumeWith)), wayBack)));
            return List.of(assign(resumeAt, number), assign(resumeWith, member));
        }
        waysBack.add(new Step.Switch.Case(number, wayBack));
        return List.of(assign(resumeAt, number));
    }

    private List<Step> resumption() {
        if (waysBack.isEmpty()) {
            return List.of();
        }
        Mark done = new Mark("no intermission");
        Step back = new Step.Switch(resumeAt, List.copyOf(waysBack));
        return section(
                "Go on with the frame, if this picture came in between",
                List.of(
                        when(isSet(isPending), set(isPending, false), set(hasPutOff, false), ofFeatures.start(), back),
                        jump(done),
                        interrupt,
                        set(isPending, true),
                        leaveFeaturesOut,
                        jump(again),
                        done));
    }

    /** From here on, all is for the picture. */
    private record Rest(Stopwatch stopwatch, Permit permit) implements Feature {
        @Override
        public Stage stage() {
            return Stage.REST;
        }

        @Override
        public boolean goesWithEveryPicture() {
            return true;
        }

        @Override
        public List<Step> beforePicture() {
            return section("Time the rest, which cannot be interrupted", List.of(stopwatch.start()));
        }

        /** Collisions are looked for after the picture, and must not give up. */
        @Override
        public List<Step> afterPicture() {
            return List.of(set(permit.flag(), false));
        }
    }
}
