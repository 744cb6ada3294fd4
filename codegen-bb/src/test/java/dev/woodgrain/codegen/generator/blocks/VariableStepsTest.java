package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.item;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.not;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CommentBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@OnEachKernel
class VariableStepsTest {

    private final Sketch sketch;
    private final Variable answer;

    VariableStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        answer = sketch.number("answer");
    }

    @Test
    void aListIgnoresWhatIsPastItsEnd() {
        Variable list = sketch.list("list", 3);
        Variable past = sketch.number("past");
        Playthrough game = sketch.atStart(
                        block(VariableBlocks.FILL, list, 5),
                        set(past, block(VariableBlocks.LENGTH, list)),
                        setItem(list, past, 77),
                        block(VariableBlocks.CHANGE_ITEM, math(past, "−", 1), list, -2),
                        set(answer, math(item(list, past), "+", item(list, 2))))
                .play();

        assertThat(List.of(game.variable("answer"), game.variable("past"), game.item("list", 1)))
                .containsExactly(3, 3, 5);
    }

    @Test
    void flagsShareAByteAndNamesInAnyLanguageStayApart() {
        List<Variable> flags = Stream.of("data", "año 2", "ano 2", "得点", "жизни", "rem", "if", "a")
                .map(sketch::flag)
                .toList();
        sketch.atStart(set(flags.get(0), true));
        IntStream.range(1, 8).forEach(index -> sketch.atStart(set(flags.get(index), not(flags.get(index - 1)))));
        Playthrough game = sketch.play();

        assertThat(flags.stream().map(flag -> game.variable(flag.name()))).containsExactly(1, 0, 1, 0, 1, 0, 1, 0);
        assertThat(game.build().budget().orElseThrow().ramBytesUsed()).isEqualTo(1);
        assertThat(game.build().basic()).contains("; жизни, bit 4");
    }

    @Test
    void commentsInAnyLanguageAreExportedAsTheyWereWrittenAndStayComments() {
        String words = "Año número 2: größer ≠ 3 × ½, déjà vu! 得点 /* rem";
        Playthrough game = sketch.atStart(
                        block(CommentBlocks.COMMENT, words + "\nend\n" + "a" + "🙂".repeat(90) + "得".repeat(120)),
                        set(answer, 1))
                .play();

        assertThat(game.build().basic()).contains("; " + words + "\n  ; end\n  ; a" + "🙂".repeat(57) + "\n  ; 🙂");
        assertThat(game.variable("answer")).isEqualTo(1);
    }

    @Test
    void aNoteOnAValueIsExportedAboveItsStatement() {
        Block sum = math(answer, "+", 1);
        Project noted = BlockEdits.setNote(sketch.everyFrame(set(answer, sum)).project(), sum.id(), "one more");

        assertThat(Builder.build(noted).basic()).contains("; one more\n  _Answer = _Answer + 1");
    }

    @Test
    void aBigNumberThatIsTooMuchForASocketDoesNotWrap() {
        Variable big = sketch.bigNumber("big");
        Playthrough game = sketch.atStart(
                        set(big, 257),
                        block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, big, 1),
                        when(block(PlayfieldBlocks.IS_LIT, 1, 1), set(answer, 1)),
                        block(
                                MotionBlocks.FIRE,
                                Sprite.BALL,
                                20,
                                40,
                                2,
                                MotionBlocks.Compass.EIGHT,
                                MotionBlocks.Direction.UP,
                                big))
                .play();

        assertThat(game.variable("answer")).isZero();
        assertThat(game.play(1).xOf(Sprite.BALL) - game.play(1).xOf(Sprite.BALL))
                .isEqualTo(-7);
    }

    @Test
    void aBigNumberCarriesAndBorrows() {
        Variable big = sketch.bigNumber("big");
        Playthrough game = sketch.atStart(
                        set(answer, 200), set(big, 1000), change(big, answer), change(big, -1201), change(answer, 100))
                .play();

        assertThat(List.of(game.variable("big"), game.variable("answer"))).containsExactly(65_535, 44);
    }
}
