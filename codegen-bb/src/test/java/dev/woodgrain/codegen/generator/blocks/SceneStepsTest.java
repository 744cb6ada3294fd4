package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.SceneBlocks;
import dev.woodgrain.blocks.catalogue.SceneScript;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Staging;
import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.project.Actor;
import dev.woodgrain.blocks.project.Actor.Part;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Scene;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

@OnEachKernel
class SceneStepsTest {
    private static final int RED = 0x44;
    private static final int GREEN = 0xC8;
    private static final int BLUE = 0x82;

    private final Rig rig;
    private final Sketch sketch;
    private final Animation hook;
    /** Its one pixel shows on which line the playfield starts. */
    private final Scene corner;

    SceneStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        sketch.animation("other", 1, "X.X.X.X.");
        hook = sketch.animation("hook", 2, "XXXXXXXX X....... X.......", "XXXXXXXX ........ ........");
        corner = Scene.empty(Id.fresh(), "corner")
                .withPlayfield(Optional.of(
                        sketch.playfield("dot", "X" + ".".repeat(31)).id()))
                .withPlayfieldColour(OptionalInt.of(GREEN))
                .withBackground(OptionalInt.of(BLUE));
    }

    @ParameterizedTest
    @CsvSource({"PLAYER_0, 0, 8", "PLAYER_0, 5, 16", "PLAYER_1, 0, 8", "PLAYER_1, 7, 32", "PLAYER_9, 5, 16"})
    void aPlayerIsWhereItWasPlacedRightUpToEachEdge(Part part, int size, int width) {
        assumeTrue(part.existsOn(rig.options().kernel()));
        Actor actor = player(part, 0, 0).with(draft -> draft.size = OptionalInt.of(size));

        assertShownWherePlaced(actor, RED, width, 6);
    }

    @ParameterizedTest
    @CsvSource({"MISSILE_0, 1, 2", "MISSILE_0, 8, 10", "MISSILE_1, 4, 6", "BALL, 1, 2", "BALL, 8, 12"})
    void soIsAMissileOrTheBall(Part part, int width, int height) {
        Actor actor = Actor.at(part, 0, 0).with(draft -> {
            draft.size = OptionalInt.of(width);
            draft.height = height;
            draft.colour = OptionalInt.of(RED);
        });
        int ofItsPlayer = part == Part.MISSILE_0 ? 0x1C : 0x9A;

        assertShownWherePlaced(actor, part == Part.BALL ? GREEN : rig.isDpcPlus() ? RED : ofItsPlayer, width, height);
    }

    @Test
    void aSceneTurnsHidesAndPausesItsSpritesAndLeavesTheOthers() {
        Scene first = sketch.asset(corner.with(player(Part.PLAYER_0, 40, 40).with(draft -> draft.flipped = true))
                .with(player(Part.PLAYER_1, 90, 90).with(draft -> draft.hidden = true)));
        Scene second = sketch.asset(Scene.empty(Id.fresh(), "second")
                .with(player(Part.PLAYER_1, 60, 40).with(draft -> {
                    draft.colour = OptionalInt.of(0x2A);
                    draft.paused = false;
                })));
        Playthrough game = sketch.atStart(block(SceneBlocks.SET, first), waitFrames(6), block(SceneBlocks.SET, second))
                .play();
        Rectangle box = game.boxOf(RED);

        assertThat(box).isEqualTo(new Rectangle(40, box.y, 8, 6));
        assertThat(game.colourAt(47, box.y + 5)).isEqualTo(RED);
        assertThat(game.colourAt(40, box.y + 5)).isEqualTo(BLUE);
        game.playUntil("player 1 appears", 9, () -> game.boxOf(0x2A).height == 6);
        game.playUntil("it moves on", 3, () -> game.boxOf(0x2A).height == 2);
        assertThat(game.boxOf(RED)).isEqualTo(box);
    }

    @Test
    void aNumberThatNoSceneHasDoesNothingAndAnUnusedSceneIsNotBuilt() {
        Variable number = sketch.number("number");
        sketch.asset(Scene.empty(Id.fresh(), "unused").with(Actor.at(Part.BALL, 9, 9)));
        Scene wanted = sketch.asset(corner.with(player(Part.PLAYER_0, 40, 40)));
        Playthrough game = sketch.atStart(
                        block(SceneBlocks.SET_BY_NUMBER, 1),
                        block(SceneBlocks.SET_BY_NUMBER, 2),
                        set(number, block(SceneBlocks.SCENE_NUMBER, wanted)))
                .play();

        assertThat(game.boxOf(RED).x).isEqualTo(40);
        assertThat(game.variable("number")).isEqualTo(1);
        assertThat(game.build().basic()).doesNotContain("unused");
        assertThat(game.build().diagnostics()).extracting(Diagnostic::cause).contains("No scene has this number.");
    }

    @Test
    void aSceneCostsWhatItsBlocksWouldAndItsBlockIsMarkedWhenItLosesAnAnimation() {
        Scene scene = sketch.asset(corner.with(player(Part.PLAYER_0, 40, 40)));
        Block setter = block(SceneBlocks.SET, scene);
        Project project = sketch.atStart(setter).project();
        List<Block> byHand = new ArrayList<>(List.of(project.stacks().get(0).top()));
        byHand.addAll(new SceneScript(scene, project, setter.id()).blocks());

        assertThat(bytesOf(project)).isEqualTo(bytesOf(project.withStacks(List.of(new Stack(0, 0, byHand)))));
        assertThat(Builder.build(AssetEdits.delete(project, hook.id())).diagnostics())
                .filteredOn(diagnostic ->
                        diagnostic.blockId().equals(Optional.of(setter.id().value())))
                .extracting(Diagnostic::cause)
                .contains("The scene “corner” has lost the animation of player 0.");
    }

    /** Plays a scene for each place, by number, and then one number too many. */
    private void assertShownWherePlaced(Actor actor, int colour, int width, int height) {
        Staging staging = new Staging(sketch.project());
        List<Actor> places = Stream.of(
                        actor.moved(73, 58), actor, actor.moved(999, 999), actor.moved(999, 0), actor.moved(0, 999))
                .map(staging::settled)
                .toList();
        sketch.asset(corner);
        places.forEach(place -> sketch.asset(
                corner.as(Id.fresh(), "place").withPlayfield(Optional.empty()).with(place)));
        Variable next = sketch.number("next");
        Playthrough game = sketch.atStart(
                        block(SceneBlocks.SET, corner),
                        block(MissileBlocks.SET, Sprite.BALL, MissileBlocks.Property.HEIGHT, 0),
                        waitFrames(1),
                        block(PlayfieldBlocks.CLEAR))
                .everyFrame(change(next, 1), block(SceneBlocks.SET_BY_NUMBER, next))
                .play();
        int top = game.boxOf(GREEN).y;
        game.play(1);

        assertThat(places.get(0).x()).isEqualTo(73);
        assertThat(places.get(0).y()).isBetween(57, 58);
        assertThat(places.get(1).y()).isLessThanOrEqualTo(2);
        assertThat(places.get(2).y() + height).isGreaterThanOrEqualTo(staging.lines() - 2);
        assertThat(places.get(2).x() + width).isGreaterThanOrEqualTo(Actor.SCREEN_WIDTH - 2);
        SoftAssertions each = new SoftAssertions();
        for (Actor place :
                Stream.concat(places.stream(), Stream.of(places.get(4))).toList()) {
            each.assertThat(game.play(1).boxOf(colour))
                    .isEqualTo(new Rectangle(place.x(), top + place.y(), width, height));
        }
        each.assertAll();
    }

    private Actor player(Part part, int x, int y) {
        return Actor.at(part, x, y).with(draft -> {
            draft.animation = Optional.of(hook.id());
            draft.colour = OptionalInt.of(RED);
            draft.paused = true;
        });
    }

    private static int bytesOf(Project project) {
        return Builder.build(project).budget().orElseThrow().programBytes();
    }
}
