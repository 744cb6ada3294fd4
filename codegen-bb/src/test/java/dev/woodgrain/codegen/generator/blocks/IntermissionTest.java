package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.MISSILE_0;
import static dev.woodgrain.blocks.catalogue.Sprite.NUMBERED_PLAYER;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Pen;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** What goes on by itself suddenly takes longer than it ever has, in a game that is busy drawing. */
@OnEachKernel
class IntermissionTest {
    private static final int SCANLINES = 262;
    private static final int FRAMES = 12;

    /** Rounds of a loop that runs ahead of the drawing. With the most, it takes most of a frame. */
    private static final List<Integer> LEADS = List.of(35, 65, 85, 100);

    enum Surge {
        CAREFUL_SHOTS,
        NUMBERED_JUMPS,
        NUMBERED_SEEKERS,
        ANIMATIONS,
        SPEECH
    }

    private final Rig rig;
    private final Sketch sketch;
    private final List<Sprite> players;

    IntermissionTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        players = Sprite.PLAYERS.subList(0, rig.isDpcPlus() ? 7 : 2);
    }

    @ParameterizedTest
    @EnumSource
    void thePictureHoldsAndEverySpriteTakesTheSameSteps(Surge surge) {
        Variable go = sketch.number("go");
        Variable lead = sketch.number("lead");
        Variable began = sketch.number("began");
        List<Block> start = new ArrayList<>(blocksFor(surge));
        start.addAll(List.of(set(began, block(EventBlocks.FRAME_COUNT)), set(go, 0)));
        sketch.atStart(change(go, 2), change(lead, 1)).everyFrame(waitFrames(1), when(is(go, "=", 1), start));
        List<String> undisturbed = steps(sketch.project(), 0);

        sketch.everyFrame(
                block(LoopBlocks.REPEAT, lead, change(sketch.number("busy"), 1)),
                block(DrawingBlocks.CIRCLE, Pen.FLIP, 3, 8, 3));

        for (int rounds : LEADS) {
            assertThat(steps(sketch.project(), rounds))
                    .as("after %d rounds", rounds)
                    .isEqualTo(undisturbed);
        }
    }

    @Test
    void aSteadyGameHoldsItsPictureEvenIfMovingTakesMoreThanAFrame() {
        sketch.withOptions(draft -> draft.steady = true)
                .atStart(fire(BALL, 7), fire(MISSILE_0, 7), fire(Sprite.MISSILE_1, 7));

        Playthrough game = ours(sketch.project()).play(1);

        for (int frame = 0; frame < FRAMES; frame++) {
            assertThat(game.play(1).frame().scanlines()).isEqualTo(SCANLINES);
        }
        assertThat(game.xOf(BALL)).isGreaterThanOrEqualTo(30 + 3 * 7);
    }

    /** Gravity's look at the playfield can be given up, and a collision's uses the same routine. */
    @Test
    void aSlowLookForACollisionIsNeverGivenUp() {
        assumeTrue(rig.isDpcPlus());
        Variable touches = sketch.flag("touches");
        TitlePage page =
                sketch.asset(new TitlePage(Id.fresh(), "page", 0, List.of(TitlePage.Card.of(new TitlePage.Space(10)))));
        new Field(sketch).with(Field.Rows.FINEST);
        sketch.withOptions(draft -> draft.steady = true)
                .on(EventBlocks.Event.TITLE_START, block(TitleBlocks.DRAW, page), waitFrames(1))
                .atStart(
                        when(is(sketch.number("never"), "=", 1), block(ScrollBlocks.SCROLL, ScrollBlocks.Way.UP)),
                        block(PlayerBlocks.SET_ANIMATION, PLAYER_0, tallBlock()),
                        block(PlayerBlocks.PLACE, PLAYER_0, 48, 20),
                        block(PlayfieldBlocks.PIXEL, Pen.SET, 9, 38),
                        block(PhysicsBlocks.PLATFORM, BALL));
        int undisturbed = ballAfterFalling(ours(sketch.project()));

        Playthrough game =
                ours(sketch.everyFrame(set(touches, block(CollisionBlocks.TOUCHING, PLAYER_0, Scenery.PLAYFIELD, true)))
                        .project());

        assertThat(ballAfterFalling(game)).isEqualTo(undisturbed);
        assertThat(game.variable("touches")).isOne();
    }

    @Test
    void aGameThatDrawsNothingLongHasNone() {
        Build build = Builder.build(sketch.atStart(fire(BALL, 4), block(PhysicsBlocks.PLATFORM, PLAYER_0))
                .project());

        assertThat(build.basic()).contains("_BallFlightStep").doesNotContain("INTIM");
    }

    @Test
    void aGameWithNoRoomForThemStillBuilds() {
        assumeTrue(rig == Rig.STANDARD);
        sketch.withOptions(draft -> draft.superchip = Options.Superchip.NEVER)
                .everyFrame(fire(BALL, 4), block(DrawingBlocks.CIRCLE));
        String basic = Builder.build(sketch.project()).basic();
        assertThat(basic).contains("_Intermission");

        for (int count = 0; basic.contains("_Intermission"); count++) {
            sketch.everyFrame(change(sketch.number("filler " + count), 1));
            basic = Builder.build(sketch.project()).basic();
        }

        assertThat(sketch.errors()).isEmpty();
    }

    private List<Block> blocksFor(Surge surge) {
        Animation still = tallBlock();
        players.forEach(player -> sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, player, still),
                block(PlayerBlocks.PLACE, player, 62 + 10 * player.ordinal(), 30 + 20 * player.ordinal())));
        Variable n = sketch.number("n");
        return switch (surge) {
            case CAREFUL_SHOTS -> List.of(fire(BALL, 2), fire(MISSILE_0, 2));
            case NUMBERED_JUMPS -> forEach(n, 1, block(PhysicsBlocks.PLATFORM, NUMBERED_PLAYER, n, true));
            case NUMBERED_SEEKERS ->
                forEach(n, rig.isDpcPlus() ? 5 : 1, block(MotionBlocks.MOVE_TO, NUMBERED_PLAYER, n, 140, 10, 1));
            case ANIMATIONS -> {
                Animation busy = sketch.animation("busy", 1, "XXXX.... X..X....", "X..X...X XXXX....");
                yield players.stream()
                        .map(player -> block(PlayerBlocks.SET_ANIMATION, player, busy))
                        .toList();
            }
            case SPEECH -> List.of(block(VoxBlocks.SAY_TEXT, sketch.asset(Message.of("hello", "HELLO"))));
        };
    }

    private static int ballAfterFalling(Playthrough game) {
        game.playUntil("it has fallen", 10 * FRAMES, () -> game.peek("_FrameCount", 0) == FRAMES);
        return game.yOf(BALL);
    }

    private Animation tallBlock() {
        return sketch.animation("still", 1, "XXXXXXXX ".repeat(10).strip());
    }

    private List<Block> forEach(Variable n, int last, Block body) {
        sketch.under(block(PlayerBlocks.RANGE, 0, last));
        return List.of(block(LoopBlocks.COUNT, n, 0, last, List.of(body)));
    }

    private static Block fire(Sprite shot, int speed) {
        return block(MotionBlocks.FIRE, shot, 30, 20, 2)
                .withField(MotionBlocks.SPEED.key(), Integer.toString(speed))
                .withField(MotionBlocks.STOP_AT_PLAYFIELD.key(), "true");
    }

    /** Where the sprites are in the last picture of each frame that the game counts, from the surge on. */
    private List<String> steps(Project project, int lead) {
        Playthrough game = ours(project).play(3);
        game.poke("lead", 0, lead);
        game.play(8).poke("go", 0, 1);
        SortedMap<Integer, String> places = new TreeMap<>();
        game.playUntil("the sprites have moved", 10 * FRAMES, () -> {
            assertThat(game.frame().scanlines()).as("after %d rounds", lead).isEqualTo(SCANLINES);
            if (game.variable("go") == 0) {
                places.put(game.peek("_FrameCount", 0) - game.variable("began"), places(game));
            }
            return places.containsKey(FRAMES);
        });
        return List.copyOf(places.subMap(1, FRAMES).values());
    }

    private String places(Playthrough game) {
        return Stream.concat(players.stream(), Stream.of(BALL, MISSILE_0))
                .map(sprite -> game.xOf(sprite) + "," + game.yOf(sprite))
                .toList()
                .toString();
    }

    /** Stock batari Basic's build is too slow for some of these even without the drawing. */
    private static Playthrough ours(Project project) {
        return Playthrough.ignoringTime(project, Builder.build(project)).get(0);
    }
}
