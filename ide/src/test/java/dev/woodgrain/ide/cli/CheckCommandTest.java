package dev.woodgrain.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CheckCommandTest {
    @TempDir
    Path folder;

    @Test
    void aGoodGameIsClean() {
        Run run = Run.of(
                "check",
                Peer.ROOT.resolve("examples/games/catch-the-coin.woodgrain"),
                "--frames",
                600,
                "--plays",
                1,
                "--out",
                folder);

        assertThat(run.status()).isZero();
        assertThat(run.errors()).isEmpty();
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void anOverrunComesWithItsLineAndAScriptThatRepeatsIt() throws IOException {
        Path game = Files.writeString(folder.resolve("my game.bas"), """
                main
                 drawscreen
                 if joy0up && joy0fire then a = a + 1
                 if a <> 40 then goto main
                 for i = 0 to 255 : b = b + i : next
                 a = 41
                 goto main
                """);

        Run run = Run.of("check", game, "--plays", 1, "--frames", 1200);

        assertThat(run.status()).isEqualTo(1);
        Matcher told = Pattern.compile("(?s)A frame took (\\d+) scanlines.*--frames (\\d+)")
                .matcher(run.errors());
        assertThat(run.errors()).startsWith(game + ":5:1: ");
        assertThat(told.find()).isTrue();
        Run.of(
                "run",
                game,
                "--input",
                folder.resolve("my game.check-1.txt"),
                "--frames",
                told.group(2),
                "--out",
                folder);
        assertThat(folder.resolve("frame-" + told.group(2) + ".ram")).content().contains(told.group(1));
    }

    @Test
    void aHangIsFoundAndItsScriptStopsTheGameToo() throws IOException {
        Path game = Files.writeString(
                folder.resolve("game.bas"),
                "main\n drawscreen\n if !joy0left then goto main\nstuck\n a = a + 1\n goto stuck\n");

        Run run = Run.of("check", game, "--out", folder.resolve("scripts"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors()).startsWith(game + ":6:1: This goes round and round");
        assertThat(Run.of(
                                "run",
                                game,
                                "--input",
                                folder.resolve("scripts/game.check-1.txt"),
                                "--frames",
                                3600,
                                "--out",
                                folder)
                        .errors())
                .contains("stops making VSYNC");
    }

    @Test
    void aGameThatDoesNotBuildAndWrongUsageAreTold() throws IOException {
        Path game = Files.writeString(folder.resolve("game.bas"), " goto nowhere\n");

        assertThat(Run.of("check", game).status()).isEqualTo(1);
        assertThat(Run.of("check", game, "--frames", 0).status()).isEqualTo(2);
    }
}
