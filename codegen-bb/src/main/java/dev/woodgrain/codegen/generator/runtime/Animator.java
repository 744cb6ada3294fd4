package dev.woodgrain.codegen.generator.runtime;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.choose;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.masked;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Picks a player's picture for each frame. All its state is the animation's number and the frames since its start. */
public final class Animator {
    /** Animations are told apart by a byte. */
    public static final int MOST_ANIMATIONS = 256;

    /** For a project that has no animation at all. */
    private static final Animation SQUARE = new Animation(
            new Id("square"), "square", List.of(new Animation.Frame(Picture.of("XXXXXXXX\n".repeat(8)), 1)));

    private final int player;
    private final List<Animation> animations;
    private final Cell number;
    private final Cell tick;
    private final Cell frame;
    private final Cell playsOnce;
    private final Cell paused;
    private final Cell finished;
    private final Cell justFinished;
    private final Cell unheard;

    Animator(int player, List<Animation> all) {
        this.player = player;
        animations = all.isEmpty() ? List.of(SQUARE) : all.subList(0, Math.min(all.size(), MOST_ANIMATIONS));
        String name = "player " + player + " ";
        number = Cell.number(name + "animation");
        tick = Cell.number(
                name + "tick", animations.stream().anyMatch(animation -> length(animation) > Value.BYTE_MASK));
        frame = Cell.number(name + "frame");
        playsOnce = Cell.flag(name + "plays once");
        paused = Cell.flag(name + "paused");
        finished = Cell.flag(name + "finished");
        justFinished = Cell.flag(name + "just finished");
        unheard = Cell.flag(name + "finish unheard");
    }

    public Value number() {
        return number;
    }

    /** Counted from 1. */
    public Value frame() {
        return frame;
    }

    public Value height() {
        return lookUp(
                "animation heights",
                animations.stream()
                        .map(animation -> animation.frames().get(0).picture().height())
                        .toList(),
                number);
    }

    /** For one frame only. */
    public Truth hasJustFinished() {
        return isSet(justFinished);
    }

    /** Until {@link #hear()}: a listener that stands alone must not miss an end that came during a wait. */
    public Truth hasFinishedUnheard() {
        return isSet(unheard);
    }

    public Step hear() {
        return set(unheard, false);
    }

    public Step pause(boolean pause) {
        return set(paused, pause);
    }

    /** Changes the animation, and carries on from the same moment in it. */
    public List<Step> play(Value wanted, boolean loops) {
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

    List<Step> setUp() {
        return inOrder(
                List.of(assign(number, player < animations.size() ? player : 0)),
                Stream.of(playsOnce, paused, justFinished, unheard)
                        .map(flag -> set(flag, false))
                        .toList(),
                restart(1, 0));
    }

    List<Step> step() {
        List<Step.Switch.Case> cases = IntStream.range(0, animations.size())
                .mapToObj(index -> new Step.Switch.Case(index, show(animations.get(index))))
                .toList();
        return List.of(
                set(justFinished, false),
                new Step.Switch(number, cases),
                when(and(isClear(paused), isClear(finished)), increase(tick, 1)));
    }

    private List<Step> show(Animation animation) {
        int length = length(animation);
        List<Step> steps = new ArrayList<>(List.of(new Step.Comment(animation.name())));
        steps.add(when(
                and(isSet(playsOnce), atLeast(tick, length)),
                assign(tick, length - 1),
                set(finished, true),
                set(justFinished, true),
                set(unheard, true)));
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
                    start,
                    List.of(assign(frame, frames.size() + 1), new KernelStep.ShowPlayer(player, picture.picture()))));
            start += picture.duration();
        }
        steps.add(new Step.Switch(moment, frames));
        return steps;
    }

    private static int length(Animation animation) {
        return animation.frames().stream().mapToInt(Animation.Frame::duration).sum();
    }
}
