package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Numerals;
import java.util.ArrayList;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Two scores side by side. Here each has its share of the six digits, with no gap between them. */
record TwoScoreRules(Source from, int first, int last) {
    private static final String SET_LAYOUT = "score_layout_set";
    private static final String LEFT_DIGITS = "digits of the left score";
    private static final int BASE = 10;
    private static final int DIGITS_OF_A_BYTE = 3;

    static void register(Rules rules) {
        for (String side : List.of("left", "right")) {
            rules.add("score_" + side + "_get", from -> {
                List<Block> get = byLayout(from, side, TwoScoreRules::get);
                return from.is(from.additions().result(side + " score", () -> get));
            });
            rules.add("score_" + side + "_set", from -> from.is(byLayout(from, side, TwoScoreRules::set)));
            rules.add("score_" + side + "_change", from -> from.is(byLayout(from, side, TwoScoreRules::change)));
        }
        rules.add(
                SET_LAYOUT,
                from -> from.is(Statements.set(
                        from.additions().number(LEFT_DIGITS),
                        leftDigits(from.field("LAYOUT", "")).orElse(0))));
    }

    /** The digits of the left score, if the layout has two. */
    static OptionalInt leftDigits(String layout) {
        return layout.matches("[345]\\+[123]") ? Numerals.parse(layout.substring(0, 1)) : OptionalInt.empty();
    }

    /** Writes the blocks out for the Score tab's layout, and for each other one that a block can set. */
    private static List<Block> byLayout(Source from, String side, Function<TwoScoreRules, List<Block>> rule) {
        List<Integer> layouts = Stream.concat(
                        Stream.of(from.stock().scoreLayout()),
                        Stream.of("3+3", "4+2", "5+1")
                                .filter(layout -> !from.census()
                                        .with(SET_LAYOUT, "LAYOUT", layout)
                                        .isEmpty()))
                .flatMap(layout -> leftDigits(layout).stream().boxed())
                .distinct()
                .toList();
        if (layouts.isEmpty()) {
            throw new NoEqual("The Score tab has one score, not two.");
        }
        List<Block> blocks = List.of();
        for (int left : layouts) {
            List<Block> own = rule.apply(
                    side.equals("left")
                            ? new TwoScoreRules(from, 1, left)
                            : new TwoScoreRules(from, left + 1, ScoreStyle.MOST_PLACES));
            blocks = blocks.isEmpty()
                    ? own
                    : List.of(Statements.either(
                            Sums.compare(
                                    Sums.get(from.additions().number(LEFT_DIGITS)), LogicBlocks.Comparison.EQUAL, left),
                            own,
                            blocks));
        }
        return blocks;
    }

    /** One that is too large for a byte counts as 255. */
    private List<Block> get() {
        int hundreds = last - DIGITS_OF_A_BYTE + 1;
        if (hundreds < first) {
            return List.of(Statements.returning(number(first, last)));
        }
        List<Block> tooLarge = new ArrayList<>();
        IntStream.range(first, hundreds).forEach(place -> tooLarge.add(Sums.asTruth(digit(place))));
        Block tens = number(hundreds, last - 1);
        tooLarge.add(Sums.compare(tens, LogicBlocks.Comparison.GREATER, Yaml.LAST_BYTE / BASE));
        tooLarge.add(Sums.all(
                Sums.compare(tens, LogicBlocks.Comparison.EQUAL, Yaml.LAST_BYTE / BASE),
                Sums.compare(digit(last), LogicBlocks.Comparison.GREATER, Yaml.LAST_BYTE % BASE)));
        return List.of(
                Statements.when(Sums.any(tooLarge), Statements.returning(Sums.of(Yaml.LAST_BYTE))),
                Statements.returning(number(hundreds, last)));
    }

    private List<Block> set() {
        Block value = from.bigNumber("VALUE", 0);
        if (Sums.fixed(value).isPresent()) {
            return setTo(Sums.of(Math.max(0, Math.min(Sums.fixed(value).getAsInt(), most()))));
        }
        Variable points = from.additions().number("points");
        return Stream.concat(
                        Stream.of(Statements.set(points, Sums.atMost(value, Math.min(Yaml.LAST_BYTE, most())))),
                        setTo(Sums.get(points)).stream())
                .toList();
    }

    private List<Block> setTo(Block value) {
        return IntStream.rangeClosed(first, last)
                .mapToObj(place -> from.to(ScoreBlocks.SET_DIGIT)
                        .set(ScoreBlocks.PLACE, place)
                        .put(
                                ScoreBlocks.GLYPH,
                                Sums.fixed(value).isPresent() || last - place < DIGITS_OF_A_BYTE
                                        ? Sums.remainder(Sums.dividedBy(value, power(last - place)), BASE)
                                        : Sums.of(0))
                        .block())
                .toList();
    }

    /** A score stopped at its ends. The left one's first digit tells if it went past, and its last if the right did. */
    private List<Block> change() {
        boolean isLeft = first == 1;
        Block delta = from.bigNumber("DELTA", 0);
        boolean isLoss = Sums.fixed(delta).orElse(0) < 0;
        Block telltale = digit(isLeft ? first : first - 1);
        Variable before = from.additions().number("digit before");
        List<Block> stop =
                new ArrayList<>(isLeft ? List.of() : List.of(add(Sums.of(isLoss ? most() + 1 : -most() - 1))));
        stop.addAll(setTo(Sums.of(isLoss ? 0 : most())));
        LogicBlocks.Comparison wrapped = isLoss ? LogicBlocks.Comparison.GREATER : LogicBlocks.Comparison.LESS;
        return List.of(
                Statements.set(before, telltale),
                gain(delta),
                Statements.when(
                        Sums.compare(telltale, isLeft ? wrapped : LogicBlocks.Comparison.NOT_EQUAL, Sums.get(before)),
                        stop));
    }

    private Block gain(Block delta) {
        int unit = power(ScoreStyle.MOST_PLACES - last);
        if (Sums.fixed(delta).isPresent()) {
            return add(Sums.of(
                    unit * Math.max(-most(), Math.min(Sums.fixed(delta).getAsInt(), most()))));
        }
        return unit == 1
                ? add(Sums.atMost(delta, Math.min(Yaml.LAST_BYTE, most())))
                : from.to(LoopBlocks.REPEAT)
                        .put(LoopBlocks.TIMES, delta)
                        .put(LoopBlocks.DO, List.of(add(Sums.of(unit))))
                        .block();
    }

    private Block add(Block points) {
        return from.to(ScoreBlocks.CHANGE).put(ScoreBlocks.GAIN, points).block();
    }

    private Block number(int highest, int lowest) {
        return IntStream.rangeClosed(highest, lowest)
                .mapToObj(this::digit)
                .reduce((higher, digit) -> Sums.of(Sums.times(higher, BASE), MathBlocks.Operator.ADD, digit))
                .orElseThrow();
    }

    private Block digit(int place) {
        return from.to(ScoreBlocks.DIGIT).set(ScoreBlocks.PLACE, place).block();
    }

    private int most() {
        return power(last - first + 1) - 1;
    }

    private static int power(int digits) {
        return (int) Math.pow(BASE, digits);
    }
}
