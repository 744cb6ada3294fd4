package dev.woodgrain.ide.debug;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Edits to a game that goes on. */
@OnEachKernel
class CarryOverTest {
    private final Sketch sketch;

    CarryOverTest(Rig rig) {
        sketch = new Sketch(rig);
    }

    @Test
    void anEditThatMovesEveryVariableLeavesTheGameWhereItWas() {
        Variable count = sketch.number("count");
        Variable big = sketch.bigNumber("big");
        Variable seen = sketch.flag("seen");
        Variable list = sketch.list("list", 3);
        Animation walk = sketch.animation("walk", 7, "X....... XXXXXXXX", "XXXX.... XX......");
        sketch.on(
                        Event.TITLE_UPDATE,
                        change(count, 1),
                        when(is(count, "=", 5), List.of(block(EventBlocks.CHANGE_STATE, State.GAMEPLAY))))
                .atStart(
                        set(count, 100),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 10, 40),
                        block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.PLAYFIELD, 0x46))
                .everyFrame(
                        change(count, 1),
                        change(big, 77),
                        setItem(list, 2, count),
                        block(ScoreBlocks.CHANGE, 3),
                        block(PlayerBlocks.CHANGE, Sprite.PLAYER_0, Property.X, 1),
                        when(
                                is(count, "=", 110),
                                List.of(
                                        set(seen, true),
                                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, walk),
                                        block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, 4, 4),
                                        block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, 0x82))));
        Project before = sketch.project();
        Bench straight = Bench.of(before).play(51);
        Bench game = Bench.of(before).play(40);
        // A longer list and more variables, used earlier, push all the others along.
        List<Block> pushers =
                new ArrayList<>(List.of(setItem(sketch.list("longer", 5), 1, 1), set(sketch.flag("other"), true)));
        IntStream.range(0, 3).forEach(i -> pushers.add(change(sketch.number("new " + i), 1)));
        sketch.under(block(EventBlocks.ON, Event.TITLE_UPDATE), pushers.toArray(Block[]::new));
        Project edited = sketch.project();
        edited = BlockEdits.moveStack(edited, edited.stacks().get(3).top().id(), 0, -10);

        Bench carried = game.carriedInto(edited).play(11);

        for (String name : List.of("count", "big", "seen", "list")) {
            assertThat(carried.watched(name)).isNotEqualTo(straight.watched(name));
        }
        for (String name : List.of("count", "big", "seen", "list", "score", "player 0 x")) {
            assertThat(carried.debugger.read(carried.watched(name)))
                    .as(name)
                    .isEqualTo(straight.debugger.read(straight.watched(name)));
        }
        assertThat(carried.picture()).isEqualTo(straight.picture());
        assertThat(carried.troubles).isEmpty();
    }

    @Test
    void aTunedNumberTakesEffectAtOnce() {
        Block move = block(PlayerBlocks.CHANGE, Sprite.PLAYER_0, Property.X, 1);
        Project project = sketch.everyFrame(move).project();
        Bench game = Bench.of(project).play(20);
        int x = game.value("player 0 x");
        Block faster = block(PlayerBlocks.CHANGE, Sprite.PLAYER_0, Property.X, 3);

        Bench carried = game.carriedInto(BlockTree.change(project, move.id(), old -> faster))
                .play(5);

        assertThat(carried.value("player 0 x")).isEqualTo(x + 5 * 3);
    }

    @Test
    void aGameThatIsWaitingGoesOnFromBeforeTheWait() {
        Variable count = sketch.number("count");
        sketch.everyFrame(change(count, 1), when(is(count, "=", 10), List.of(waitFrames(100))));
        Bench game = Bench.of(sketch.project()).play(50);

        Bench carried = game.carriedInto(
                sketch.everyFrame(change(sketch.number("new"), 1)).project());

        assertThat(carried.value("count")).isEqualTo(9);
    }

    @Test
    void aSpriteAndAScoreThatAnEditBringsInLookAsTheyWouldAfterARestart() {
        Animation box = sketch.animation("box", 1, "XXXXXXXX ".repeat(4));
        Bench game = Bench.of(
                        sketch.everyFrame(change(sketch.number("clock"), 1)).project())
                .play(9);
        Project edited = sketch.everyFrame(
                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, box),
                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_1, box),
                        block(ScoreBlocks.SET, 7))
                .project();

        assertThat(game.carriedInto(edited).play(3).picture())
                .isEqualTo(Bench.of(edited).play(9).picture());
    }

    @Test
    void someEditsStartTheGameAgain() {
        Variable count = sketch.number("count");
        Block inStart = change(count, 5);
        Project project = sketch.atStart(call(sketch.define("set up", inStart)))
                .everyFrame(change(count, 1))
                .project();
        Bench game = Bench.of(project).play(9);

        assertThat(game.restartFor(BlockEdits.setDisabled(project, List.of(inStart.id()), true)))
                .contains(Restart.START_EVENT);
        assertThat(game.restartFor(project.withOptions(project.options().with(draft -> draft.muted = true))))
                .contains(Restart.OPTIONS);
        assertThat(game.restartFor(project.withOptions(project.options().with(draft -> draft.title = "New"))))
                .isEmpty();
    }
}
