package dev.woodgrain.codegen.play;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;

/** Builds programs with the batari Basic installation that {@code $bB} names. */
public final class StockBasic {
    private StockBasic() {}

    public static byte[] build(String basic) {
        Path script = Peer.BB.require().resolve("2600basic.native.sh");
        try {
            Path folder = Files.createTempDirectory("stock");
            Files.writeString(folder.resolve("game.bas"), basic);
            // On some input it prints without end.
            String log = Peer.run(
                    folder, List.of("sh", "-c", "ulimit -f 40000; timeout 60 sh \"$0\" game.bas", script.toString()));
            assertThat(log)
                    .as("what stock batari Basic says of%n%s", basic)
                    .contains("Complete.")
                    .doesNotContain("error:");
            byte[] rom = Files.readAllBytes(folder.resolve("game.bas.bin"));
            try (Stream<Path> files = Files.list(folder)) {
                files.forEach(file -> file.toFile().delete());
            }
            Files.delete(folder);
            return rom;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
