package dev.woodgrain.codegen.generator;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.item;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

@OnEachKernel
class MemoryTest {
    private final Rig rig;
    private final Sketch sketch;

    MemoryTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
    }

    @Test
    void whatTheConsoleHasNoRoomForGoesIntoTheCartridgeAndStartsAtZero() {
        Variable list = sketch.list("list", rig.isDpcPlus() ? 128 : 50);
        Variable total = sketch.bigNumber("total");
        List<Variable> numbers = IntStream.range(0, 90)
                .mapToObj(index -> sketch.number("number " + index))
                .toList();
        for (int index = 0; index < numbers.size(); index++) {
            sketch.atStart(change(numbers.get(index), index + 1), waitFrames(1));
        }
        sketch.atStart(
                setItem(list, numbers.get(48), math(numbers.get(6), "×", numbers.get(8))),
                set(total, math(item(list, 49), "×", math(numbers.get(79), "+", item(list, numbers.get(2))))));

        if (rig.isDpcPlus()) {
            numbers.forEach(number -> sketch.atStart(
                    block(VariableBlocks.SET_DISPLAY_BYTE, 1, 5, number),
                    set(number, block(VariableBlocks.DISPLAY_BYTE, 1, 5)),
                    waitFrames(1)));
        }

        Playthrough game = sketch.play().play(2 * numbers.size());

        assertThat(numbers.stream().map(number -> game.variable(number.name())))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 90).boxed().toList());
        assertThat(game.item("list", 49)).isEqualTo(63);
        assertThat(game.variable("total")).isEqualTo(63 * 80);
    }

    @Test
    void tooLittleMemoryIsAMessageThatNamesWhatTakesIt() {
        IntStream.range(0, 8)
                .forEach(index -> sketch.atStart(setItem(sketch.list("list " + index, 128 - index), 0, 1)));

        assertThat(Builder.build(sketch.project()).diagnostics())
                .singleElement()
                .satisfies(error -> assertThat(error.cause()).contains("needs 996 bytes", "the list “list 0” (128)"));
    }
}
