package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.ide.editor.EditorRobot;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** The whole way from an empty project to a cartridge, with nothing but the mouse and the keyboard. */
class FirstGameTest extends WindowTest {
    @Test
    void draggedBlocksBecomeAGameThatPlaysExportsSavesAndReopens() throws IOException {
        clickOn("#new");
        dragARobotThatWalksRight();

        push(KeyCode.SHORTCUT, KeyCode.F).write("robot");
        assertThat(textOf("#find-count")).isEqualTo("1 of 1");
        type(KeyCode.ESCAPE);

        waitUntil("the last block has been built", () -> isBuilt() && leftEdge() >= 0);
        int start = leftEdge();
        clickOn("#screen").press(KeyCode.RIGHT);
        waitUntil("the robot walks right", () -> leftEdge() > start + 10);
        release(KeyCode.RIGHT);

        Path rom = pick("robot.bin");
        clickOn("#export_rom");
        Path basic = pick("robot.bas");
        clickOn("#file-menu").clickOn("Export batari Basic (.bas)…");
        assertThat(rom).hasBinaryContent(TestGames.romOf(Files.readString(basic)));

        Project made = window.document().project();
        pick("robot.woodgrain");
        push(KeyCode.SHORTCUT, KeyCode.S).push(KeyCode.SHORTCUT, KeyCode.N);
        waitUntil("the new game is blank", () -> isBuilt() && leftEdge() < 0);
        pick("robot.woodgrain");
        push(KeyCode.SHORTCUT, KeyCode.O);
        assertThat(window.document().project()).isEqualTo(made);
        assertThat(stage.getTitle()).isEqualTo("robot – Woodgrain");
        waitForSpriteNear(start);
    }

    private void dragARobotThatWalksRight() {
        EditorRobot hand = new EditorRobot(this, window.workspace().blocks());
        Id event = hand.dragFromToolbox(
                block -> EventBlocks.ON.isTypeOf(block)
                        && EventBlocks.EVENT.is(block, EventBlocks.Event.GAMEPLAY_UPDATE),
                new Place.OnCanvas(40, 60));
        Id dress = hand.dragFromToolbox(PlayerBlocks.SET_ANIMATION, new Place.Below(event));
        Id test = hand.dragFromToolbox(LogicBlocks.IF, new Place.Below(dress));
        hand.dragFromToolbox(
                block -> InputBlocks.PUSHED.isTypeOf(block) && InputBlocks.PUSH.is(block, InputBlocks.Push.RIGHT),
                new Place.InSocket(test, LogicBlocks.CONDITION.key()));
        hand.dragFromToolbox(PlayerBlocks.CHANGE, new Place.InMouth(test, LogicBlocks.THEN.key()));
    }

    private Path pick(String name) {
        user.willPick(folder.resolve(name));
        return folder.resolve(name);
    }
}
