package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.set;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.isClear;
import static dev.woodgrain.codegen.generator.program.Truths.isSet;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.column;
import static dev.woodgrain.codegen.generator.program.Values.larger;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Cast;
import dev.woodgrain.codegen.generator.runtime.Occurrence;
import java.util.List;

/** Plays the frames of something on a title page. */
public final class Flipbook {
    private final String name;
    private final List<Integer> durations;
    private final boolean playsOnceAtFirst;
    private final Cell frame;
    private final Cell ticks;
    private final Cell backwards;
    private final Cell once;
    private final Cell stopped;
    private final Occurrence finished;

    Flipbook(String name, List<Integer> durations, boolean playsOnceAtFirst) {
        this.name = name;
        this.durations = durations;
        this.playsOnceAtFirst = playsOnceAtFirst;
        frame = Cell.number(name + " frame");
        ticks = Cell.number(name + " ticks");
        backwards = Cell.flag(name + " backwards");
        once = Cell.flag(name + " plays once");
        stopped = Cell.flag(name + " stopped");
        finished = new Occurrence(Cast.alone(name), "finished");
    }

    /** If it is playing this way already, it carries on, so the block can run in every frame. */
    public Step play(boolean inReverse, boolean playsOnce) {
        return when(
                or(isSet(stopped), or(differs(backwards, inReverse), differs(once, playsOnce))),
                inOrder(go(literal(inReverse ? last() : 0), false, playsOnce), List.of(set(backwards, inReverse))));
    }

    /** Counted from 1. A number outside the frames gives the nearest. */
    public List<Step> jumpTo(Value number, boolean holds, boolean playsOnce) {
        return go(smaller(minus(larger(number, literal(1)), 1), literal(last())), holds, playsOnce);
    }

    public Occurrence finished() {
        return finished;
    }

    /** Counted from 0. */
    Cell frame() {
        return frame;
    }

    List<Step> reset() {
        return inOrder(go(literal(0), false, playsOnceAtFirst), List.of(set(backwards, false)), finished.setUp());
    }

    /** Runs before each picture that shows it. */
    List<Step> step() {

        List<Step> steps = Snippet.of("screens/flipbook", name)
                .with("Frame", frame)
                .with("Last", literal(last()))
                .with("Ticks", ticks)
                .with("Duration", column(name + " durations", durations, frame))
                .with("Backwards", backwards)
                .with("Once", once)
                .with("Stopped", stopped)
                .withPart("Finish", finished::happen)
                .steps();
        return section("Animate " + name, last() == 0 ? List.of(when(isSet(once), steps)) : steps);
    }

    private List<Step> go(Value to, boolean holds, boolean playsOnce) {
        return List.of(assign(frame, to), assign(ticks, 0), set(stopped, holds), set(once, playsOnce));
    }

    private int last() {
        return durations.size() - 1;
    }

    private static Truth differs(Cell flag, boolean value) {
        return value ? isClear(flag) : isSet(flag);
    }
}
