package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.giveBack;
import static dev.woodgrain.codegen.play.Blocks.item;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.not;
import static dev.woodgrain.codegen.play.Blocks.parameter;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.setItem;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.codegen.play.Vox;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Blocks that snap together but are surely not meant so still build and do something sensible, with a warning. */
class MistakesTest {
    private final Sketch sketch = new Sketch();
    private final Variable answer = sketch.number("answer");

    @Test
    void nothingTouchesItself() {
        List<Block> questions = List.of(
                block(CollisionBlocks.TOUCHING, Sprite.PLAYER_0, Sprite.PLAYER_0),
                block(CollisionBlocks.TOUCHING, Sprite.BALL, Sprite.BALL, true),
                block(CollisionBlocks.TOUCHING, Scenery.PLAYFIELD, Scenery.PLAYFIELD),
                block(CollisionBlocks.OVERLAP, Sprite.PLAYER_1, CollisionBlocks.Edge.STARTS, Sprite.PLAYER_1));
        questions.forEach(question -> sketch.everyFrame(when(not(question), change(answer, 1))));

        assertThat(warnedOf(questions.toArray(Block[]::new)).variable("answer")).isEqualTo(4);
    }

    @Test
    void aSpriteThatIsLockedToItselfStaysWhereItIs() {
        Block lock = block(MotionBlocks.LOCK, Sprite.BALL, Sprite.BALL);
        sketch.atStart(lock, block(MotionBlocks.LOCK, Sprite.NUMBERED_PLAYER, answer, Sprite.PLAYER_0));

        Playthrough game = warnedOf(lock).play(2);

        assertThat(List.of(game.xOf(Sprite.BALL), game.xOf(Sprite.PLAYER_0))).containsExactly(80, 76);
    }

    @Test
    void aNumberOutsideTheFirstRangeIsNoPlayerWhicheverWayRoundThatIs() {
        Block secondRange = block(PlayerBlocks.RANGE, 1, 1);
        Block place = block(PlayerBlocks.PLACE, Sprite.NUMBERED_PLAYER, 2, 10, 10);
        sketch.atStart(
                block(PlayerBlocks.RANGE, 1, 0),
                secondRange,
                place,
                block(PlayerBlocks.PLACE, Sprite.NUMBERED_PLAYER, 0, 20, 20));

        Playthrough game = warnedOf(secondRange, place);

        assertThat(List.of(game.xOf(Sprite.PLAYER_0), game.xOf(Sprite.PLAYER_1)))
                .containsExactly(20, 76);
    }

    @Test
    void theBallsColourIsThePlayfields() {
        Block paint = block(MissileBlocks.SET, Sprite.BALL, MissileBlocks.Property.COLOUR, 0x44);
        sketch.atStart(paint, set(answer, block(PlayfieldBlocks.GET_COLOUR, PlayfieldBlocks.Layer.PLAYFIELD)));

        Playthrough game = warnedOf(paint);

        assertThat(game.boxOf(0x44).width).isEqualTo(2);
        assertThat(game.variable("answer")).isEqualTo(0x44);
    }

    @Test
    void anAnimationStartsNoLaterThanItsLastFrame() {
        Block start = block(
                PlayerBlocks.SET_ANIMATION,
                Sprite.PLAYER_0,
                sketch.animation("walk", 9, "X.......", ".X......"),
                true,
                true,
                5);
        sketch.atStart(start)
                .everyFrame(set(answer, block(PlayerBlocks.GET, Sprite.PLAYER_0, PlayerBlocks.Property.FRAME)));

        assertThat(warnedOf(start).variable("answer")).isEqualTo(2);
    }

    @Test
    void aNumberThatIsTooLargeWrapsAndAnItemPastTheEndIsLeftAlone() {
        Variable list = sketch.list("list", 2);
        Block tooLarge = set(answer, 300);
        Block store = setItem(list, 2, 9);
        Block read = item(list, 2);
        sketch.atStart(block(VariableBlocks.FILL, list, 1), tooLarge, store, change(answer, read));

        assertThat(warnedOf(tooLarge, store, read).variable("answer")).isEqualTo(44);
    }

    @Test
    void aLeaveOrAJumpWithNowhereToGoDoesNothing() {
        Block leave = block(LoopBlocks.LEAVE);
        Block jump = block(LoopBlocks.GO_TO, "elsewhere");
        sketch.everyFrame(block(LoopBlocks.LABEL, "elsewhere"))
                .atStart(when(true, leave), when(true, jump), set(answer, 1));

        assertThat(warnedOf(leave, jump).variable("answer")).isEqualTo(1);
    }

    @Test
    void ofTwoLabelsWithOneNameTheFirstIsJumpedTo() {
        Block second = block(LoopBlocks.LABEL, "here", change(answer, 10));
        sketch.atStart(block(LoopBlocks.GO_TO, "here"))
                .atStart(change(answer, 100), block(LoopBlocks.LABEL, "here", change(answer, 1)), second);

        assertThat(warnedOf(second).variable("answer")).isEqualTo(11);
    }

    @Test
    void aJumpIntoLoopsThatCountRunsTheRestOfOneRoundAndLeavesThemSound() {
        Variable jumped = sketch.flag("jumped");
        Block jump = block(LoopBlocks.GO_TO, "inside");
        Block inner = block(
                LoopBlocks.FOR_EACH,
                sketch.number("each"),
                sketch.list("list", 2),
                List.of(change(answer, 10), block(LoopBlocks.LABEL, "inside", change(answer, 1))));
        sketch.everyFrame(
                when(not(jumped), List.of(set(jumped, true), jump)),
                block(LoopBlocks.COUNT, sketch.number("counter"), 1, 2, block(LoopBlocks.REPEAT, 3, inner)));

        Playthrough game = warnedOf(jump);

        assertThat(game.variable("answer")).isEqualTo(1);
        assertThat(game.play(1).variable("answer")).isEqualTo(1 + 2 * 3 * 2 * 11);
    }

    @Test
    void aStrayParameterIsZeroAndAStrayResultJustReturns() {
        Block stray = parameter(sketch.define(SubroutineBlocks.DEFINE, "other", 1, it -> List.of()), 1);
        Block result = giveBack(9);
        sketch.atStart(set(answer, math(stray, "+", 1)), when(true, result), set(answer, 99));

        assertThat(warnedOf(stray, result).variable("answer")).isEqualTo(1);
    }

    @Test
    void aSlotOfAnotherGameIsLeftAlone() {
        Block save = block(VoxBlocks.SAVE, 7, block(MathBlocks.NUMBER, 300));
        Vox vox = new Vox();

        Playthrough game = vox.play(sketch.atStart(save)).play(4);

        assertThat(game.build().diagnostics())
                .map(Diagnostic::blockId)
                .containsExactly(Optional.of(save.id().value()));
        assertThat(vox.stored()).isEmpty();
    }

    private Playthrough warnedOf(Block... blocks) {
        Playthrough game = sketch.play();
        assertThat(game.build().diagnostics())
                .map(warning -> new Id(warning.blockId().orElseThrow()))
                .containsExactly(Stream.of(blocks).map(Block::id).toArray(Id[]::new));
        return game;
    }
}
