package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CodeBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnEachKernel
class CodeStepsTest {

    private final Sketch sketch;
    private final Variable answer;

    CodeStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        answer = sketch.number("answer");
    }

    @Test
    void basicReachesVariablesByNameAndKeepsItsLabelsAndLetters() {
        Variable big = sketch.bigNumber("año 2");
        sketch.flag("done");
        String text = """
        a = 0
        again:
        "answer" = "answer" + 5 ; not a "name"
        a = a + 1
        if a < 3 then goto again
        "año 2.high" = "answer" * a
        "done" = 1""";
        Playthrough game = sketch.atStart(
                        set(big, 1),
                        block(CodeBlocks.BASIC, text),
                        block(CodeBlocks.BASIC, text.replace("\n", "\r\n\t")))
                .play();

        assertThat(List.of(game.variable("answer"), game.variable("año 2"), game.variable("done")))
                .containsExactly(30, 90 * 256 + 1, 1);
    }

    @Test
    void assemblyRunsWhereItStandsInsideALoopThatKeepsItsCount() {
        sketch.flag("other");
        sketch.flag("done");
        String text = """
        ldx #3
        .again inc "answer"
        stx temp6
        dex
        bne .again
        lda "done"
        ora #"done.mask"
        sta "done"
        """;
        Playthrough game = sketch.atStart(block(LoopBlocks.REPEAT, 4, block(CodeBlocks.ASSEMBLY, text)))
                .play();

        assertThat(List.of(game.variable("answer"), game.variable("done"))).containsExactly(12, 1);
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "true|\"lives\" = 3|no variable called “lives”",
                "false|rts|call nothing to return from",
                "true|bank 2|“bank” cannot",
                "true|if then|Line 1",
                "true|nothing = 3|nothing",
                "false|  lda nowhere|nowhere",
                "false|org $F000|“org” cannot"
            })
    void aMistakeIsAnErrorOnTheBlock(boolean basic, String text, String cause) {
        Block raw = block(basic ? CodeBlocks.BASIC : CodeBlocks.ASSEMBLY, text);

        assertThat(sketch.atStart(set(answer, 1), raw, set(answer, 2)).errors())
                .first()
                .satisfies(error -> {
                    assertThat(error.blockId()).contains(raw.id().value());
                    assertThat(error.cause()).contains(cause);
                });
    }
}
