package dev.woodgrain.ide.scene;

import dev.woodgrain.blocks.catalogue.SceneBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.ide.asset.AssetKind;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.Region;

/** The assets of the Scene tab. */
public final class Scenes implements AssetKind<Scene> {
    @Override
    public Class<Scene> type() {
        return Scene.class;
    }

    @Override
    public String word() {
        return "scene";
    }

    @Override
    public Scene create(Id id, String name, Project project) {
        return Scene.empty(id, name)
                .withPlayfield(
                        project.assets(Playfield.class).stream().findFirst().map(Playfield::id));
    }

    @Override
    public Region editor(Editing<Scene> editing) {
        return new SceneEditor(editing);
    }

    @Override
    public String summary(Scene scene) {
        return Words.of("scene.summary", scene.actors().size());
    }

    @Override
    public OptionalInt firstNumber() {
        return OptionalInt.of(0);
    }

    @Override
    public Node thumbnail(Scene scene, Project project, double width, double height) {
        Canvas canvas = new Canvas(width, height);
        canvas.getGraphicsContext2D().drawImage(Stage.imageOf(new StagePicture(scene, project)), 0, 0, width, height);
        return canvas;
    }

    /** Otherwise the next scene would take its number. */
    @Override
    public Optional<Scene> standIn(Scene scene) {
        return Optional.of(Scene.empty(scene.id(), scene.name()));
    }

    @Override
    public List<Block> trial(Scene scene, Project project) {
        return List.of(SceneBlocks.SCENE.pointedAt(scene, SceneBlocks.SET.create(project)));
    }
}
