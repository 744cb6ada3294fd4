package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.codegen.play.Vox;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class VoxMemoryStepsTest {
    private final Sketch sketch;
    private final Vox vox = new Vox();
    private final Variable first;
    private final Variable second;

    VoxMemoryStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        first = sketch.number("first");
        second = sketch.number("second");
    }

    @Test
    void savesInARowAllLandInTheScratchAreaAndCanBeLoadedAtOnce() {
        sketch.atStart(
                waitFrames(2),
                set(first, 0xA5),
                block(VoxBlocks.SAVE, first, 0),
                block(VoxBlocks.SAVE, 0, first),
                block(VoxBlocks.SAVE, 1, 255),
                block(VoxBlocks.LOAD, 255, first),
                block(VoxBlocks.LOAD, 0, second));
        Playthrough game = vox.play(sketch).play(12);

        assertThat(vox.stored()).isEqualTo(Map.of(0x3000, 0xA5, 0x30A5, 0, 0x30FF, 1));
        assertThat(List.of(game.variable("first"), game.variable("second"))).containsExactly(1, 0xA5);
    }

    @Test
    void aSlotHoldsWhatAnEarlierPlayLeftOr255() {
        Variable big = sketch.bigNumber("big");
        sketch.atStart(set(big, 1000), block(VoxBlocks.LOAD, 7, big), block(VoxBlocks.LOAD, 8, second));
        Playthrough game = vox.holding(0x3007, 0x5A).play(sketch).play(3);

        assertThat(List.of(game.variable("big"), game.variable("second"))).containsExactly(0x5A, 255);
        assertThat(vox.stored()).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void withNoMemoryALoadLeavesTheVariableAndNothingHangs(boolean joystickHeldLeft) {
        sketch.atStart(
                set(first, 9),
                waitFrames(2),
                block(VoxBlocks.SAVE, 1, 0),
                block(VoxBlocks.LOAD, 0, first),
                set(second, 1));
        Playthrough game = sketch.play().hold(Control.P1_LEFT, joystickHeldLeft).play(6);

        assertThat(List.of(game.variable("first"), game.variable("second"))).containsExactly(9, 1);
    }

    @Test
    void aRegisteredAddressMovesTheSlotsAndNoOtherGamesAreTouched() {
        sketch.asset(VoxSettings.USUAL.withMemory(0x20C0, 2));
        sketch.atStart(
                set(first, 128),
                block(VoxBlocks.SAVE, 1, 0),
                block(VoxBlocks.SAVE, 2, 127),
                block(VoxBlocks.SAVE, 3, first),
                block(VoxBlocks.LOAD, first, second));
        Playthrough game = vox.play(sketch).play(10);

        assertThat(vox.stored()).isEqualTo(Map.of(0x20C0, 1, 0x213F, 2));
        assertThat(game.variable("second")).isZero();
    }

    @Test
    void aKeypadInTheLeftPortSharesThePortsRegistersWithSpeechAndMemory() {
        sketch.atStart(block(VoxBlocks.SAY_PHONEMES))
                .everyFrame(
                        set(first, block(KeypadBlocks.KEY_NUMBER)),
                        when(is(first, ">", 0), block(VoxBlocks.SAVE, first, 0)));
        Playthrough.of(sketch.project(), Controller.KEYPAD, vox::attachTo).press(Control.P0_KEY_7, 10);

        assertThat(vox.phonemes()).isEqualTo("HE EH LE OWWW");
        assertThat(vox.stored()).isEqualTo(Map.of(0x3000, 7));
    }

    @Test
    void aTitlePageStaysUpWhileTheGameSpeaksAndSaves() {
        TitlePage page = sketch.asset(
                new TitlePage(Id.fresh(), "page", 0x84, List.of(TitlePage.Card.of(new TitlePage.Space(10)))));
        sketch.on(EventBlocks.Event.TITLE_START, block(TitleBlocks.DRAW, page), block(VoxBlocks.SAY_PHONEMES))
                .on(EventBlocks.Event.TITLE_UPDATE, block(TitleBlocks.DRAW, page), block(VoxBlocks.SAVE, 9, 0));
        Playthrough game = vox.play(sketch);

        for (int frame = 0; frame < 9; frame++) {
            assertThat(game.play(1).colourAt(80, 100))
                    .as("the colour in frame %d", frame)
                    .isEqualTo(0x84);
        }
        assertThat(vox.phonemes()).isEqualTo("HE EH LE OWWW");
        assertThat(vox.stored()).isEqualTo(Map.of(0x3000, 9));
    }

    /** A play-through fails on any frame that is not 262 lines. */
    @Test
    void savingInTheMiddleOfBusyFramesAndOfSpeechKeepsThePictureSteady() {
        Block busy = block(LoopBlocks.REPEAT, 70, change(second, 1));
        sketch.atStart(block(VoxBlocks.SAY_PHONEMES, "R0 R1 R2 R3 R4 R5 R6 R7 R8 R9"))
                .everyFrame(busy, change(first, 1), block(VoxBlocks.SAVE, first, 0), waitFrames(1));
        vox.play(sketch).play(21);

        assertThat(vox.stored()).isEqualTo(Map.of(0x3000, 6));
        assertThat(vox.phonemes()).isEqualTo("R0 R1 R2 R3 R4 R5 R6 R7 R8 R9");
    }
}
