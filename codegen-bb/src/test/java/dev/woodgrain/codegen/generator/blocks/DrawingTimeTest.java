package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.or;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.DrawingBlocks;
import dev.woodgrain.blocks.catalogue.DrawingBlocks.Drift;
import dev.woodgrain.blocks.catalogue.DrawingBlocks.Extent;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Pen;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Run;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Stride;
import dev.woodgrain.blocks.catalogue.ScrollBlocks.Way;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.generator.blocks.Field.Rows;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class DrawingTimeTest {
    private static final int SCANLINES = 262;

    /** What else takes time in each frame. */
    enum Company {
        SPRITES,
        TEXT
    }

    /** What shares a frame with drawing. */
    enum Sequel {
        BLOCKS,
        LOOP,
        SUBROUTINE,
        ARM_OF_A_TEST,
        SCROLLING,
        PIXELS,
        SHORT_RUNS
    }

    /** How pixels come to be many, other than by a typed-in count. */
    enum Heap {
        WORKED_OUT_COUNT,
        WHILE,
        CALLS,
        JUMPS,
        IN_A_ROW,
        SHORT_RUNS
    }

    private final Sketch sketch;
    private final Field field;

    DrawingTimeTest(Rig rig) {
        sketch = new Sketch(rig);
        field = new Field(sketch);
    }

    @ParameterizedTest
    @CsvSource({"USUAL, SPRITES", "USUAL, TEXT", "FINE, SPRITES", "FINEST, TEXT"})
    void allThatTakesLongRunsBackToBackAndThePictureNeverRolls(Rows rows, Company company) {
        field.with(rows);
        Playfield tall = sketch.asset(field.noise("tall", field.rows() + 5).withColours(List.of(0x44, 0x84, 0xC4)));
        Variable far = field.argument(0);
        Variable done = sketch.number("done");
        List<Block> work = List.of(
                block(PlayfieldBlocks.SHOW, tall),
                block(ScrollBlocks.SCROLL, Way.LEFT),
                block(LoopBlocks.REPEAT, 8, block(ScrollBlocks.SCROLL, Way.LEFT)),
                block(LoopBlocks.REPEAT, 6, block(ScrollBlocks.SCROLL, Way.UP, Stride.TWO_STEPS)),
                block(LoopBlocks.REPEAT, 3, block(ScrollBlocks.SCROLL, Way.DOWN, Stride.ROW)),
                block(ScrollBlocks.GO_TO_ROW, 3),
                block(DrawingBlocks.AREA, Pen.FLIP, Extent.CORNERS, 0, 0, 31, 30),
                block(DrawingBlocks.CIRCLE, Pen.CLEAR, 16, 5, 15),
                block(DrawingBlocks.LINE_BETWEEN, Pen.SET, 0, 0, 31, 10),
                block(PlayfieldBlocks.LINE, Pen.SET, 32, Run.RIGHT, 0, 1),
                block(PlayfieldBlocks.LINE, Pen.SET, 32, Run.DOWN, 0, 0),
                block(DrawingBlocks.OFFSET, Drift.LEFT_AND_RIGHT, true),
                block(DrawingBlocks.OFFSET, Drift.DOWN, true),
                block(DrawingBlocks.OFFSET, Drift.RIGHT, false, far, 0, 30, 10),
                block(PlayfieldBlocks.CLEAR),
                when(block(DrawingBlocks.IS_CLEAR, 0, 0, 31, 30), block(LocatingBlocks.FIND, Sprite.BALL)));
        keep(company);
        sketch.everyFrame(work.stream()
                .flatMap(block -> Stream.of(block, change(done, 1)))
                .toArray(Block[]::new));

        // Where the timer decides, each compiler's build takes its own number of frames.
        for (Playthrough game : Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()))) {
            playWithoutRolling(game, 3000, "done", value -> value > work.size());
        }
    }

    @Test
    void drawingWaitsTooWhenTheOnlyPictureSoFarWasDrawnByABlock() {
        Playthrough game = sketch.atStart(
                        block(ScrollBlocks.SHAKE, 4),
                        block(PlayfieldBlocks.DRAW_SCREEN),
                        block(PlayfieldBlocks.DRAW_SCREEN),
                        block(DrawingBlocks.AREA, Pen.SET, Extent.CORNERS, 0, 0, 31, 10),
                        block(DrawingBlocks.AREA, Pen.FLIP, Extent.CORNERS, 0, 0, 31, 9))
                .play();

        assertThat(field.seen(game.play(10))).isEqualTo(Field.picture(11, (x, y) -> y == 10));
    }

    /** The drawing ends a little later in each round, and so at some time leaves too little for what follows it. */
    @ParameterizedTest
    @EnumSource
    void whateverFollowsDrawingGetsItsTime(Sequel sequel) {
        Variable lead = sketch.number("lead");
        Variable busy = sketch.number("busy");
        Block[] sums = Stream.generate(() -> set(busy, math(math(busy, "+", lead), "bitwise xor", lead)))
                .limit(75)
                .toArray(Block[]::new);
        Block circle = block(DrawingBlocks.CIRCLE, Pen.FLIP, 16, 5, 1);
        keep(Company.TEXT);
        sketch.everyFrame(waitFrames(1), block(LoopBlocks.REPEAT, lead, change(busy, 1)));
        switch (sequel) {
            case BLOCKS -> sketch.everyFrame(circle).everyFrame(sums);
            case LOOP -> sketch.everyFrame(circle, block(LoopBlocks.REPEAT, 60, change(busy, 1)));
            case SUBROUTINE -> sketch.everyFrame(circle, call(sketch.define("sums", sums)));
            case ARM_OF_A_TEST ->
                sketch.everyFrame(when(or(block(DrawingBlocks.IS_CLEAR, 0, 0, 31, 2), true), List.of(sums)));
            case SCROLLING ->
                sketch.everyFrame(block(ScrollBlocks.SCROLL, Way.UP, Stride.ROW))
                        .everyFrame(sums);
            case PIXELS ->
                sketch.everyFrame(block(LoopBlocks.REPEAT, 70, block(PlayfieldBlocks.PIXEL, Pen.FLIP, 3, 4)));
            case SHORT_RUNS ->
                sketch.everyFrame(
                        block(LoopBlocks.REPEAT, 12, block(PlayfieldBlocks.LINE, Pen.FLIP, 8, Run.DOWN, 4, 1)));
        }
        sketch.everyFrame(change(lead, 2));

        for (Playthrough game : Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()))) {
            playWithoutRolling(game, 1000, "lead", value -> value > 70);
        }
    }

    @Test
    void drawingBehindATitlePageLeavesTimeToo() {
        Variable lead = sketch.number("lead");
        Variable busy = sketch.number("busy");
        TitlePage page =
                sketch.asset(new TitlePage(Id.fresh(), "page", 0, List.of(TitlePage.Card.of(new TitlePage.Space(10)))));
        sketch.on(
                Event.TITLE_UPDATE,
                block(TitleBlocks.DRAW, page),
                waitFrames(1),
                block(LoopBlocks.REPEAT, lead, change(busy, 1)),
                block(DrawingBlocks.CIRCLE, Pen.FLIP, 16, 5, 3),
                block(LoopBlocks.REPEAT, 90, change(busy, 1)),
                change(lead, 2));

        for (Playthrough game : Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()))) {
            playWithoutRolling(game, 1000, "lead", value -> value > 70);
        }
    }

    /** Standing still costs gravity little, so the first step takes far longer than any frame before. */
    @Test
    void shiftingLeavesTimeForAFirstStep() {
        Variable rounds = sketch.number("rounds");
        Picture floor = new Picture(Field.picture(11, (x, y) -> y == 10));
        sketch.atStart(
                        block(PlayfieldBlocks.SHOW, sketch.asset(new Playfield(Id.fresh(), "floor", floor))),
                        block(
                                PlayerBlocks.SET_ANIMATION,
                                Sprite.PLAYER_0,
                                sketch.animation(
                                        "hero", 2, "XXXXXXXX ".repeat(16).strip())),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 50, 60),
                        block(PhysicsBlocks.PLATFORM).withField(PhysicsBlocks.WALLS.key(), "true"))
                .everyFrame(
                        block(DrawingBlocks.OFFSET, Drift.LEFT, true),
                        when(is(rounds, ">", 20), block(PlayerBlocks.PLACE, Sprite.PLAYER_0, rounds, 60)),
                        change(rounds, 1));

        for (Playthrough game : Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()))) {
            playWithoutRolling(game, 1000, "rounds", value -> value > 60);
        }
    }

    @Test
    void onlyTheBlocksThatCanFollowDrawingLookAtTheTimer() {
        Variable busy = sketch.number("busy");
        String basic = Builder.build(sketch.atStart(block(DrawingBlocks.CIRCLE))
                        .everyFrame(block(LoopBlocks.REPEAT, 9, change(busy, 1)))
                        .project())
                .basic();

        assertThat(basic.substring(basic.indexOf("On gameplay update"), basic.indexOf("goto _GameplayUpdate")))
                .contains("_Busy")
                .doesNotContain("INTIM");
    }

    @ParameterizedTest
    @EnumSource
    void pixelsThatTurnOutToBeManyGoOnInTheNextFrames(Heap heap) {
        Variable drawn = sketch.number("drawn");
        Variable count = field.argument(0);
        Supplier<Block> pixel = () -> block(PlayfieldBlocks.PIXEL, Pen.FLIP, 3, 4);
        Supplier<Block> more = () -> is(drawn, "<", count);
        keep(Company.TEXT);
        int order = field.order(
                switch (heap) {
                    case WORKED_OUT_COUNT -> new Block[] {block(LoopBlocks.REPEAT, count, pixel.get())};
                    case WHILE ->
                        new Block[] {
                            block(
                                    LoopBlocks.WHILE,
                                    LoopBlocks.Mode.WHILE,
                                    more.get(),
                                    List.of(pixel.get(), change(drawn, 1)))
                        };
                    case CALLS -> new Block[] {block(LoopBlocks.REPEAT, 71, call(sketch.define("dot", pixel.get())))};
                    case JUMPS ->
                        new Block[] {
                            block(LoopBlocks.LABEL, "more"),
                            pixel.get(),
                            change(drawn, 1),
                            when(more.get(), block(LoopBlocks.GO_TO, "more"))
                        };
                    case IN_A_ROW -> Stream.generate(pixel).limit(45).toArray(Block[]::new);
                    case SHORT_RUNS ->
                        new Block[] {
                            block(LoopBlocks.REPEAT, count, block(PlayfieldBlocks.LINE, Pen.FLIP, 1, Run.DOWN, 3, 4))
                        };
                });
        sketch.atStart(block(PlayfieldBlocks.CLEAR));

        for (Playthrough game : Playthrough.ignoringTime(sketch.project(), Builder.build(sketch.project()))) {
            game.play(5).poke(count.name(), 0, 71);
            game.poke("order", 0, order);
            playWithoutRolling(game, 90, "order", value -> value == 0);
            assertThat(field.seen(game.play(1))).isEqualTo(Field.picture(11, (x, y) -> x == 3 && y == 4));
        }
    }

    @Test
    void pixelsThatCannotBeManyInAFrameDoNotLookAtTheTimer() {
        Subroutine dot = sketch.define("dot", block(PlayfieldBlocks.PIXEL, Pen.FLIP, 3, 4));
        sketch.everyFrame(block(LoopBlocks.REPEAT, 50, List.of(block(LoopBlocks.REPEAT, 8, call(dot)), waitFrames(1))));

        assertThat(Builder.build(sketch.project()).basic()).contains("pfpixel").doesNotContain("INTIM");
    }

    private static void playWithoutRolling(Playthrough game, int mostFrames, String progress, IntPredicate isDone) {
        game.playUntil("all has run", mostFrames, () -> {
            assertThat(game.frame().scanlines())
                    .as("with %s at %d", progress, game.variable(progress))
                    .isEqualTo(SCANLINES);
            return isDone.test(game.variable(progress));
        });
    }

    private void keep(Company company) {
        if (company == Company.TEXT) {
            sketch.atStart(
                    block(ScoreBlocks.SET, 26),
                    block(TextBlocks.SHOW, sketch.asset(Message.of("note", "TWO LINES\nOF TEXT"))));
        } else {
            Animation walk = sketch.animation("walk", 2, "XXXX.... ..XXXX..", "....XXXX ..XXXX..");
            Stream.of(Sprite.PLAYER_0, Sprite.PLAYER_1)
                    .forEach(player -> sketch.atStart(
                            block(PlayerBlocks.SET_ANIMATION, player, walk),
                            block(MotionBlocks.MOVE_TO, player, 150, 80, 1, 9),
                            block(MotionBlocks.SET_RIDING, player, true)));
            sketch.atStart(block(ScoreBlocks.SET, 26), block(ScrollBlocks.SHAKE, 127));
        }
    }
}
