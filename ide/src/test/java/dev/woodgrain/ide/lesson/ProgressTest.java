package dev.woodgrain.ide.lesson;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Place;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.ide.files.Game;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** Pupils who stray from the lesson's own way. */
class ProgressTest {
    private final Project blank = CatchGame.blank();
    private final Block start = block(EventBlocks.ON, "event", EventBlocks.Event.GAMEPLAY_START.stored());
    private final Block update = block(EventBlocks.ON);
    private final Block robot = block(PlayerBlocks.SET_ANIMATION);
    private final Block ground = block(PlayerBlocks.SET, "property", "y", "value", "$50");
    private final Block rocket = PlayerBlocks.ANIMATION.pointedAt(
            blank.assets(Animation.class).get(2), block(PlayerBlocks.SET_ANIMATION, "player", "player_1"));
    private final Block fall = block(PlayerBlocks.CHANGE, "player", "player_1", "property", "y", "amount", "2");
    private final Block right = when(block(InputBlocks.PUSHED, "push", "right"), block(PlayerBlocks.CHANGE));
    private final Block stepLeft = block(PlayerBlocks.CHANGE, "amount", "-2");
    private final Block pushedLeft = block(InputBlocks.PUSHED, "push", "left");
    private final Stack setUp = stack(start, rocket, ground, robot);

    @Test
    void aGameMadeOfOtherBlocksInAnotherOrderCountsToo() {
        Block bothWays = right.withField(LogicBlocks.ELSE_IFS.key(), "1")
                .withInput(LogicBlocks.CONDITION.inArm(1).key(), pushedLeft)
                .withBody(LogicBlocks.THEN.inArm(1).key(), List.of(stepLeft));
        Block caught = when(
                block(CollisionBlocks.TOUCHING, "first", "player_1", "second", "player_0"),
                block(SoundBlocks.PLAY),
                block(PlayerBlocks.SET, "player", "player_1").withInput("value", block(MathBlocks.RANDOM, "to", "120")),
                block(PlayerBlocks.SET, "player", "player_1", "property", "y", "value", "10"),
                block(ScoreBlocks.CHANGE, "points", "5"));
        Project game = blank.withStacks(List.of(stack(update, caught, bothWays, fall), setUp));

        assertThat(new Game.Blocks(game).build().diagnostics()).isEmpty();
        assertThat(new Progress(game).step()).isEmpty();
    }

    @Test
    void blocksInASubroutineCountOnceItIsCalled() {
        Block define = block(SubroutineBlocks.DEFINE);
        Stack dressing = stack(define, robot);
        Block call = SubroutineBlocks.CALL.create(blank.withStacks(List.of(dressing)));

        assertThat(stepOf(stack(start), dressing)).isEqualTo("robot");
        assertThat(stepOf(stack(start, call), dressing)).isEqualTo("ground");
    }

    @Test
    void blocksThatWouldNotRunDoNotCount() {
        assertThat(stepOf(stack(start, robot.withMarks(new Block.Marks("", true, false)))))
                .isEqualTo("robot");
        assertThat(stepOf(stack(start, block(LogicBlocks.IF).withBody("then", List.of(robot)))))
                .isEqualTo("robot");
        assertThat(stepOf(setUp, stack(fall))).isEqualTo("fall");
        Block leftInsideRight =
                right.withBody("then", List.of(right.body("then").get(0), when(pushedLeft, stepLeft)));
        assertThat(stepOf(setUp, stack(update, fall, leftInsideRight))).isEqualTo("left");
    }

    @Test
    void aBlockThatMissedItsPlaceIsPointedAtInsteadOfANewOne() {
        Hint hint = progress(stack(start), stack(robot)).hint().orElseThrow();

        assertThat(hint).isEqualTo(new Hint.Move(hint.sentence(), robot, new Place.Below(start.id())));
    }

    @Test
    void aWrongChoiceIsPointedAt() {
        Block wrong = block(PlayerBlocks.SET_ANIMATION, "player", "player_1");

        assertThat(progress(stack(start, wrong)).hint())
                .contains(new Hint.Change("Click inside the ring, and choose “player 0”.", wrong.id(), "player"));
    }

    @Test
    void theBlocksOfAnEarlierStepAreNeverAskedToChange() {
        Hint hint = progress(setUp, stack(update, fall, right)).hint().orElseThrow();

        assertThat(hint).isInstanceOfSatisfying(Hint.Fetch.class, fetch -> {
            assertThat(LogicBlocks.IF.isTypeOf(fetch.offer())).isTrue();
            assertThat(fetch.to()).isEqualTo(Optional.of(new Place.Below(right.id())));
        });
    }

    private String stepOf(Stack... stacks) {
        return progress(stacks).step().orElseThrow().name();
    }

    private Progress progress(Stack... stacks) {
        return new Progress(blank.withStacks(List.of(stacks)));
    }

    private Block when(Block condition, Block... body) {
        return block(LogicBlocks.IF).withInput("condition", condition).withBody("then", List.of(body));
    }

    private Block block(BlockType type, String... keysAndValues) {
        Block block = type.create(blank);
        for (int i = 0; i < keysAndValues.length; i += 2) {
            block = block.withField(keysAndValues[i], keysAndValues[i + 1]);
        }
        return block;
    }

    private static Stack stack(Block... blocks) {
        return new Stack(0, 0, List.of(blocks));
    }
}
