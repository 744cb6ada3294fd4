package dev.woodgrain.codegen.generator;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Props;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DpcPlusExportTest {
    @Test
    void dasmBuildsTheExportedAssemblyToTheSameBytes(@TempDir Path folder) throws IOException {
        Sketch sketch = Props.furnish(new Sketch(Rig.DPC_PLUS));
        Variable number = sketch.number("año 2");
        sketch.atStart(
                        PlayfieldBlocks.SHOW.create(sketch.project()),
                        PlayerBlocks.SET_ANIMATION.create(sketch.project()))
                .everyFrame(
                        set(number, math(number, "×", block(MathBlocks.RANDOM, 1, 9))),
                        block(ScoreBlocks.CHANGE, number));
        Build build = Builder.build(sketch.project());
        Files.writeString(folder.resolve("game.asm"), build.assembly().orElseThrow());

        Peer.run(folder, List.of(Peer.DASM.require().toString(), "game.asm", "-f3", "-ogame.bin"));

        assertThat(build.budget().orElseThrow().cartridge()).isEqualTo("DPC+");
        assertThat(folder.resolve("game.bin")).hasBinaryContent(build.rom().orElseThrow());
    }
}
