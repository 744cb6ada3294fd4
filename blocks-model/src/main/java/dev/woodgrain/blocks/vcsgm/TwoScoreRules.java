package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;

/** Two scores side by side. Here each has its share of the six digits, with no gap between them. */
record TwoScoreRules(Source from, int first, int last) {
    private static final int BASE = 10;
    private static final int DIGITS_OF_A_BYTE = 3;

    static void register(Rules rules) {
        for (String side : List.of("left", "right")) {
            rules.add("score_" + side + "_get", from -> from.is(of(from, side).get()));
            rules.add("score_" + side + "_set", from -> from.is(of(from, side).set()));
            rules.add("score_" + side + "_change", from -> of(from, side).change());
        }
    }

    private static TwoScoreRules of(Source from, String side) {
        int left = from.stock().leftDigits().orElseThrow(() -> new NoEqual("The Score tab has one score, not two."));
        return side.equals("left")
                ? new TwoScoreRules(from, 1, left)
                : new TwoScoreRules(from, left + 1, ScoreStyle.MOST_PLACES);
    }

    private Block get() {
        return IntStream.rangeClosed(Math.max(first, last - DIGITS_OF_A_BYTE + 1), last)
                .mapToObj(place ->
                        from.to(ScoreBlocks.DIGIT).set(ScoreBlocks.PLACE, place).block())
                .reduce((higher, digit) -> Sums.of(Sums.times(higher, BASE), MathBlocks.Operator.ADD, digit))
                .orElseThrow();
    }

    private List<Block> set() {
        Block value = from.bigNumber("VALUE", 0);
        boolean isKnown = Sums.fixed(value).isPresent();
        List<Block> blocks = new ArrayList<>();
        if (isKnown) {
            value = Sums.of(Math.max(0, Math.min(Sums.fixed(value).getAsInt(), power(last - first + 1) - 1)));
        } else {
            Variable points = from.additions().number("points");
            blocks.add(Statements.set(
                    points, Sums.atMost(value, Math.min(Yaml.LAST_BYTE, power(last - first + 1) - 1))));
            value = Sums.get(points);
        }
        for (int place = first; place <= last; place++) {
            Block digit = isKnown || last - place < DIGITS_OF_A_BYTE
                    ? Sums.remainder(Sums.dividedBy(value, power(last - place)), BASE)
                    : Sums.of(0);
            blocks.add(from.to(ScoreBlocks.SET_DIGIT)
                    .set(ScoreBlocks.PLACE, place)
                    .put(ScoreBlocks.GLYPH, digit)
                    .block());
        }
        return blocks;
    }

    private Draft change() {
        Block delta = from.number("DELTA", 0);
        int unit = power(ScoreStyle.MOST_PLACES - last);
        Draft change = from.to(ScoreBlocks.CHANGE);
        if (Sums.fixed(delta).isPresent() || unit == 1) {
            return change.put(ScoreBlocks.GAIN, unit == 1 ? delta : Sums.times(delta, unit));
        }
        return from.to(LoopBlocks.REPEAT)
                .put(LoopBlocks.TIMES, delta)
                .put(LoopBlocks.DO, change.set(ScoreBlocks.GAIN, unit).blocks());
    }

    private static int power(int digits) {
        return (int) Math.pow(BASE, digits);
    }
}
