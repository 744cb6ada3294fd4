package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import java.util.List;
import java.util.Optional;

/** The minikernel that draws the score and messages below the playfield, in place of the kernel's own score. */
final class Strip implements Feature {
    /** A return address, and two bytes that the drawing uses as scratch. */
    private static final int STACK_BYTES = 4;

    private final Features features;

    private Strip(Features features) {
        this.features = features;
        features.need(Program.Need.OWN_SCORE);
        features.playfield();
    }

    static Strip in(Features features) {
        return features.link(Strip.class, "", () -> new Strip(features));
    }

    @Override
    public Stage stage() {
        return Stage.REGISTERS;
    }

    /** The DPC+ kernel takes its background from a table in any case. */
    @Override
    public List<Step> afterPicture() {
        boolean hasBackground = caption().isPresent()
                || score().flatMap(ScoreKernel::background).isPresent();
        return hasBackground && !features.isDpcPlus()
                ? Steps.section(
                        "The strip below the playfield has overwritten the colours",
                        features.playfield().restore())
                : List.of();
    }

    @Override
    public List<Step> minikernel() {
        Optional<ScoreKernel> score = score();
        int left = score.map(ScoreKernel::left).orElse(SixCopies.CENTRED);
        boolean takesTurns = caption().isPresent()
                && score.filter(kernel -> kernel.style().givesWayToText()).isPresent();
        Assembly strip = Assembly.of("screens/strip")
                .withSwitch("IsDpcPlus", features.isDpcPlus())
                .withSwitch("HasMessage", caption().isPresent())
                .withSwitch("TakesTurns", takesTurns)
                .withParts("SixCopies", score.map(ScoreKernel::lineUp).orElseGet(() -> SixCopies.lineUp(left)))
                .withParts("Score", score.map(ScoreKernel::digits).stream().toList())
                .withParts(
                        "Words",
                        caption().map(words -> words.inStrip(left)).stream().toList())
                .usingStack(STACK_BYTES);
        caption().ifPresent(words -> strip.withOperand("Message", words.message()));
        return List.of(
                SixCopies.withSpareBytes(strip, features.isDpcPlus(), true).step());
    }

    private Optional<Caption> caption() {
        return features.ifLinked(Caption.class);
    }

    private Optional<ScoreKernel> score() {
        return features.ifLinked(Scoreboard.class).filter(Scoreboard::isShown).map(Scoreboard::inStrip);
    }
}
