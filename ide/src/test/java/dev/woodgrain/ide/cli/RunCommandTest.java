package dev.woodgrain.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class RunCommandTest {
    @TempDir
    Path folder;

    private Path rom;
    private Path out;

    @BeforeEach
    void exportARom() throws IOException {
        rom = Files.write(folder.resolve("game.bin"), TestGames.romOf(TestGames.PADDLE));
        out = folder.resolve("new/out");
    }

    @Test
    void itWritesWhatStellaDoesUnderTheSameInput() throws IOException {
        assertSameAsStella("12,1,8", "paddles", "5 paddle0 150\n9 paddle0 400 fire\n");

        assertThat(out.resolve("frame-8.tia")).content().isNotEqualTo(Files.readString(out.resolve("frame-12.tia")));
    }

    @ParameterizedTest
    @CsvSource({
        "joystick, 10 p0 fire;14 p0 left;30 p0 none;120 p0 right;150 p0 none",
        "paddles, 10 paddle0 300 fire;14 paddle0 450;120 paddle0 100"
    })
    void catchTheCoinPlaysAsItDoesInStella(String controller, String script) throws IOException {
        Run.of("build", Peer.ROOT.resolve("examples/games/catch-the-coin.woodgrain"), "--bin", rom);

        assertSameAsStella("1,5,20,100,101,200,300", controller, script.replace(';', '\n'));

        assertThat(out.resolve("frame-100.tia")).content().isNotEqualTo(Files.readString(out.resolve("frame-200.tia")));
    }

    @ParameterizedTest
    @CsvSource({"dpc-sprites, '5,20,21'", "dpc-playfield, '3,8,16'"})
    void aDpcPlusGamePlaysInStellaWithoutADriver(String name, String frames) throws IOException {
        Run.of("build", Peer.ROOT.resolve("codegen-bb/conformance/" + name + "/" + name + ".bas"), "--bin", rom);

        assertSameAsStella(frames, "joystick", "");
    }

    @Test
    void aProjectPlaysAsItsRomDoes() throws IOException {
        Path project = folder.resolve("robot.woodgrain");
        ProjectFiles.write(TestGames.robotAt(70), project);
        Run.of("build", project);

        Run.of("run", project, "--frames", "5", "--out", out);
        Run.of("run", folder.resolve("robot.bin"), "--frames", "5", "--out", folder);

        assertThat(out.resolve("frame-5.tia")).hasSameBinaryContentAs(folder.resolve("frame-5.tia"));
        assertThat(out.resolve("frame-5.ram")).content().endsWith("scanlines: 262\n");
        assertThat(ImageIO.read(out.resolve("frame-5.png").toFile()).getWidth()).isEqualTo(320);
    }

    @Test
    void theTelevisionAndTheCartridgeCanBeNamed() {
        Run.of("run", rom, "--frames", "2", "--tv", "pal", "--cartridge", "4k", "--out", out);

        assertThat(out.resolve("frame-2.tia")).content().hasLineCount(274);
    }

    @Test
    void aBadScriptIsRefusedAtItsLine() throws IOException {
        Path script = Files.writeString(folder.resolve("input.txt"), "1 p0 fire\r\n2 p0 jump\r\n");

        assertRefused(Run.of("run", rom, "--frames", "3", "--input", script, "--out", out), script + ":2:");
    }

    @Test
    void aMissingEmptyOrCutOffRomGivesOneLineAndNoOutput() throws IOException {
        Path empty = Files.write(folder.resolve("empty.bin"), new byte[0]);
        Path cut = Files.write(folder.resolve("cut.bin"), new byte[3000]);

        for (Path bad : List.of(folder.resolve("missing.bin"), empty, cut)) {
            assertRefused(Run.of("run", bad, "--frames", "1", "--out", out), bad + ": ");
        }
    }

    @Test
    void aGameThatHangsHalfWayLeavesNoOutput() throws IOException {
        Path basic = Files.writeString(folder.resolve("hangs.bas"), " drawscreen\n drawscreen\nspin\n goto spin\n");

        assertRefused(Run.of("run", basic, "--frames", "1,9", "--tv", "ntsc", "--out", out), basic + ": ");
    }

    @Test
    void wrongUsageHasStatusTwo() {
        for (String wrong : List.of("--frames=0", "--frames=one", "--tv=secam", "--cartridge=E7", "--controller=x")) {
            assertThat(Run.of("run", rom, "--frames=1", wrong, "--out", out).status())
                    .as(wrong)
                    .isEqualTo(2);
        }
        assertThat(Run.of("run", rom, "--out", out).status()).isEqualTo(2);
        assertThat(out).doesNotExist();
    }

    private void assertSameAsStella(String frames, String controller, String input) throws IOException {
        Peer.STELLA.require();
        Path script = Files.writeString(folder.resolve("input.txt"), input);
        Path stella = folder.resolve("stella");
        List<String> arguments =
                List.of(rom.toString(), "--frames", frames, "--input", script.toString(), "--controller", controller);

        Peer.run(folder, command(Peer.ROOT.resolve("tools/stella-probe").toString(), arguments, stella));
        Run run = Run.of(command("run", arguments, out).toArray());

        assertThat(run).isEqualTo(new Run(0, "", ""));
        assertThat(out.toFile().list())
                .containsExactlyInAnyOrder(stella.toFile().list());
        for (String name : out.toFile().list((parent, file) -> !file.endsWith(".png"))) {
            assertThat(out.resolve(name)).hasSameBinaryContentAs(stella.resolve(name));
        }
    }

    private void assertRefused(Run run, String place) {
        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors()).hasLineCount(1).startsWith(place);
        assertThat(out).doesNotExist();
    }

    private static List<String> command(String name, List<String> arguments, Path output) {
        List<String> all = new ArrayList<>(List.of(name, "--out", output.toString()));
        all.addAll(arguments);
        return all;
    }
}
