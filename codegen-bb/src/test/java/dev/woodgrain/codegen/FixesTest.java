package dev.woodgrain.codegen;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.giveBack;
import static dev.woodgrain.codegen.play.Blocks.parameter;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.params.provider.Arguments.arguments;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class FixesTest {
    static Stream<Arguments> faults() {
        return Stream.of(
                fault("Disable the block", sketch -> Block.of("from.the.future")),
                fault("Make a variable", sketch -> set(Variable.of("gone", Variable.Kind.NUMBER), 1)),
                fault("Make “lives” a big number", sketch -> set(sketch.number("lives"), 300)),
                fault("Make the list 6 long", sketch -> setItem(sketch.list("items", 3), 5, 1)),
                fault("Delete the block", sketch -> block(LoopBlocks.LEAVE)),
                fault("Use a plain return", sketch -> giveBack(1)),
                fault("Delete the block", sketch -> set(sketch.number("answer"), parameter(takingOne(sketch), 1))),
                fault("Give it the right sockets", sketch -> call(takingOne(sketch), 1, 2)));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("faults")
    void theOfferedFixMakesTheGameBuildWithoutAWord(String name, Project broken) {
        Edit fix = Builder.build(broken).diagnostics().stream()
                .flatMap(diagnostic -> diagnostic.fix().stream())
                .findFirst()
                .orElseThrow();

        assertThat(fix.name()).isEqualTo(name);
        assertThat(Builder.build(fix.applyTo(broken)).diagnostics()).isEmpty();
    }

    private static Arguments fault(String fix, Function<Sketch, Block> faulty) {
        Sketch sketch = new Sketch();
        return arguments(fix, sketch.atStart(faulty.apply(sketch)).project());
    }

    private static Subroutine takingOne(Sketch sketch) {
        return sketch.define(SubroutineBlocks.DEFINE, "jump", 1, it -> List.of());
    }
}
