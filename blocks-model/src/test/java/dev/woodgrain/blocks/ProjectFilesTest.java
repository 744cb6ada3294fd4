package dev.woodgrain.blocks;

import static dev.woodgrain.blocks.Samples.comment;
import static dev.woodgrain.blocks.Samples.nested;
import static dev.woodgrain.blocks.Samples.stackOf;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.woodgrain.blocks.project.About;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Kernel;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Television;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectFilesTest {
    private static final String START = "{\"format\": \"woodgrain\", \"formatVersion\": 1, ";

    private final Project project =
            StarterProject.create().withStacks(stackOf(comment("año \"2\"\n😀")).stacks());

    @TempDir
    Path folder;

    private Path file;

    @BeforeEach
    void save() throws IOException {
        file = folder.resolve("my game.woodgrain");
        ProjectFiles.write(project, file);
    }

    @ParameterizedTest
    @ValueSource(strings = {"UTF-8", "UTF-16LE", "UTF-16BE"})
    void aFileSavedAgainWithAByteOrderMarkTabsAndCrLfIsTheSameProject(String encoding) throws IOException {
        String text = "\uFEFF" + Files.readString(file).replace("\n ", "\r\n\r\n\t");
        Files.write(file, text.getBytes(Charset.forName(encoding)));

        assertThat(ProjectFiles.read(file)).isEqualTo(project);
    }

    @Test
    void anAnimationKeepsItsWidthStretchAndRowColours() throws IOException {
        assertThat(Files.readString(file)).doesNotContain("width", "stretch", "colours");
        Animation.Frame frame = new Animation.Frame(Picture.of("X..............X\n".repeat(2)), 3, List.of(0x44, 0x1E));
        Project changed = project.withAssets(
                List.of(new Animation(Id.fresh(), "bridge", List.of(frame), Animation.Stretch.DOUBLE)));

        ProjectFiles.write(changed, file);

        assertThat(ProjectFiles.read(file)).isEqualTo(changed);
    }

    @Test
    void optionsAreKeptAndThoseAtTheirDefaultsAreLeftOut() throws IOException {
        assertThat(Files.readString(file)).doesNotContain("kernel", "television", "blankLines");
        Project changed = project.withOptions(Options.DEFAULT.with(draft -> {
            draft.kernel = Kernel.DPC_PLUS;
            draft.television = Television.PAL60;
            draft.cartridge = Options.Cartridge.K16;
            draft.superchip = Options.Superchip.NEVER;
            draft.blankLines = false;
            draft.about = new About("1.0 β", true, "example.org", "me@example.org", "Two\nlines");
            draft.longRandom = false;
            draft.steady = true;
            draft.score = Options.Score.SPARE_LINES;
            draft.muted = true;
            draft.leftPort = Options.Plug.PADDLES;
            draft.rightPort = Options.Plug.KEYPAD;
        }));

        ProjectFiles.write(changed, file);

        assertThat(ProjectFiles.read(file)).isEqualTo(changed);
    }

    @Test
    void anUnknownBlockIsSavedBackUnchanged() throws IOException {
        Block unknown = Block.of("future.warp")
                .withField("to", "9")
                .withInput("speed", Block.of("future.speed"))
                .withBody("then", List.of(comment("inside")));
        ProjectFiles.write(stackOf(unknown), file);
        byte[] saved = Files.readAllBytes(file);

        ProjectFiles.write(ProjectFiles.read(file), file);

        assertThat(file).hasBinaryContent(saved);
        assertThat(ProjectFiles.read(file).stacks().get(0).top()).isEqualTo(unknown);
    }

    @Test
    void aLaterFormatIsRefusedByName() throws IOException {
        Files.writeString(file, START.replace("1", "99") + "\"holograms\": []}");

        assertRefused("in format 99");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "stack": []} | stack is not one of
            "stacks": [{"x": 1, "y": 2, "blocks": []}]}  | stacks[0].blocks should have at least one
            "variables": [{"id": "a", "name": "a", "kind": "text"}]} | variables[0].kind should be
            "assets": [{"kind": "playfield", "rows": ["X."]}]} | assets[0].id should be text
            "stacks": [ | cut off
            """)
    void damageIsNamedWithItsPlace(String rest, String message) throws IOException {
        Files.writeString(file, START + rest);

        assertRefused(message);
    }

    @Test
    void whatCouldNotBeOpenedIsNotSavedAndTheOldFileStays() throws IOException {
        Project deepest = stackOf(nested(Block.DEEPEST));
        ProjectFiles.write(deepest, file);

        assertThatThrownBy(() -> ProjectFiles.write(stackOf(nested(Block.DEEPEST + 1)), file))
                .hasMessageContaining("100 deep");

        assertThat(ProjectFiles.read(file)).isEqualTo(deepest);
        assertThat(folder.toFile().list()).containsExactly("my game.woodgrain");
    }

    @Test
    void endlessNestingIsRefused() throws IOException {
        Files.writeString(file, START + "\"stacks\": " + "[".repeat(100_000));

        assertRefused("nests too deeply");
    }

    private void assertRefused(String message) {
        assertThatThrownBy(() -> ProjectFiles.read(file))
                .isInstanceOf(InvalidProjectException.class)
                .hasMessageContaining(message);
    }
}
