package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks.Gauge;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;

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
        rules.add("score_fade_to", ScoreRules::fade);
        rules.add("score_flash", ScoreRules::flash);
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
        rules.add("score_bar_units", from -> bar(from, ScoreBlocks.GET_BAR, Gauge.HEALTH));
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

    private static Draft fade(Source from) {
        keepBarsInStep(from);
        return from.to(ScoreBlocks.FADE).number("VALUE", ScoreBlocks.COLOUR).number("FRAMES", 1, ScoreBlocks.FRAMES);
    }

    /** For a colour that changes by itself. */
    private static void keepBarsInStep(Source from) {
        if (barsFollow(from)) {
            from.additions()
                    .inEachFrame(
                            "The bars have the score’s colour",
                            colourBars(from)
                                    .put(
                                            ScoreBlocks.COLOUR,
                                            from.to(ScoreBlocks.GET_COLOUR).block())
                                    .blocks());
        }
    }

    private static Draft flash(Source from) {
        int target = from.indexOf("TARGET", "digits", "bars", "both");
        boolean ofBars = target == 1 || (target == 2 && from.census().uses("score_bar_color"));
        List<Block> blocks = new ArrayList<>(target == 1 ? List.of() : flash(from, ScoreBlocks.Element.SCORE));
        blocks.addAll(ofBars ? flash(from, ScoreBlocks.Element.BARS) : List.of());
        return from.is(blocks);
    }

    /** Half of its phases have the flash's colour, and the last brings the usual one back. */
    private static List<Block> flash(Source from, ScoreBlocks.Element element) {
        Function<String, Variable> variable = what -> from.additions().number(element.label() + " flash " + what);
        Variable phases = variable.apply("phases");
        Variable pace = variable.apply("pace");
        Variable timer = variable.apply("timer");
        Variable colour = variable.apply("colour");
        Variable usual = variable.apply("colour before");
        Function<Variable, List<Block>> paint = with -> {
            Draft set = from.to(ScoreBlocks.SET_COLOUR)
                    .set(ScoreBlocks.ELEMENT, element)
                    .put(ScoreBlocks.COLOUR, Sums.get(with));
            return (element == ScoreBlocks.Element.SCORE ? withBars(from, set) : set).blocks();
        };
        Block isOn = Sums.asTruth(Sums.remainder(Sums.get(phases), 2));
        Block next = Statements.either(
                Sums.compare(Sums.get(timer), LogicBlocks.Comparison.GREATER, 1),
                List.of(Statements.change(timer, -1)),
                List.of(
                        Statements.set(timer, Sums.get(pace)),
                        Statements.change(phases, -1),
                        Statements.either(isOn, paint.apply(colour), paint.apply(usual))));
        from.additions()
                .inEachFrame(
                        "Flash the " + element.label(), List.of(Statements.when(Sums.asTruth(Sums.get(phases)), next)));
        return List.of(
                Statements.when(
                        Sums.not(Sums.asTruth(Sums.get(phases))),
                        Statements.set(
                                usual,
                                from.to(ScoreBlocks.GET_COLOUR)
                                        .set(ScoreBlocks.ELEMENT, element)
                                        .block())),
                Statements.set(colour, from.number("VALUE", 0)),
                Statements.set(pace, from.number("FRAMES", 1)),
                Statements.set(timer, 0),
                Statements.set(phases, Sums.times(Sums.atMost(from.number("TIMES", 1), Byte.MAX_VALUE), 2)));
    }

    private static boolean barsFollow(Source from) {
        return from.census().uses("score_bar") && !from.census().uses("score_bar_color");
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
