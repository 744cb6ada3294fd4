package dev.woodgrain.codegen.generator.screens;

import static dev.woodgrain.codegen.generator.program.Steps.section;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Shows, in place of the score, how much longer each frame's work could have taken. The game keeps its score. */
public final class SpareTime implements Feature {
    private static final int MOST_TICKS = 63;
    private static final int CYCLES_IN_A_TICK = 64;
    private static final int CYCLES_IN_A_LINE = 76;
    private static final int TWO_DIGITS = 100;

    private final List<Cell> kept = Stream.of("high", "middle", "low")
            .map(part -> Cell.number("kept score " + part))
            .toList();
    private final int cyclesInUnit;

    private SpareTime(Features features, int cyclesInUnit) {
        this.cyclesInUnit = cyclesInUnit;
        Scoreboard.in(features);
    }

    /** Links it if the game's options ask for it. */
    public static void offerTo(Features features) {
        Options.Score shown = features.project().options().score();
        if (shown == Options.Score.SPARE_CYCLES || shown == Options.Score.SPARE_LINES) {
            features.link(
                    SpareTime.class,
                    "",
                    () -> new SpareTime(features, shown == Options.Score.SPARE_LINES ? CYCLES_IN_A_LINE : 1));
        }
    }

    @Override
    public Stage stage() {
        return Stage.MEASURING;
    }

    @Override
    public List<Step> beforePicture() {
        Assembly lines = Assembly.of("screens/show-spare-time")
                .with("MostTicks", MOST_TICKS)
                .with("Hundreds", digits("spare hundreds", TWO_DIGITS))
                .with("Units", digits("spare units", 1));
        kept.forEach(cell -> lines.writing("Kept" + kept.indexOf(cell), cell));
        return section("Show the spare time", List.of(lines.step()));
    }

    @Override
    public List<Step> afterPicture() {
        Assembly lines = Assembly.of("screens/put-score-back");
        kept.forEach(cell -> lines.reading("Kept" + kept.indexOf(cell), cell));
        return List.of(lines.step());
    }

    /** For each count of ticks, two of the number's decimal digits as the score keeps them. */
    private Value.Table digits(String name, int worth) {
        return new Value.Table(
                name,
                IntStream.rangeClosed(0, MOST_TICKS)
                        .map(ticks -> ticks * CYCLES_IN_A_TICK / cyclesInUnit / worth % TWO_DIGITS)
                        .mapToObj(number -> Integer.parseInt(Integer.toString(number), 16))
                        .toList());
    }
}
