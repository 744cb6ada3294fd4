package dev.woodgrain.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.ide.files.Vcsgm;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ImportCommandTest {
    @TempDir
    Path folder;

    @Test
    void itWritesAProjectThatBuildsListsWhatIsLeftOutAndLeavesTheSource() throws IOException {
        Path source = Vcsgm.write(folder, "score_change DELTA:1 ; background_tile_set", "");
        String before = Files.readString(source);
        Path out = folder.resolve("my game.woodgrain");

        Run run = Run.of("import", source, "--out", out);

        assertThat(run.status()).isZero();
        assertThat(run.errors()).contains(out + ": block b", "warning: Not imported: background_tile_set");
        assertThat(source).hasContent(before);
        assertThat(Run.of("build", out).status()).isZero();
    }

    @Test
    void aFaultNamesItsPlaceAndWritesNothing() throws IOException {
        Path source = Files.writeString(folder.resolve("bad.vcsgm"), "type: x\nsongs: a: b\n");
        Path out = Files.writeString(folder.resolve("kept.woodgrain"), "as it was");

        Run run = Run.of("import", source, "--out", out);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors()).startsWith(source + ":2:9: ").hasLineCount(1);
        assertThat(out).hasContent("as it was");
    }

    @Test
    void theOutputMustBeNamedAndCannotBeTheSource() throws IOException {
        Path source = Vcsgm.write(folder, "", "");

        assertThat(Run.of("import", source).status()).isEqualTo(2);
        assertThat(Run.of("import", source, "--out", source).status()).isEqualTo(2);
        assertThat(Run.of("build", source).errors()).contains("woodgrain import");
    }
}
