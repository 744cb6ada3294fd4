package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.vox.Eeprom;
import dev.woodgrain.ide.editor.EditorRobot;
import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.play.SoundDevice;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.stream.IntStream;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TextInputControl;
import javafx.scene.control.TitledPane;
import org.junit.jupiter.api.Test;

class AtariVoxWindowTest extends TabTest {
    private final Sketch sketch = new Sketch();
    private final AtomicInteger loudest = new AtomicInteger();

    @Override
    Optional<SoundDevice> soundDevice() {
        return Optional.of(new Ear(samples ->
                IntStream.range(0, samples.length).forEach(i -> loudest.accumulateAndGet(samples[i], Math::max))));
    }

    @Test
    void aGameThatSpeaksIsHeardAndCaptionedWithNothingPluggedInByHand() {
        Variable lives = sketch.number("lives");
        open(sketch.atStart(
                        block(VoxBlocks.SAY_TEXT, sketch.asset(Message.of("start", "GO!"))),
                        block(VoxBlocks.SAY_NUMBER, lives, VoxBlocks.Turn.AFTER),
                        block(VoxBlocks.SAY_PHONEMES, "PITCH 200 R1 D5", VoxBlocks.Turn.AFTER))
                .project());

        waitUntil("the caption is whole", () -> textOf("#captions").equals("go zero R1 D5"));
        assertThat(loudest.get()).isGreaterThan(1000);
    }

    @Test
    void thePlayButtonSoundsABlockThatIsNoPartOfTheGame() {
        Block hello = block(VoxBlocks.SAY_PHONEMES);
        open(Project.EMPTY.withStacks(List.of(new Stack(60, 60, List.of(hello)))));
        assertThat(loudest.get()).isZero();

        clickOn(new EditorRobot(this, window.workspace().blocks()).pointOf(hello.id(), Piece.Play.KEY));
        waitUntil("it is heard", () -> loudest.get() > 1000);
    }

    @Test
    void aWordIsCorrectedAndHeardOnTheTextTab() {
        sketch.asset(Message.of("start", "GO!"));
        open(sketch.project());
        showTab(TabKind.TEXT);
        TitledPane drawer = lookup("#vox-corrections").query();
        interact(() -> drawer.setExpanded(true));
        interact(() -> Scrolling.reveal(pageOf(drawer), drawer));
        assertThat(lookup("#word-go").<TextInputControl>query().getText()).isEqualTo("GO OWWW");

        fillIn("#word-go", "uww");
        assertThat(lookup(".form-complaint").queryAllAs(Label.class))
                .anyMatch(complaint -> complaint.getText().contains("The nearest are UW"));
        fillIn("#word-go", "uw");
        assertThat(VoxSettings.of(project()).corrections()).isEqualTo(Map.of("go", "UW"));
        clickOn("#vox-say");
        waitUntil("it is heard", () -> loudest.get() > 1000);
        clickOn("#vox-forget");
        assertThat(project().assets(VoxSettings.class)).isEmpty();
    }

    private static ScrollPane pageOf(Node node) {
        return node instanceof ScrollPane page ? page : pageOf(node.getParent());
    }

    @Test
    void theMemoryIsShownMovedErasedAndImported() throws Exception {
        open(sketch.atStart(block(VoxBlocks.SAVE, 42, 17)).project());
        clickOn("#game-menu").clickOn("AtariVox memory…");
        waitUntil("the save shows", () -> textOf("#slot-17").equals("42"));

        fillIn("#vox-address", "2041");
        assertThat(VoxSettings.of(project())).isEqualTo(VoxSettings.USUAL);
        fillIn("#vox-address", "2040");
        assertThat(VoxSettings.of(project()).address()).isEqualTo(0x2040);
        Path file = folder.resolve("own").resolve("atarivox_eeprom.dat");
        waitUntil(
                "the game has saved at its address",
                () -> Files.exists(file) && Files.readAllBytes(file)[0x2051] == 42);

        changeTo(project().withStacks(List.of()));
        waitUntil("the game no longer saves", this::isBuilt);
        clickOn("#vox-erase").clickOn("Erase");
        waitUntil("the slot is blank", () -> textOf("#slot-17").equals("255"));
        assertThat(Files.readAllBytes(file)[0x3011])
                .as("a slot that was not shown")
                .isEqualTo((byte) 42);

        byte[] stellas = Eeprom.blank();
        stellas[0x2040] = 7;
        user.willPick(Files.write(folder.resolve("savekey_eeprom.dat"), stellas));
        clickOn("#vox-import").clickOn("Replace it");
        waitUntil("the import shows", () -> textOf("#slot-0").equals("7"));
        clickOn("Done");
    }
}
