package dev.woodgrain.ide.window;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.ide.editor.EditorRobot.onFx;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.editor.EditorRobot;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;

/** The window with one short stack on its canvas: an event that sets a variable to 1, 2 and 3. */
abstract class CanvasTest extends WindowTest {
    final Variable lives = Variable.of("lives", Variable.Kind.NUMBER);
    final Block event = block(EventBlocks.ON, EventBlocks.Event.GAMEPLAY_START);
    final Block first = set(lives, 1);
    final Block second = set(lives, 2);
    final Block third = set(lives, 3);

    /** Playing is most of what a window costs, so the game stands still unless a test looks at it. */
    private final BooleanProperty gameIsHeld = new SimpleBooleanProperty(true);

    EditorRobot hand;

    @BeforeEach
    void openTheStack() {
        hand = new EditorRobot(this, window.workspace().blocks());
        interact(() -> window.preview().holdWhile(gameIsHeld));
        openUnderTheEvent(first, second, third);
    }

    void letTheGamePlay() {
        interact(() -> gameIsHeld.set(false));
    }

    void openUnderTheEvent(Block... blocks) {
        List<Block> all = Stream.concat(Stream.of(event), Stream.of(blocks)).toList();
        open(Project.EMPTY.withVariables(List.of(lives)).withStacks(List.of(new Stack(40, 60, all))));
    }

    void select(Block block) {
        clickOn(hand.pointOf(block.id()));
    }

    void shortcut(KeyCode key) {
        push(KeyCode.SHORTCUT, key);
    }

    Project project() {
        return onFx(window.document()::project);
    }

    BlockCanvas canvas() {
        return window.workspace().blocks().canvas();
    }

    /** The block as it is after the edits so far. */
    Block now(Block block) {
        return BlockTree.block(project(), block.id()).orElseThrow();
    }

    List<Block> underTheEvent() {
        return BlockTree.find(project(), event.id()).orElseThrow().rest().stream()
                .skip(1)
                .toList();
    }

    Optional<Id> atCursor() {
        return onFx(() -> canvas().selection().subject());
    }

    /** The line of advice at the foot of the canvas. */
    String said() {
        return textOf(".canvas-message");
    }
}
