package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.SceneBlocks;
import dev.woodgrain.blocks.catalogue.SceneScript;
import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Scenes, each of which is a routine made of ordinary blocks. */
final class SceneSteps {
    private SceneSteps() {}

    static void register(Meanings meanings) {
        meanings.step(SceneBlocks.SET, (block, scope) -> show(named(block, scope), block, scope));
        meanings.steps(SceneBlocks.SET_BY_NUMBER, SceneSteps::showByNumber);
        meanings.wideNumber(
                SceneBlocks.SCENE_NUMBER,
                (block, scope) -> Values.literal(all(scope.game().project()).indexOf(named(block, scope))));
    }

    /** The blocks that a block may stand for, which others must know of as they do of the user's own. */
    static Stream<Block> blocksBehind(Block block, Project project) {
        return reachable(block, project).stream()
                .flatMap(scene -> new SceneScript(scene, project, block.id()).blocks().stream());
    }

    private static List<Scene> reachable(Block block, Project project) {
        if (SceneBlocks.SET.isTypeOf(block)) {
            return AssetEdits.find(project, SceneBlocks.SCENE.in(block), Scene.class).stream()
                    .toList();
        }
        if (!SceneBlocks.SET_BY_NUMBER.isTypeOf(block)) {
            return List.of();
        }
        return SceneBlocks.NUMBER.built(block).isPresent()
                ? all(project).stream().limit(Value.BYTE_MASK + 1L).toList()
                : all(project).stream()
                        .skip(SceneBlocks.NUMBER.typed(block))
                        .limit(1)
                        .toList();
    }

    private static List<Step> showByNumber(Block block, Scope scope) {
        List<Scene> scenes = reachable(block, scope.game().project());
        if (scenes.isEmpty()) {
            scope.warn(
                    block, "No scene has this number.", "Make one on the Scene tab, where each card shows its number.");
        }
        if (SceneBlocks.NUMBER.built(block).isEmpty() || scenes.isEmpty()) {
            return scenes.stream().map(scene -> show(scene, block, scope)).toList();
        }
        Preparation first = new Preparation();
        Cell number = first.copy(scope.number(block, SceneBlocks.NUMBER), "scene number", false);
        List<Step.Switch.Case> cases = IntStream.rangeClosed(0, Math.min(scenes.size(), Value.BYTE_MASK))
                .mapToObj(place -> new Step.Switch.Case(
                        place, place < scenes.size() ? List.of(show(scenes.get(place), block, scope)) : List.of()))
                .toList();
        return first.then(new Step.Switch(number, cases));
    }

    private static Step show(Scene scene, Block block, Scope scope) {
        SceneScript script = new SceneScript(scene, scope.game().project(), block.id());
        script.complaints().forEach(complaint -> scope.warn(block, complaint.cause(), complaint.remedy()));
        return new Step.Call(
                scope.game().sharedRoutine(scene, "Set the scene " + scene.name(), () -> scope.steps(script.blocks())));
    }

    private static Scene named(Block block, Scope scope) {
        return scope.game().asset(SceneBlocks.SCENE.in(block), Scene.class);
    }

    private static List<Scene> all(Project project) {
        return project.assets(Scene.class);
    }
}
