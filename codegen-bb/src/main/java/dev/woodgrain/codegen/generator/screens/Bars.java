package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.increase;
import static dev.woodgrain.codegen.generator.program.Steps.repeatWhile;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.and;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.lookUp;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;

import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.function.Function;
import java.util.stream.IntStream;

/** The bars beside the score. Each is eight pixels, with bit 0 next to the digits. */
public final class Bars implements Feature {
    private static final List<Integer> DOTS = List.of(0, 0b1, 0b101, 0b10101, 0b1010101);
    private static final List<Integer> BLOCKS =
            IntStream.rangeClosed(0, 8).mapToObj(length -> (1 << length) - 1).toList();

    private final ScoreStyle style;

    private Bars(Features features) {
        style = ScoreStyle.of(features.project());
        features.need(Program.Need.BARS);
    }

    /** There are no bars without a score between them. */
    public static Bars in(Features features) {
        Scoreboard.in(features);
        return link(features);
    }

    static Bars link(Features features) {
        return features.link(Bars.class, "", () -> new Bars(features));
    }

    public Cell colour() {
        return Hardware.named("pfscorecolor");
    }

    public Value read(ScoreBlocks.Bar bar, ScoreBlocks.Gauge gauge) {
        if (gauge == ScoreBlocks.Gauge.PATTERN) {
            return pixels(bar);
        }
        Preparation first = new Preparation();
        Cell rest = first.copy(pixels(bar), "unseen pixels", false);
        Cell count = first.copy(literal(0), "lit pixels", false);
        first.add(repeatWhile(
                not(equal(rest, 0)),
                when(new Truth.Bit(rest, 0), increase(count, 1)),
                assign(rest, dividedBy(rest, 2))));
        return first.then(count);
    }

    public Step show(ScoreBlocks.Bar bar, ScoreBlocks.Gauge gauge, Value value) {
        return assign(
                pixels(bar),
                switch (gauge) {
                    case PATTERN -> value;
                    case LIVES -> lookUp("lives patterns", DOTS, smaller(value, literal(DOTS.size() - 1)));
                    case HEALTH -> lookUp("health patterns", BLOCKS, smaller(value, literal(BLOCKS.size() - 1)));
                });
    }

    /** The upper half of all bytes counts as negative. */
    public List<Step> change(ScoreBlocks.Bar bar, ScoreBlocks.Gauge gauge, Value amount) {
        if (gauge == ScoreBlocks.Gauge.PATTERN) {
            return List.of(assign(pixels(bar), plus(pixels(bar), amount)));
        }
        return changedDownToZero(read(bar, gauge), amount, sum -> List.of(show(bar, gauge, sum)));
    }

    /** Passes on the sum of a small number and an amount that may be negative, or 0 if that is less. */
    static List<Step> changedDownToZero(Value old, Value amount, Function<Value, List<Step>> store) {
        Preparation first = new Preparation();
        Value change = first.hold(amount);
        Cell sum = first.copy(plus(old, change), "sum", false);
        first.add(when(and(new Truth.Bit(change, 7), new Truth.Bit(sum, 7)), assign(sum, 0)));
        return first.then(store.apply(sum));
    }

    private static Cell pixels(ScoreBlocks.Bar bar) {
        return Hardware.named(bar == ScoreBlocks.Bar.LEFT ? "pfscore1" : "pfscore2");
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    @Override
    public List<Step> setUp() {
        return List.of(
                assign(colour(), hex(style.colours().digits())),
                assign(pixels(ScoreBlocks.Bar.LEFT), style.bars().left()),
                assign(pixels(ScoreBlocks.Bar.RIGHT), style.bars().right()));
    }
}
