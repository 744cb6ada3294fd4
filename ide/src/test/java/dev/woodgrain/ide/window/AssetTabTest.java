package dev.woodgrain.ide.window;

import static dev.woodgrain.ide.editor.EditorRobot.onFx;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.ide.examples.ExampleGame;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** What the tabs of assets have in common, tried on the Sprites tab. */
class AssetTabTest extends TabTest {
    @Test
    void anAssetIsDuplicatedRenamedDraggedAndDeleted() {
        open(StarterProject.create());
        showTab(TabKind.SPRITES);

        clickOn("#asset-duplicate");
        assertThat(names()).containsExactly("robot", "robot 2", "ghost", "rocket");
        fillIn("#asset-name", "a/b");
        dragOnto(card(1), card(3));
        assertThat(names()).containsExactly("robot", "ghost", "rocket", "a/b");
        assertThat(textOf(".asset-folder")).isEqualTo("a");
        clickOn(card(1)).type(KeyCode.DELETE);
        assertThat(names()).containsExactly("robot", "rocket", "a/b");
        undo();
        assertThat(names()).contains("ghost");
    }

    @Test
    void onlyAUsedAssetCostsRomAndItLeadsToItsBlockWhichIsMarkedWhenItIsDeleted() {
        open(TestGames.robotAt(40));
        Id block = project().stacks().get(0).blocks().get(1).id();
        showTab(TabKind.SPRITES);
        waitUntil("the last has been measured", () -> detailsOf(2).contains("no ROM"));
        assertThat(onFx(() -> detailsOf(0))).anyMatch(detail -> detail.matches("[1-9][0-9] bytes"));

        clickOn("#asset-uses").clickOn(".menu-item");
        assertThat(window.document().selectedBlock().get()).contains(block);
        assertThat(window.workspace().blocks().showing().get()).isTrue();

        showTab(TabKind.SPRITES);
        clickOn("#asset-delete").type(KeyCode.SPACE);
        waitUntil(
                "the block is marked",
                () -> window.document().problemsByBlock().getValue().containsKey(block));
    }

    @Test
    void anAnimationThatIsReachedByNumberLeadsToThatBlock() {
        open(ExampleGame.CATCH_THE_COIN_DELUXE.read());
        Animation unnamed = project().assets(Animation.class).stream()
                .skip(2)
                .filter(animation -> Names.uses(project(), animation.id()).isEmpty())
                .findFirst()
                .orElseThrow();
        interact(() -> window.document().revealAsset(unnamed));
        clickOn("#asset-uses").clickOn(".menu-item");

        Id selected = window.document().selectedBlock().get().orElseThrow();
        assertThat(project().allBlocks())
                .filteredOn(block -> block.id().equals(selected))
                .singleElement()
                .matches(PlayerBlocks.SET_ANIMATION_NUMBER::isTypeOf);
    }

    @Test
    void anAssetIsTriedAloneUntilItsTabIsLeft() {
        open(StarterProject.create());
        showTab(TabKind.SPRITES);

        clickOn("#asset-try");
        waitForSpriteNear(76);
        Set<List<String>> shapes = new HashSet<>();
        waitForPicture(
                "it has shown both frames",
                picture -> shapes.add(shapeOf(0x1C, picture, 1, 2))
                        && shapes.stream().filter(shape -> shape.size() == 9).count() > 1);
        showTab(TabKind.ACTIONS);
        waitUntil("the empty game is back", () -> leftEdge() < 0);
    }

    @Test
    void everyTabShowsItsWholeNameInAWindowOf1280() {
        interact(() -> stage.setWidth(1280));
        waitUntil("the window has its size", () -> stage.getScene().getWidth() == 1280);

        for (TabKind kind : TabKind.values()) {
            Button tab = onFx(() -> laidOut(lookup("#" + kind.id()).<Button>query()));
            assertThat(tab.getContentDisplay()).isNotEqualTo(ContentDisplay.GRAPHIC_ONLY);
            assertThat(tab.getWidth()).as(kind.label()).isGreaterThanOrEqualTo(Math.floor(tab.prefWidth(-1)));
        }
    }

    private List<String> names() {
        return project().assets(Animation.class).stream().map(Animation::name).toList();
    }

    private Node card(int place) {
        return lookup(".asset-cards > .asset-card").nth(place).query();
    }

    private List<String> detailsOf(int place) {
        return card(place).lookupAll(".asset-detail").stream()
                .map(label -> ((Label) label).getText())
                .toList();
    }
}
