package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.codegen.Builder;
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
        Sketch sketch = new Sketch();
        Variable number = sketch.number("number");
        Variable flag = sketch.flag("flag");
        sketch.list("list", 4);
        sketch.animation("dot", 1, "...X....");
        sketch.playfield("floor", "X".repeat(32));
        sketch.define("nothing");

        for (Block offer : type.offers(sketch.project())) {
            Block statement = type.shape().isValue() ? set(type.shape() == Shape.TRUTH ? flag : number, offer) : offer;
            sketch.everyFrame(block(LoopBlocks.REPEAT, 1, statement));
        }

        assertThat(Builder.build(sketch.project()))
                .satisfies(build ->
                        assertThat(build.rom()).as("%s", build.diagnostics()).isPresent());
    }
}
