package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.RowColourBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.check.Checks;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CartridgeRamStepsTest {
    private final Sketch sketch = new Sketch(Rig.DPC_PLUS);
    private final Variable small = sketch.number("small");
    private final Variable big = sketch.bigNumber("big");

    @Test
    void theStackGivesBackWhatWasPushedEvenAfterAPicture() {
        Playthrough game = sketch.atStart(
                        set(small, 7),
                        set(big, 1234),
                        block(MathBlocks.PUSH, small),
                        block(MathBlocks.PUSH, big),
                        set(small, 0),
                        set(big, 0),
                        waitFrames(2),
                        block(MathBlocks.PULL, big),
                        block(MathBlocks.PULL, small))
                .play()
                .play(2);

        assertThat(List.of(game.variable("small"), game.variable("big"))).containsExactly(7, 1234);
    }

    @Test
    void thePositionReachesAllOfTheStack() {
        Variable position = sketch.number("position");
        Playthrough game = sketch.atStart(
                        block(MathBlocks.STACK_POSITION, 256),
                        block(LoopBlocks.COUNT, small, 0, 255, block(MathBlocks.PUSH, small)),
                        set(position, 200),
                        block(MathBlocks.STACK_POSITION, position),
                        block(MathBlocks.PULL, small),
                        block(MathBlocks.STACK_POSITION, 0),
                        block(MathBlocks.PULL, big))
                .playIgnoringTime();

        assertThat(List.of(game.variable("small"), game.variable("big"))).containsExactly(55, 0xFFFE);
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void allSixAreasStartAtZeroAndOutlastAClearedPlayfield(boolean besideStack) {
        if (besideStack) {
            sketch.atStart(block(MathBlocks.PUSH, big));
        }
        for (int area = 1; area <= 6; area++) {
            sketch.atStart(
                    block(
                            LoopBlocks.COUNT,
                            small,
                            0,
                            130,
                            block(VariableBlocks.CHANGE_DISPLAY_BYTE, area, small, area)),
                    block(VariableBlocks.SET_DISPLAY_BYTE, area, 127, 100));
        }
        sketch.atStart(block(PlayfieldBlocks.CLEAR), waitFrames(2));
        for (int area = 1; area <= 6; area++) {
            sketch.atStart(block(
                    LoopBlocks.COUNT, small, 0, 130, change(big, block(VariableBlocks.DISPLAY_BYTE, area, small))));
        }

        assertThat(sketch.playIgnoringTime().play(3).variable("big")).isEqualTo(127 * 21 + 600);
    }

    @Test
    void onTheStandardKernelTheFixIsToSwitch() {
        Project standard = sketch.withOptions(draft -> draft.kernel = Kernel.STANDARD)
                .atStart(block(MathBlocks.PUSH, small))
                .project();

        Edit fix = sketch.errors().get(0).fix().orElseThrow();

        assertThat(fix.name()).isEqualTo("Switch to DPC+");
        assertThat(Checks.of(fix.applyTo(standard))).isEmpty();
    }

    @Test
    void withTheStackAndScrollingColoursTheFifthAreaIsRefusedOnItsBlock() {
        List<Block> areas = IntStream.rangeClosed(1, 5)
                .mapToObj(area -> block(VariableBlocks.SET_DISPLAY_BYTE, area, 0, 1))
                .toList();
        Playfield striped = sketch.asset(
                Playfield.bordered("stripes", Rig.DPC_PLUS.options()).withColours(List.of(0x44, 0x86)));
        sketch.atStart(block(MathBlocks.PUSH, small), block(PlayfieldBlocks.SHOW, striped))
                .atStart(areas.toArray(Block[]::new))
                .everyFrame(block(RowColourBlocks.SCROLL));

        assertThat(sketch.errors()).singleElement().satisfies(error -> {
            assertThat(error.cause()).contains("display RAM for only four areas");
            assertThat(error.blockId()).contains(areas.get(4).id().value());
        });
    }
}
