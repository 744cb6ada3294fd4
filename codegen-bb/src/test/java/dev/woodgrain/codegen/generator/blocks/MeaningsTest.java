package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.parameter;
import static dev.woodgrain.codegen.play.Blocks.result;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Signatures;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Props;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class MeaningsTest {
    static List<BlockType> types() {
        return Catalogue.types().stream()
                .filter(type -> type.shape() != Shape.HAT)
                .toList();
    }

    @ParameterizedTest
    @MethodSource("types")
    void everyBlockBuildsAsTheToolboxOffersIt(BlockType type) {
        Rig rig = type.worksOn(Kernel.STANDARD, type.create(Project.EMPTY)) ? Rig.STANDARD : Rig.DPC_PLUS;
        Sketch sketch = Props.furnish(new Sketch(rig));
        Variable number = sketch.number("number");
        Variable flag = sketch.flag("flag");
        Subroutine host = sketch.define(
                SubroutineBlocks.DEFINE_FUNCTION,
                "host",
                1,
                function -> Signatures.fitted(type.offers(sketch.project()), sketch.project()).stream()
                        .map(offer -> SubroutineBlocks.GET_PARAMETER.isTypeOf(offer) ? parameter(function, 1) : offer)
                        .map(offer -> type.shape().isValue()
                                ? set(type.shape() == Shape.TRUTH ? flag : number, offer)
                                : offer)
                        .map(statement -> LoopBlocks.GO_TO.isTypeOf(statement)
                                ? block(LoopBlocks.LABEL, "here", statement)
                                : statement)
                        .map(statement -> block(LoopBlocks.REPEAT, 1, statement))
                        .toList());
        sketch.everyFrame(set(number, result(host, 1)));

        assertThat(Builder.build(sketch.project()))
                .satisfies(build ->
                        assertThat(build.rom()).as("%s", build.diagnostics()).isPresent());
    }
}
