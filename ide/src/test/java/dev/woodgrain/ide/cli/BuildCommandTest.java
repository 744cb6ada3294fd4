package dev.woodgrain.ide.cli;

import static java.nio.charset.StandardCharsets.UTF_16;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.SerializationFeature;
import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.TestGames;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BuildCommandTest {
    @TempDir
    Path folder;

    private Path project;

    @BeforeEach
    void saveAProject() throws IOException {
        project = folder.resolve("my game.woodgrain");
        ProjectFiles.write(TestGames.robotAt(70), project);
    }

    @Test
    void withNoOutputNamedItWritesTheRomAndTheBasicBesideTheProject() throws IOException {
        Run run = Run.of("build", project);

        assertThat(run).isEqualTo(new Run(0, "", ""));
        assertThat(folder.resolve("my game.bin"))
                .hasBinaryContent(TestGames.romOf(Files.readString(folder.resolve("my game.bas"))));
    }

    @Test
    void itWritesOnlyTheOutputsThatAreNamed() {
        Run.of("build", project, "--asm", folder.resolve("out.asm"));

        assertThat(folder.toFile().list()).containsExactlyInAnyOrder("my game.woodgrain", "out.asm");
    }

    @Test
    void aProjectSavedAgainByAnotherEditorBuildsTheSameRom() throws IOException {
        Path other = folder.resolve("OTHER.WOODGRAIN");
        Files.writeString(other, Files.readString(project).replace("\n", "\r\n"), UTF_16);

        Run.of("build", project);
        Run.of("build", other);

        assertThat(folder.resolve("OTHER.bin")).hasSameBinaryContentAs(folder.resolve("my game.bin"));
    }

    @Test
    void aProjectWithItsKeysSortedAndNoIndentationBuildsTheSameRom() throws IOException {
        ObjectMapper sorter = new ObjectMapper().enable(SerializationFeature.ORDER_MAP_ENTRIES_BY_KEYS);
        Path sorted = folder.resolve("sorted.woodgrain");
        sorter.writeValue(sorted.toFile(), sorter.readValue(project.toFile(), Object.class));

        Run.of("build", project);
        Run.of("build", sorted);

        assertThat(folder.resolve("sorted.bin")).hasSameBinaryContentAs(folder.resolve("my game.bin"));
    }

    @Test
    void itsOwnBasicIsReplacedButNotOneThatTheUserChanged() throws IOException {
        Path basic = folder.resolve("my game.bas");
        Run.of("build", project);
        assertThat(Run.of("build", project).status()).isZero();
        String changed = " rem mine\n" + Files.readString(basic);
        Files.writeString(basic, changed);
        Files.delete(folder.resolve("my game.bin"));

        Run run = Run.of("build", project);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors()).hasLineCount(1).contains("changed by hand");
        assertThat(basic).hasContent(changed);
        assertThat(folder.resolve("my game.bin")).doesNotExist();
    }

    @Test
    void namingAHandWrittenProgramReplacesItAndKeepsACopy() throws IOException {
        Path basic = Files.writeString(folder.resolve("mine.bas"), TestGames.JOYSTICK);

        Run run = Run.of("build", project, "--bas", basic);

        assertThat(run.status()).isZero();
        assertThat(run.errors()).contains("mine.bas.bak");
        assertThat(folder.resolve("mine.bas.bak")).hasContent(TestGames.JOYSTICK);
        assertThat(basic).content().contains("Woodgrain");
    }

    @Test
    void aMissingEmptyCutOffOrForeignFileGivesOneLineAndNoOutput() throws IOException {
        byte[] whole = Files.readAllBytes(project);
        Map<String, byte[]> files = Map.of(
                "empty.woodgrain", new byte[0],
                "empty.bas", new byte[0],
                "cut.woodgrain", Arrays.copyOf(whole, whole.length / 2),
                "foreign.woodgrain", "{\"name\": \"left-pad\"}".getBytes(UTF_8),
                "rom.woodgrain", TestGames.romOf(TestGames.JOYSTICK),
                "rom.bas", TestGames.romOf(TestGames.JOYSTICK),
                "notes.txt", "Buy milk.".getBytes(UTF_8));
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            assertRefusedInOneLine(Files.write(folder.resolve(file.getKey()), file.getValue()));
        }
        assertRefusedInOneLine(folder.resolve("missing.woodgrain"));
        assertRefusedInOneLine(Files.createDirectory(folder.resolve("folder.woodgrain")));

        assertThat(folder.toFile().list()).hasSize(files.size() + 2);
    }

    @Test
    void oneOutputThatCannotBeWrittenStopsThemAll() {
        Run run = Run.of("build", project, "--bin", folder.resolve("a.bin"), "--asm", folder.resolve("no/a.asm"));

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors()).hasLineCount(1).contains("folder does not exist");
        assertThat(folder.resolve("a.bin")).doesNotExist();
    }

    @Test
    void aFaultInBasicIsShownWithItsLineAndACaret() throws IOException {
        Path basic = Files.writeString(folder.resolve("bad.bas"), "main\n goto nowhere\n");

        Run run = Run.of("build", basic);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors().lines()).hasSize(3).endsWith("     goto nowhere", "          ^^^^^^^");
        assertThat(run.errors()).startsWith(basic + ":2:7: ");
    }

    @ParameterizedTest
    @ValueSource(strings = {"multisprite", "PXE"})
    void anotherKernelIsRefusedByNameAndItsVariablesAreNotBlamed(String kernel) throws IOException {
        Path basic = Files.writeString(folder.resolve("other.bas"), " set kernel " + kernel + "\n player2x = 1\n");

        Run run = Run.of("build", basic);

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors())
                .contains("does not have the " + kernel + " kernel")
                .doesNotContain("player2x");
    }

    @Test
    void aDriverTakesThePlaceThatADpcPlusRomLeavesForIt() throws IOException {
        Path basic = Files.writeString(folder.resolve("game.bas"), " set kernel DPC+\nmain\n drawscreen\n goto main\n");
        Path driver = Files.writeString(folder.resolve("DPCplus.arm"), "DPC+".repeat(768));
        Run.of("build", basic);
        byte[] expected = Files.readAllBytes(folder.resolve("game.bin"));
        System.arraycopy(Files.readAllBytes(driver), 0, expected, 0, 3072);

        assertThat(Run.of("build", basic, "--dpc-driver", driver).status()).isZero();
        assertThat(folder.resolve("game.bin")).hasSize(32_768).hasBinaryContent(expected);
        assertThat(Run.of("build", basic, "--dpc-driver", basic).errors()).contains("not a DPC+ driver");
    }

    @Test
    void aFaultInAProjectNamesItsBlockInBothReports() throws IOException {
        Project broken = TestGames.broken();
        ProjectFiles.write(broken, project);
        String block = TestGames.lastBlockOf(broken).id().value();

        Run run = Run.of("build", project, "--json");

        assertThat(run.status()).isEqualTo(1);
        assertThat(run.errors()).startsWith(project + ": block " + block + ", “set ");
        JsonNode report = new ObjectMapper().readTree(run.out());
        assertThat(report.at("/diagnostics/0/block").asText()).isEqualTo(block);
        assertThat(report.get("cartridge").isNull()).isTrue();
    }

    @Test
    void theJsonReportHasTheSizes() throws IOException {
        JsonNode report =
                new ObjectMapper().readTree(Run.of("build", project, "--json").out());

        assertThat(report.fieldNames())
                .toIterable()
                .containsExactly("cartridge", "romBytesUsed", "programBytes", "ramBytesUsed", "diagnostics");
        assertThat(report.get("programBytes").asInt())
                .isStrictlyBetween(0, report.get("romBytesUsed").asInt());
    }

    @Test
    void wrongUsageHasStatusTwoAndTouchesNothing() throws IOException {
        Path basic = Files.writeString(folder.resolve("mine.bas"), TestGames.JOYSTICK);
        Path out = folder.resolve("out");

        assertThat(Run.of("build").status()).isEqualTo(2);
        assertThat(Run.of("biuld", project).status()).isEqualTo(2);
        assertThat(Run.of("build", project, "--rom", out).status()).isEqualTo(2);
        assertThat(Run.of("build", project, "--bin", out, "--asm", out).status())
                .isEqualTo(2);
        assertThat(Run.of("build", basic, "--bin", folder.resolve("./mine.bas")).status())
                .isEqualTo(2);
        assertThat(basic).hasContent(TestGames.JOYSTICK);
        assertThat(out).doesNotExist();
    }

    private static void assertRefusedInOneLine(Path file) {
        Run run = Run.of("build", file);

        assertThat(run.status()).as("%s", file).isEqualTo(1);
        assertThat(run.errors()).hasLineCount(1).startsWith(file + ":").doesNotContain("Exception");
    }
}
