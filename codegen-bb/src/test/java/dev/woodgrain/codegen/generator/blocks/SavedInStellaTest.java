package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.math;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.AtariVoxListener;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.vox.Eeprom;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Stella has a memory chip of its own making, so this checks the driver against something that is not ours. */
class SavedInStellaTest {
    @TempDir
    Path home;

    @ParameterizedTest
    @CsvSource({"STANDARD, AUTO, savekey", "DPC_PLUS, ATARIVOX, atarivox"})
    void aHighScoreGoesToStellaAndComesBack(Rig rig, String controller, String file) throws Exception {
        Peer.STELLA.require();
        Sketch sketch = new Sketch(rig);
        Variable best = sketch.number("best");
        sketch.atStart(
                block(VoxBlocks.SAY_PHONEMES),
                block(VoxBlocks.LOAD, 9, best),
                block(VoxBlocks.SAVE, math(best, "+", 100), 9));
        Files.write(home.resolve("game.bin"), sketch.play().build().rom().orElseThrow());
        Path saved = Files.createDirectory(home.resolve("nvram")).resolve(file + "_eeprom.dat");
        byte[] ours = Eeprom.blank();
        ours[0x3009] = 7;
        Files.write(saved, ours);

        playInStella(controller);
        byte[] memory = Files.readAllBytes(saved);
        Playthrough game = Playthrough.of(
                sketch.project(),
                Controller.JOYSTICK,
                console -> console.attachAtariVox(memory, new AtariVoxListener() {}));

        assertThat(game.variable("best"))
                .as("our 7, and the 100 that it gained in Stella")
                .isEqualTo(107);
    }

    private void playInStella(String controller) throws IOException {
        Files.writeString(home.resolve("autoexec.script"), "frame #20\nexitrom\n");
        List<String> command = new ArrayList<>(List.of(
                "env", "HOME=" + home, "XDG_CONFIG_HOME=" + home, "SDL_VIDEODRIVER=dummy", "SDL_AUDIODRIVER=dummy"));
        command.addAll(List.of("stella", "-basedir", home.toString(), "-video", "software", "-maxres", "1920x1200"));
        // Left to find the television standard by itself, Stella would play the game twice.
        command.addAll(List.of("-format", "NTSC", "-rc", controller, "-debug", "game.bin"));
        Peer.run(home, command);
    }
}
