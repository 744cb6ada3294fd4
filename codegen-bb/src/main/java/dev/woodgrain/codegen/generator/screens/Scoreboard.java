package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Steps.section;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.less;
import static dev.woodgrain.codegen.generator.program.Truths.or;
import static dev.woodgrain.codegen.generator.program.Values.bitOr;
import static dev.woodgrain.codegen.generator.program.Values.column;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.hex;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.masked;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.smaller;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Place;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Fade;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** The six digits: their look, and the routines that turn numbers into digits and back. */
public final class Scoreboard implements Feature {
    private static final int DIGIT_MASK = 0x0F;
    private static final int LEFT_DIGIT = 16;

    private final Features features;
    private final ScoreStyle style;
    private final Mark addPoints = new Mark("add points");
    private final Mark addBigPoints = new Mark("add big points");
    private final Mark readScore = new Mark("read score");
    private final Cell points = Cell.number("points");
    private final Cell bigPoints = Cell.number("big points", true);
    private final Cell total = Cell.number("score as number", true);
    private final Cell font = Cell.number("score font");
    private final Cell background = Cell.number("score background");
    private boolean switchesFonts;
    private boolean hasBackground;

    private Scoreboard(Features features) {
        this.features = features;
        style = ScoreStyle.of(features.project());
        hasBackground = style.colours().background().isPresent();
        features.need(Program.Need.SCORE);
        if (!kernelCanDraw(style) && isShown()) {
            Strip.in(features);
        }
        if (!style.bars().equals(ScoreStyle.Bars.NONE)) {
            Bars.link(features);
        }
    }

    public static Scoreboard in(Features features) {
        return features.link(Scoreboard.class, "", () -> new Scoreboard(features));
    }

    public ScoreStyle style() {
        return style;
    }

    public Cell colour() {
        return Hardware.named("scorecolor");
    }

    public Fade fade() {
        return Fade.of(features, "score", colour(), List.of());
    }

    /** Sets the score to the value, or adds the value to it. The value may itself read the score. */
    public List<Step> add(Value value, boolean big, boolean toZero) {
        return inOrder(
                List.of(assign(big ? bigPoints : points, value)),
                toZero ? List.of(new KernelStep.SetScore(0)) : List.of(),
                List.of(new Step.Call(big ? addBigPoints : addPoints)));
    }

    /** The score, or the largest big number if that is less. */
    public Value number() {
        return new Value.After(List.of(new Step.Call(readScore)), total);
    }

    /** Counted from 1 at the left. */
    public Value digit(int place) {
        return place % 2 == 1 ? dividedBy(pair(place), LEFT_DIGIT) : masked(pair(place), DIGIT_MASK);
    }

    /** A number for which the font has no glyph gives the last that it has. */
    public List<Step> setDigit(int place, Value value) {
        Value glyph = smaller(value, literal(style.digits().count() - 1));
        Cell digits = Cell.number("two digits");
        Value changed = place % 2 == 1
                ? bitOr(masked(pair(place), DIGIT_MASK), times(glyph, LEFT_DIGIT))
                : bitOr(masked(pair(place), DIGIT_MASK * LEFT_DIGIT), glyph);
        // Stock batari Basic takes any assignment that starts with "score" for one to all six digits.
        Assembly store = Assembly.ofLines(List.of("  lda _Digits", "  sta score + " + (place - 1) / 2));
        return List.of(
                assign(digits, changed), store.withOperand("Digits", digits).step());
    }

    public List<Step> changeDigit(int place, Value amount) {
        return Bars.changedDownToZero(digit(place), amount, sum -> setDigit(place, sum));
    }

    public Step setBackground(Value colour) {
        hasBackground = true;
        Strip.in(features);
        return assign(background, features.target().shown(colour));
    }

    /** The style has a second font. */
    public Step useSecondFont(boolean second) {
        switchesFonts = true;
        Strip.in(features);
        return assign(font, second ? ScoreDigits.DECIMAL * ScoreKernel.GLYPH_BYTES : 0);
    }

    /** Below the playfield. A title page shows it in any case. */
    boolean isShown() {
        return features.project().options().score() != Options.Score.NOTHING;
    }

    ScoreKernel inStrip() {
        return kernel(features.target().has(Program.Need.BARS), hasBackground);
    }

    ScoreKernel onTitlePage() {
        return kernel(false, false);
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    @Override
    public List<Step> setUp() {
        Value first = hex(style.colours().background().orElse(0));
        return List.of(
                assign(colour(), hex(style.colours().digits())),
                assign(font, 0),
                assign(background, features.target().shown(first)));
    }

    /** The DPC+ kernel takes a colour for each line of the score from display RAM. */
    @Override
    public List<Step> beforePicture() {
        return features.isDpcPlus() && features.target().draws(Program.Need.SCORE)
                ? section(
                        "Colour the score",
                        List.of(Assembly.of("screens/colour-score").step()))
                : List.of();
    }

    @Override
    public List<Routine> routines() {
        Snippet small = Snippet.of("add-points", "points").with("Points", points);
        Snippet big = Snippet.of("add-big-points", "big points")
                .with("BigPoints", bigPoints)
                .with("Points", points)
                .withPart("AddPoints", () -> List.of(new Step.Call(addPoints)));
        return List.of(
                Routine.returning(addBigPoints, "Adds a big number to the score", false, big.steps()),
                Routine.returning(addPoints, "Adds a number to the score", false, small.steps()),
                Routine.returning(readScore, "Turns the score into a big number", false, read()));
    }

    private List<Step> read() {
        Cell part = Cell.number("worth of digit", true);
        List<Step> sum = new ArrayList<>(List.of(assign(total, digit(ScoreStyle.MOST_PLACES))));
        for (int place = ScoreStyle.MOST_PLACES - 1, unit = ScoreDigits.DECIMAL; place > 1; place--) {
            sum.add(assign(part.low(), worth(place, unit, 0)));
            sum.add(assign(part.high(), worth(place, unit, Byte.SIZE)));
            sum.add(assign(total, plus(total, part)));
            unit *= ScoreDigits.DECIMAL;
        }
        // The last part is 60,000 at most, so a sum that has wrapped is less than it.
        sum.add(when(or(atLeast(pair(1), 7), less(total, part)), assign(total, Value.BIG_MASK)));
        return sum;
    }

    private Value worth(int place, int unit, int shift) {
        List<Integer> bytes = IntStream.range(0, style.digits().count())
                .mapToObj(digit -> ((digit * unit) >> shift) & Value.BYTE_MASK)
                .toList();
        return column("times " + unit + (shift == 0 ? " low" : " high"), bytes, digit(place));
    }

    private ScoreKernel kernel(boolean hasBars, boolean ownBackground) {
        return new ScoreKernel(
                style,
                features.project().options().television(),
                hasBars,
                Optional.of(font).filter(cell -> switchesFonts),
                Optional.of(background).filter(cell -> ownBackground));
    }

    private static Place pair(int place) {
        return new Place.Item(Hardware.named("score"), literal((place - 1) / 2));
    }

    /** The kernels' own score has six of their usual digits, in one colour. */
    private static boolean kernelCanDraw(ScoreStyle style) {
        ScoreStyle usual = ScoreStyle.USUAL;
        return style.digits().font() == usual.digits().font()
                && !style.digits().redrawn().containsKey(usual.digits().font())
                && !style.digits().extraGlyphs()
                && style.places() == usual.places()
                && style.padding() == usual.padding()
                && style.colours().withDigits(usual.colours().digits()).equals(usual.colours());
    }
}
