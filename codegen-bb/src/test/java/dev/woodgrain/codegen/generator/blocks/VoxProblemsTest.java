package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.codegen.generator.Generator;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class VoxProblemsTest {
    private final Sketch sketch = new Sketch();

    @Test
    void aMistypedPhonemeIsMarkedOnItsBlockAndCanBeMended() {
        Block mistyped = block(VoxBlocks.SAY_PHONEMES, "HE EH LE OWW");
        Problem problem = onlyProblem(mistyped);

        assertThat(problem.block()).isEqualTo(mistyped.id());
        assertThat(problem.remedy()).contains("OWWW");
        Project mended = problem.fix().orElseThrow().change().apply(sketch.project());
        assertThat(Generator.generate(mended).problems()).isEmpty();
    }

    @Test
    void aMistypedCorrectionIsMarkedOnTheBlockThatSaysIt() {
        sketch.asset(VoxSettings.USUAL.withCorrection("go", "GO OWW"));
        Problem problem = onlyProblem(block(VoxBlocks.SAY_TEXT, sketch.asset(Message.of("start", "GO!"))));

        assertThat(problem.stopsBuild()).isTrue();
        assertThat(problem.cause()).contains("“start”", "“OWW”");
    }

    @Test
    void soIsOneOfTheWordsForNumbers() {
        sketch.asset(VoxSettings.USUAL.withCorrection("ninety", "NN"));
        assertThat(onlyProblem(block(VoxBlocks.SAY_NUMBER, sketch.number("lives")))
                        .cause())
                .contains("“NN”");
    }

    @Test
    void aNumberThatNoMessageHasIsPointedOut() {
        assertThat(onlyProblem(block(VoxBlocks.SAY_TEXT_BY_NUMBER, 1)).cause()).contains("nothing to say");
    }

    @Test
    void choosingAnotherSettingOfTheVoiceBringsANumberThatSuitsIt() {
        Block pitch = block(VoxBlocks.SET_VOICE, VoxBlocks.Setting.PITCH, 200);
        Project bent =
                BlockEdits.setField(sketch.atStart(pitch).project(), pitch.id(), VoxBlocks.SETTING.key(), "bend");

        assertThat(Generator.generate(bent).problems()).isEmpty();
    }

    @Test
    void theRightJoystickIsPointedOut() {
        Block pushed = block(InputBlocks.PUSHED, InputBlocks.Joystick.JOYSTICK_1);
        assertThat(onlyProblem(when(pushed, block(VoxBlocks.STOP))).block()).isEqualTo(pushed.id());
    }

    @Test
    void soIsTheRightKeypad() {
        Block pressed = block(KeypadBlocks.ANY_KEY, KeypadBlocks.Keypad.KEYPAD_1);
        assertThat(onlyProblem(when(pressed, block(VoxBlocks.STOP))).block()).isEqualTo(pressed.id());
    }

    @Test
    void aSlotBeyondTheGamesPagesIsRefused() {
        sketch.asset(VoxSettings.USUAL.withMemory(0x2000, 1));
        assertThat(onlyProblem(block(VoxBlocks.SAVE, 0, 64)).remedy()).contains("0 to 63");
    }

    @Test
    void savingABigNumberIsPointedOut() {
        assertThat(onlyProblem(block(VoxBlocks.SAVE, sketch.bigNumber("best"))).cause())
                .contains("256");
    }

    @Test
    void savingItsTwoHalvesIsNot() {
        Variable best = sketch.bigNumber("best");
        sketch.atStart(
                block(VoxBlocks.SAVE, block(MathBlocks.ARITHMETIC, best, MathBlocks.Operator.DIVIDE, 256), 0),
                block(VoxBlocks.SAVE, block(MathBlocks.ARITHMETIC, best, MathBlocks.Operator.REMAINDER, 256), 1));

        assertThat(Generator.generate(sketch.project()).problems()).isEmpty();
    }

    @Test
    void aGameMayHave254Phrases() {
        sketch.atStart(IntStream.range(0, 254)
                .mapToObj(code -> block(VoxBlocks.SAY_PHONEMES, "#" + code))
                .toArray(Block[]::new));
        assertThat(Generator.generate(sketch.project()).problems()).isEmpty();

        Block oneMore = block(VoxBlocks.SAY_PHONEMES, "IY IY");
        Problem problem = onlyProblem(oneMore);
        assertThat(problem.block()).isEqualTo(oneMore.id());
        assertThat(problem.cause()).contains("more than 254");
    }

    private Problem onlyProblem(Block block) {
        List<Problem> problems =
                Generator.generate(sketch.atStart(block).project()).problems();
        assertThat(problems).hasSize(1);
        return problems.get(0);
    }
}
