package dev.woodgrain.blocks;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.DataTable;
import dev.woodgrain.blocks.project.DataTable.Format;
import dev.woodgrain.blocks.project.DataTable.Item;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.StarterProject;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.OptionalInt;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ScenesAndTablesTest {
    @TempDir
    Path folder;

    @Test
    void allThatTheyHoldIsSavedAndOpened() throws IOException {
        Project starter = StarterProject.create();
        Id robot = starter.assets().get(0).id();
        Scene scene = Scene.empty(Id.fresh(), "cave")
                .withPlayfield(
                        Optional.of(starter.assets(Playfield.class).get(0).id()))
                .withPlayfieldColour(OptionalInt.of(0))
                .withBackground(OptionalInt.of(0x82))
                .with(Actor.at(Part.BALL, 159, 3).with(draft -> draft.height = 9))
                .with(new Actor(
                        Part.PLAYER_7,
                        0,
                        9,
                        true,
                        OptionalInt.of(0),
                        OptionalInt.of(0),
                        Optional.of(robot),
                        true,
                        true,
                        4));
        DataTable table = DataTable.blank(Id.fresh(), "levels")
                .withColumns(2)
                .withItem(1, Item.of(255, Format.BINARY).withNote("doors"))
                .withItem(2, Item.ZERO.with(0, Format.ANIMATION, starter));
        Project project = Names.add(Names.add(starter, scene), table);

        ProjectFiles.write(project, folder.resolve("game.woodgrain"));

        assertThat(ProjectFiles.read(folder.resolve("game.woodgrain"))).isEqualTo(project);
        assertThat(AssetEdits.users(project, robot)).containsExactly(scene, table);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            "table", "items": []                                                 | items should have 1 to 256 items
            "table", "items": [1, 256]                                           | items[1] should be a whole number
            "scene", "sprites": [{"sprite": "ball", "x": 1, "y": 1, "size": 3}] | size should be 1, 2, 4 or 8
            "scene", "sprites": [{"sprite": "bat", "x": 1, "y": 1}]             | sprite should be one of: player_0
            """)
    void aFaultIsNamed(String asset, String fault) throws IOException {
        Path file = Files.writeString(folder.resolve("game.woodgrain"), """
                {"format": "woodgrain", "formatVersion": 1, "assets": [{"id": "a", "name": "a", "kind": %s}]}
                """.formatted(asset));

        assertThatThrownBy(() -> ProjectFiles.read(file)).hasMessageContaining(fault);
    }
}
