package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks.Gauge;
import dev.woodgrain.blocks.type.BlockType;
import java.util.Map;

/** The score and its bars. */
final class ScoreRules {
    private static final Map<String, Gauge> GAUGES =
            Map.of("", Gauge.PATTERN, "_health", Gauge.HEALTH, "_lives", Gauge.LIVES);

    private ScoreRules() {}

    static void register(Rules rules) {
        rules.same("score_get", ScoreBlocks.GET);
        rules.add("score_set", from -> from.to(ScoreBlocks.SET).put(ScoreBlocks.POINTS, from.bigNumber("VALUE", 0)));
        rules.add(
                "score_change", from -> from.to(ScoreBlocks.CHANGE).put(ScoreBlocks.GAIN, from.bigNumber("DELTA", 0)));
        rules.add("score_digit_get", from -> digit(from, ScoreBlocks.DIGIT));
        rules.add("score_digit_set", from -> digit(from, ScoreBlocks.SET_DIGIT).number("VALUE", ScoreBlocks.GLYPH));
        rules.add(
                "score_digit_change",
                from -> digit(from, ScoreBlocks.CHANGE_DIGIT).number("DELTA", ScoreBlocks.RISE));
        rules.same("score_color_get", ScoreBlocks.GET_COLOUR);
        rules.add(
                "score_color_set",
                from -> withBars(from, from.to(ScoreBlocks.SET_COLOUR).number("VALUE", ScoreBlocks.COLOUR)));
        rules.add(
                "score_color_change",
                from -> withBars(from, from.to(ScoreBlocks.CHANGE_COLOUR).number("DELTA", ScoreBlocks.SHIFT)));
        rules.add(
                "score_fade_to",
                from -> from.to(ScoreBlocks.FADE)
                        .number("VALUE", ScoreBlocks.COLOUR)
                        .number("FRAMES", 1, ScoreBlocks.FRAMES)
                        .differs(barsFollow(from), "The bars do not fade with the score."));
        rules.add("score_fade_finished", from -> from.to(ScoreBlocks.WHEN_FADED).body(ScoreBlocks.DO));
        rules.add(
                "score_bk_color_set",
                from -> from.to(ScoreBlocks.SET_BACKGROUND).number("VALUE", ScoreBlocks.COLOUR));
        rules.add(
                "score_font_set",
                from -> from.to(ScoreBlocks.SET_FONT)
                        .set(
                                ScoreBlocks.FONT,
                                from.says("FONT", "secondary") ? ScoreBlocks.Font.SECOND : ScoreBlocks.Font.FIRST));
        rules.add("score_bar_get", from -> bar(from, ScoreBlocks.GET_BAR, Gauge.PATTERN));
        rules.add("score_bar_color_set", from -> colourBars(from).number("VALUE", ScoreBlocks.COLOUR));
        GAUGES.forEach((ending, gauge) -> {
            rules.add(
                    "score_bar_set" + ending,
                    from -> bar(from, ScoreBlocks.SET_BAR, gauge).number("VALUE", ScoreBlocks.VALUE));
            rules.add(
                    "score_bar_change" + ending,
                    from -> bar(from, ScoreBlocks.CHANGE_BAR, gauge).number("DELTA", ScoreBlocks.AMOUNT));
        });
    }

    /** The bars had the score's colour, unless the game coloured them. */
    static Draft withBars(Source from, Draft block) {
        return barsFollow(from)
                ? block.then(colourBars(from)
                        .put(ScoreBlocks.COLOUR, from.to(ScoreBlocks.GET_COLOUR).block()))
                : block;
    }

    private static boolean barsFollow(Source from) {
        return from.game().uses("score_bar") && !from.game().uses("score_bar_color");
    }

    private static Draft colourBars(Source from) {
        return from.to(ScoreBlocks.SET_COLOUR).set(ScoreBlocks.ELEMENT, ScoreBlocks.Element.BARS);
    }

    private static Draft digit(Source from, BlockType type) {
        return from.to(type).integer("DIGIT", 1, ScoreBlocks.PLACE);
    }

    private static Draft bar(Source from, BlockType type, Gauge gauge) {
        return from.to(type)
                .choice("VAR", ScoreBlocks.BAR, "pfscore1", "pfscore2")
                .set(ScoreBlocks.GAUGE, gauge);
    }
}
