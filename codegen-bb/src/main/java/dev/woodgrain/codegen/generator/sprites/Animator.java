package dev.woodgrain.codegen.generator.sprites;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.column;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks a player's picture for each frame. All its state is the animation's number and the frames since its start. */
public final class Animator {
    /** Animations are told apart by a byte. */
    public static final int MOST_ANIMATIONS = 256;

    /** For a project that has no animation at all. */
    private static final Animation SQUARE = new Animation(
            new Id("square"), "square", List.of(new Animation.Frame(Picture.of("XXXXXXXX\n".repeat(8)), 1)));

    private final List<Animation> animations;
    private final List<Integer> firstNumbers;
    private final Set<Integer> chosen = new TreeSet<>();
    private final Cell number;
    private final Cell tick;
    private final Cell frame;
    private final Cell playsOnce;
    private final Cell paused;
    private final Cell finished;
    private final Occurrence end;
    private final Cell isDressed;

    /** It sets the flag once there is no need to pick the picture again in the next frame. */
    Animator(Cast cast, int firstPlayer, List<Animation> all, Cell isDressed) {
        this.isDressed = isDressed;
        animations = all.isEmpty() ? List.of(SQUARE) : all.subList(0, Math.min(all.size(), MOST_ANIMATIONS));
        firstNumbers = IntStream.range(firstPlayer, firstPlayer + cast.size())
                .mapToObj(player -> player > 0 && animations.size() > 1 ? 1 : 0)
                .toList();
        number = cast.number("animation");
        tick = cast.number("tick", animations.stream().anyMatch(animation -> length(animation) > Value.BYTE_MASK));
        frame = cast.number("frame");
        playsOnce = cast.flag("plays once");
        paused = cast.flag("paused");
        finished = cast.flag("finished");
        end = new Occurrence(cast, "finished");
    }

    public Value number() {
        return number;
    }

    /** Counted from 1. */
    public Value frame() {
        return frame;
    }

    /** The television frames since the animation last began, as far as a byte holds them. */
    public Value time() {
        Value moment = tick.isBig() ? tick.low() : Values.bitAnd(tick, property("masks", Animator::mask));
        Value last = property("last ticks", animation -> Math.min(length(animation) - 1, Value.BYTE_MASK));
        return choose(Truths.less(last, moment), literal(0), moment);
    }

    public Occurrence end() {
        return end;
    }

    public List<Step> pause(boolean pause) {
        return pause
                ? List.of(set(paused, true))
                : List.of(when(isSet(paused), set(paused, false), set(isDressed, false)));
    }

    /** Changes the animation, and carries on from the same moment in it. */
    List<Step> play(Value wanted, boolean loops) {
        Values.fixed(wanted)
                .ifPresentOrElse(
                        index -> chosen.add(index < animations.size() ? index : 0),
                        () -> IntStream.range(0, animations.size()).forEach(chosen::add));
        Preparation first = new Preparation();
        Value held = first.hold(wanted);
        Value known = animations.size() == MOST_ANIMATIONS
                ? held
                : choose(new Truth.Below(held, animations.size()), held, literal(0));
        Step resume = loops ? set(finished, false) : when(not(equal(number, held)), set(finished, false));
        return first.then(resume, assign(number, known), set(playsOnce, !loops));
    }

    /** Goes to one of the frames of the animation, counted from 1, that starts after so many ticks. */
    public List<Step> restart(int atFrame, int atTick) {
        return List.of(assign(tick, atTick), assign(frame, atFrame), set(finished, false));
    }

    /** Something about the animation that is playing. */
    Value property(String name, ToIntFunction<Animation> property) {
        return column(
                "animation " + name,
                animations.stream().map(property::applyAsInt).toList(),
                number);
    }

    /** Those that blocks choose, or if there are none those that it starts with. It is known once all have asked. */
    Stream<Animation> intended() {
        return (chosen.isEmpty() ? firstNumbers : chosen).stream().map(animations::get);
    }

    Stream<Animation> possible() {
        return Stream.concat(firstNumbers.stream(), chosen.stream()).map(animations::get);
    }

    List<Step> setUp(int member) {
        return inOrder(
                List.of(assign(number, firstNumbers.get(member)), set(playsOnce, false), set(paused, false)),
                end.setUp(),
                restart(1, 0));
    }

    /** The first function gives what goes with a whole animation, and the second shows one of its frames. */
    List<Step> step(Function<Animation, List<Step>> prepare, BiFunction<Animation, Animation.Frame, List<Step>> show) {
        List<Step.Switch.Case> cases = Stream.concat(firstNumbers.stream(), chosen.stream())
                .distinct()
                .sorted()
                .map(index -> new Step.Switch.Case(index, step(animations.get(index), prepare, show)))
                .toList();
        return List.of(
                end.pass(),
                new Step.Switch(number, cases),
                when(and(isClear(paused), isClear(finished)), increase(tick, 1)));
    }

    private List<Step> step(
            Animation animation,
            Function<Animation, List<Step>> prepare,
            BiFunction<Animation, Animation.Frame, List<Step>> show) {
        int length = length(animation);
        List<Step> steps = new ArrayList<>(List.of(new Step.Comment(animation.name())));
        steps.add(when(
                and(isSet(playsOnce), atLeast(tick, length)),
                inOrder(List.of(assign(tick, length - 1), set(finished, true)), end.happen())));
        steps.addAll(prepare.apply(animation));
        Cell moment = tick;
        if (Integer.bitCount(length) == 1 && !tick.isBig()) {
            // The tick can run on, so that animations which take turns on one player do not disturb each other.
            moment = Cell.nameless();
            steps.add(assign(moment, masked(tick, length - 1)));
        } else if (animation.frames().size() > 1) {
            steps.add(when(atLeast(tick, length), assign(tick, 0)));
        }
        List<Step.Switch.Case> frames = new ArrayList<>();
        int start = 0;
        for (Animation.Frame picture : animation.frames()) {
            frames.add(new Step.Switch.Case(
                    start, inOrder(List.of(assign(frame, frames.size() + 1)), show.apply(animation, picture))));
            start += picture.duration();
        }
        steps.add(new Step.Switch(moment, frames));
        steps.add(when(
                and(Truths.or(constant(frames.size() == 1), isSet(paused)), isClear(playsOnce)), set(isDressed, true)));
        return steps;
    }

    /** Picks the moment out of a tick that runs on. */
    private static int mask(Animation animation) {
        return Integer.bitCount(length(animation)) == 1 ? length(animation) - 1 : Value.BYTE_MASK;
    }

    private static int length(Animation animation) {
        return animation.frames().stream().mapToInt(Animation.Frame::duration).sum();
    }
}
