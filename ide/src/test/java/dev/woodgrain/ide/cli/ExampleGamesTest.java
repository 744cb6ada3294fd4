package dev.woodgrain.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.ide.examples.ExampleGame;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class ExampleGamesTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void eachIsCleanUnderCheck(ExampleGame game) throws IOException {
        Path file = folder.resolve("game.woodgrain");
        ProjectFiles.write(game.read(), file);

        Run run = Run.of("check", file, "--frames", 900, "--plays", 1);

        assertThat(run.errors()).isEmpty();
        assertThat(run.status()).isZero();
    }
}
