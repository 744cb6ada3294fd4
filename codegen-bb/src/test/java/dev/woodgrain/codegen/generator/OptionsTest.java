package dev.woodgrain.codegen.generator;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CodeBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Budget;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.emulator.Tv;
import java.awt.Color;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class OptionsTest {
    private final Sketch sketch = new Sketch();
    private final Variable number = sketch.number("number");

    @Test
    void anEmptyProjectIsHardlyLargerThanAnEmptyBasicProgram() {
        Budget blocks = Builder.build(Project.EMPTY).budget().orElseThrow();
        Budget basic = Builder.build(new SourceText("empty.bas", "main\n drawscreen\n goto main\n"), SourceFolder.EMPTY)
                .budget()
                .orElseThrow();

        assertThat(blocks.programBytes() - basic.programBytes()).isLessThanOrEqualTo(60);
        assertThat(blocks.ramBytesUsed()).isLessThanOrEqualTo(2);
        assertThat(blocks.ramBytesFree()).isGreaterThanOrEqualTo(24);
    }

    @ParameterizedTest
    @CsvSource({"STANDARD, PAL, 312", "STANDARD, PAL60, 262", "DPC_PLUS, PAL, 262"})
    void onPalAColourLooksTheSameAndReadsBackAsItWasSet(Kernel kernel, Television television, int lines) {
        Playthrough game = sketch.withOptions(draft -> {
                    draft.kernel = kernel;
                    draft.television = television;
                })
                .atStart(
                        set(number, "$44"),
                        block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, number),
                        set(number, math(block(PlayfieldBlocks.GET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND), "+", 1)))
                .play()
                .play(1);

        assertThat(game.frame().scanlines()).isEqualTo(lines);
        assertThat(game.frame().colourAt(4, 100)).isEqualTo(0x64);
        assertThat(game.variable("number")).isEqualTo(0x45);
    }

    @Test
    void eachHueBecomesOneOfTheTwoNearestThatPalHas() {
        for (int colour = 0x16; colour < 0x100; colour += 0x10) {
            Color wanted = new Color(Tv.NTSC.rgb(colour));
            Stream<Integer> nearest = IntStream.range(0, 16)
                    .mapToObj(hue -> hue << 4 | 6)
                    .sorted(Comparator.comparingDouble(shade -> distance(wanted, new Color(Tv.PAL.rgb(shade)))))
                    .limit(2);
            assertThat(nearest).contains(Television.PAL.colour(colour));
        }
    }

    @ParameterizedTest
    @CsvSource({"1, 2K", "80, 4K", "200, F8", "420, F6", "800, F4"})
    void theCartridgeGrowsWithTheGameAndCallsCrossItsBanks(int sums, String cartridge) {
        Playthrough game = withSums(sums).playIgnoringTime();

        assertThat(game.build().budget().orElseThrow().cartridge()).isEqualTo(cartridge);
        assertThat(game.variable("total")).isEqualTo(sums * 300 % 65_536);
    }

    @Test
    void aChosenCartridgeThatIsTooSmallSaysWhatFillsItAndOffersToGrow() {
        withSums(300).withOptions(draft -> draft.cartridge = Options.Cartridge.K4);

        assertThat(sketch.errors()).singleElement().satisfies(error -> {
            assertThat(error.cause()).contains("a cartridge of 4K", "“gameplay start”");
            assertThat(Builder.build(error.fix().orElseThrow().applyTo(sketch.project()))
                            .rom())
                    .isPresent();
        });
    }

    @Test
    void aGameThatOnlyOurCodeFitsBuildsAndSaysSo() {
        for (int line = 0; line < 225; line++) {
            sketch.everyFrame(when(is(number, "=", line), set(number, line + 1)));
        }
        sketch.atStart(
                IntStream.range(0, 230).mapToObj(unused -> set(number, 0)).toArray(Block[]::new));

        Playthrough game = sketch.withOptions(draft -> draft.cartridge = Options.Cartridge.K4)
                .playIgnoringTime();

        assertThat(game.variable("number")).isEqualTo(225);
        assertThat(game.build().basic()).contains("too large for batari Basic");
        assertThat(game.build().diagnostics()).singleElement().matches(warning -> !warning.isError());
    }

    @Test
    void aForbiddenSuperchipIsOfferedWhenMemoryRunsOut() {
        sketch.withOptions(draft -> draft.superchip = Options.Superchip.NEVER)
                .atStart(setItem(sketch.list("list", 60), 0, 1));

        Edit fix = sketch.errors().get(0).fix().orElseThrow();

        assertThat(Builder.build(fix.applyTo(sketch.project()))
                        .budget()
                        .orElseThrow()
                        .cartridge())
                .isEqualTo("F8SC");
    }

    /** Stock batari Basic's build, which no linker of ours looks over, has the loop at $EF9. */
    @Test
    void aLoopAcrossTheStartOfABanksLastPageSwitchesNoBank() {
        String lines =
                "jmp over\nds 3820\nover: ldx #3\nagain: inc \"number\"\n" + "nop\n".repeat(12) + "dex\nbne again";
        Playthrough game = sketch.atStart(block(CodeBlocks.ASSEMBLY, lines)).play();

        assertThat(game.variable("number")).isEqualTo(3);
        assertThat(game.build().basic()).containsOnlyOnce("would switch banks");
    }

    private Sketch withSums(int count) {
        Variable total = sketch.bigNumber("total");
        Subroutine addMore = sketch.define("add more", change(total, 43));
        for (int sum = 0; sum < count; sum++) {
            sketch.atStart(change(total, 257), call(addMore));
        }
        return sketch;
    }

    private static double distance(Color one, Color other) {
        return Math.hypot(
                one.getRed() - other.getRed(),
                Math.hypot(one.getGreen() - other.getGreen(), one.getBlue() - other.getBlue()));
    }
}
