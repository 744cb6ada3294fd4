package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.ide.pixel.Layer;
import java.util.List;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class SpritesTabTest extends TabTest {
    private static final int GREEN = 0xC8;

    @Test
    void aSpriteDrawnByMouseAndKeysIsInTheGameAndEachStrokeIsOneUndo() {
        open(Project.EMPTY);
        showTab(TabKind.SPRITES);
        makeAsset(Animation.class);
        startWith(
                PlayerBlocks.SET_ANIMATION.create(project()),
                PlayerBlocks.SET
                        .create(project())
                        .withField(PlayerBlocks.SETTABLE.key(), "colour")
                        .withField(PlayerBlocks.COLOUR.key(), Integer.toString(GREEN)));

        stroke(0, 0, 3, 0, 3, 2);
        waitForShape("XXXX", "...X", "...X");
        type(KeyCode.L, KeyCode.LEFT, KeyCode.ENTER, KeyCode.LEFT, KeyCode.ENTER);
        waitForShape("XXXX", "...X", ".XXX");
        undo();
        waitForShape("XXXX", "...X", "...X");
        undo();
        waitForShape();
    }

    @Test
    void framesAreAddedTimedAndDraggedIntoOrder() {
        open(Project.EMPTY);
        showTab(TabKind.SPRITES);
        makeAsset(Animation.class);

        clickOn("#sprites-coloured").clickOn("#frames-add");
        stroke(1, 1);
        colourBands(Layer.PIXELS, GREEN, 1, 2);
        fillIn("#frames-duration", "30");
        dragOnto(lookup("#frame-2").query(), lookup("#frame-1").query());

        List<Animation.Frame> frames = last(Animation.class).frames();
        assertThat(frames).extracting(Animation.Frame::duration).containsExactly(30, 8);
        assertThat(frames).extracting(frame -> frame.picture().isLit(1, 1)).containsExactly(true, false);
        assertThat(frames.get(0).colours()).startsWith(0x0E, GREEN, GREEN, 0x0E);
    }

    @Test
    void anExportedSheetIsImportedOnlyOnceItsPreviewIsAccepted() {
        open(StarterProject.create());
        showTab(TabKind.SPRITES);
        Animation robot = project().assets(Animation.class).get(0);
        user.willPick(folder.resolve("robot.png"));
        clickOn("#easel-export");
        Animation blank = makeAsset(Animation.class);

        user.willPick(folder.resolve("robot.png"));
        clickOn("#easel-import");
        waitUntil(
                "both frames are previewed",
                () -> lookup("#import-preview Canvas").queryAll().size() == 2);
        assertThat(last(Animation.class)).isEqualTo(blank);
        clickOn("#confirm");

        waitUntil(
                "the import is done",
                () -> !window.document().project().assets().contains(blank));
        assertThat(last(Animation.class).frames().stream().map(Animation.Frame::picture))
                .containsExactly(
                        robot.frames().get(0).picture(), robot.frames().get(1).picture());
    }

    private void waitForShape(String... rows) {
        waitForPicture(
                "the game shows " + List.of(rows),
                picture -> shapeOf(GREEN, picture, 1, 2).equals(List.of(rows)));
    }
}
