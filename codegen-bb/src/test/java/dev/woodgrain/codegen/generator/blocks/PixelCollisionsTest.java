package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Size;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Trait;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.Thing;
import dev.woodgrain.blocks.catalogue.Thing.Scenery;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Frame;
import java.awt.Point;
import java.awt.Rectangle;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** On DPC+, what blocks say touches is compared with sets of pixels, for sprites put at random. */
class PixelCollisionsTest {
    private static final String HOOK = "XXX..... X....... X....X.. X......X ..XX...X";
    private static final String WIDE = "XX.............X ......X..X...... X..............X";
    private static final String DOTS = ("X...".repeat(8) + "\n" + ".".repeat(32) + "\n").repeat(5);
    private static final int TRIES = 150;

    private final Sketch sketch = new Sketch(Rig.DPC_PLUS);
    private final Random random = new Random(5);
    private final Variable touching = sketch.flag("touching");

    @ParameterizedTest
    @CsvSource({
        "PLAYER_0, ONE_COPY, false, PLAYER_1, ONE_COPY",
        "PLAYER_2, ONE_COPY, true, PLAYER_9, ONE_COPY",
        "PLAYER_0, DOUBLE, true, PLAYER_3, ONE_COPY",
        "PLAYER_4, DOUBLE, false, PLAYER_3, QUADRUPLE",
        "PLAYER_1, QUADRUPLE, false, PLAYER_3, ONE_COPY",
        "PLAYER_0, DOUBLE, false, PLAYER_3, DOUBLE",
        "PLAYER_5, THREE_CLOSE, true, PLAYER_6, TWO_MEDIUM"
    })
    void twoPlayers(Sprite one, Size size, boolean flipped, Sprite other, Size otherSize) {
        dress(one, HOOK, size, flipped);
        dress(other, HOOK, otherSize, false);
        sketch.atStart(block(PlayerBlocks.PLACE, other, 60, 80));
        Set<Point> fixed = pixels(HOOK, otherSize, false, new Point(60, 80));

        compare(one, other, at -> pixels(HOOK, size, flipped, at), fixed);
    }

    @ParameterizedTest
    @CsvSource({"PLAYER_0, PLAYER_5", "PLAYER_2, PLAYER_0"})
    void bothHalvesOfAWidePlayer(Sprite wide, Sprite other) {
        dress(wide, WIDE, Size.ONE_COPY, true);
        dress(other, HOOK, Size.ONE_COPY, false);
        sketch.atStart(block(PlayerBlocks.PLACE, other, 60, 80));

        compare(
                wide,
                other,
                at -> pixels(WIDE, Size.ONE_COPY, true, at),
                pixels(HOOK, Size.ONE_COPY, false, new Point(60, 80)));
    }

    @ParameterizedTest
    @CsvSource({"BALL, ONE_COPY, 81", "MISSILE_0, DOUBLE, 82", "MISSILE_1, THREE_MEDIUM, 81"})
    void aPlayerAndAShot(Sprite shot, Size size, int top) {
        dress(Sprite.PLAYER_7, HOOK, size, true);
        sketch.atStart(block(MissileBlocks.PLACE, shot, 61, 81));

        compare(
                Sprite.PLAYER_7,
                shot,
                at -> pixels(HOOK, size, true, at),
                pointsIn(new Rectangle(60, top, 2, 4)).collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @EnumSource(names = {"ONE_COPY", "DOUBLE"})
    void aPlayerAndThePlayfieldThatAnotherIsTouchingAllTheTime(Size size) {
        dress(Sprite.PLAYER_2, HOOK, size, false);
        sketch.atStart(
                block(PlayfieldBlocks.SHOW, sketch.playfield("dots", DOTS)),
                block(PlayerBlocks.PLACE, Sprite.PLAYER_8, 16, 2));
        Picture dots = Picture.of(DOTS);

        compare(
                Sprite.PLAYER_2,
                Scenery.PLAYFIELD,
                at -> pixels(HOOK, size, false, at),
                pointsIn(new Rectangle(16, 0, 128, 160))
                        .filter(point -> dots.isLit((point.x - 16) / 4, point.y / 16))
                        .collect(Collectors.toSet()));
    }

    @ParameterizedTest
    @EnumSource(names = "NUMBERED_PLAYER", mode = EnumSource.Mode.EXCLUDE)
    void whateverIsTouchedTellsByWhichPlayer(Sprite sprite) {
        int first = sprite.compareTo(Sprite.PLAYER_4) < 0 ? 5 : 1;
        Playthrough game = sketch.atStart(
                        block(PlayerBlocks.RANGE, first, first + 2),
                        block(PlayerBlocks.PLACE, Sprite.NUMBERED_PLAYER, first + 1, 60, 130),
                        block(sprite.isPlayer() ? PlayerBlocks.PLACE : MissileBlocks.PLACE, sprite, 64, 140))
                .everyFrame(
                        set(sketch.number("player"), block(CollisionBlocks.WHICH_PLAYER, sprite)),
                        set(touching, block(CollisionBlocks.TOUCHING, sprite, Sprite.NUMBERED_PLAYER, first)))
                .play();

        assertThat(game.variable("player")).isEqualTo(first + 1);
        assertThat(game.variable("touching")).isZero();
    }

    /** The screen is the judge: the two touch if the one in front hides some of the other. */
    @ParameterizedTest
    @CsvSource({"PLAYER_0, ONE_COPY, 0, PLAYER_2", "PLAYER_0, QUADRUPLE, 8, PLAYER_2", "PLAYER_2, TWO_CLOSE, 19, BALL"})
    void overEveryEdgeOnlyWhatIsSeenTouches(Sprite front, Size size, int lead, Sprite behind) {
        dress(front, HOOK, size, false);
        if (behind.isPlayer()) {
            dress(behind, HOOK, Size.ONE_COPY, true);
            sketch.atStart(block(PlayerBlocks.SET, behind, PlayerBlocks.Property.COLOUR, Playfield.FIRST_COLOUR));
        } else {
            sketch.atStart(block(MissileBlocks.SET, behind, MissileBlocks.Property.HEIGHT, 7));
        }
        Playthrough game =
                moving(front, behind).atStart(block(ScoreBlocks.SET, 0)).play();
        for (int y : List.of(253, 40, 169)) {
            put(game, "other ", new Point(60, y), 1);
            // The kernel takes some frames to sort its players.
            game.play(Sprite.PLAYERS.size());
            Set<Boolean> answers = new HashSet<>();
            for (int tried = 0; tried < TRIES / 3; tried++) {
                int x = random.nextBoolean() ? 60 : Frame.WIDTH - 4;
                put(game, "other ", new Point(x, y), 4);
                game.poke("y", 0, 200);
                int uncovered = pixelsOf(Playfield.FIRST_COLOUR, game.play(2));
                put(game, "", new Point(x - lead, y - 1), 6);
                boolean hidesSome = pixelsOf(Playfield.FIRST_COLOUR, game.play(2)) < uncovered;

                assertThat(game.variable("touching") == 1)
                        .as(
                                "%s",
                                Stream.of("x", "y", "other x", "other y")
                                        .map(game::variable)
                                        .toList())
                        .isEqualTo(hidesSome);
                answers.add(hidesSome);
            }
            assertThat(answers).hasSize(2);
        }
    }

    @Test
    void aCopyThatComesInAtTheLeftTouchesThePlayfield() {
        dress(Sprite.PLAYER_2, HOOK, Size.TWO_MEDIUM, false);
        Playthrough game = sketch.atStart(
                        block(PlayfieldBlocks.PIXEL, PlayfieldBlocks.Pen.SET, 0, 0),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_8, 60, 100),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_2, 145, 252))
                .everyFrame(set(touching, block(CollisionBlocks.TOUCHING, Sprite.PLAYER_2, Scenery.PLAYFIELD)))
                .play();

        assertThat(game.variable("touching")).isEqualTo(1);
    }

    @Test
    void hiddenPlayersTouchNothing() {
        for (Sprite player : List.of(Sprite.PLAYER_1, Sprite.PLAYER_2)) {
            dress(player, HOOK, Size.ONE_COPY, false);
            sketch.atStart(
                    block(PlayerBlocks.PLACE, player, 60, 80),
                    block(PlayerBlocks.SET_TRAIT, player, Trait.VISIBLE, false));
        }
        Playthrough game = sketch.everyFrame(
                        set(touching, block(CollisionBlocks.TOUCHING, Sprite.PLAYER_1, Sprite.PLAYER_2)),
                        block(PlayerBlocks.SET_TRAIT, Sprite.PLAYER_1, Trait.VISIBLE, true),
                        block(PlayerBlocks.SET_TRAIT, Sprite.PLAYER_2, Trait.VISIBLE, true))
                .play();

        assertThat(game.variable("touching")).isZero();
        assertThat(game.play(1).variable("touching")).isEqualTo(1);
    }

    private Sketch moving(Sprite one, Sprite other) {
        return sketch.atStart(block(PlayerBlocks.PLACE, Sprite.PLAYER_8, 60, 100))
                .everyFrame(
                        set(touching, block(CollisionBlocks.TOUCHING, one, other)),
                        block(PlayerBlocks.PLACE, one, sketch.number("x"), sketch.number("y")),
                        block(
                                other.isPlayer() ? PlayerBlocks.PLACE : MissileBlocks.PLACE,
                                other,
                                sketch.number("other x"),
                                sketch.number("other y")));
    }

    private void put(Playthrough game, String which, Point near, int reach) {
        game.poke(which + "x", 0, (near.x + random.nextInt(-reach, reach)) % Frame.WIDTH);
        game.poke(which + "y", 0, (near.y + random.nextInt(-reach, reach)) & 0xFF);
    }

    private static int pixelsOf(int colour, Playthrough game) {
        byte[] picture = new byte[game.frame().height() * Frame.WIDTH];
        game.frame().copyPicture(picture);
        int count = 0;
        for (byte pixel : picture) {
            count += pixel == (byte) colour ? 1 : 0;
        }
        return count;
    }

    private void compare(Sprite moved, Thing other, Function<Point, Set<Point>> pixelsAt, Set<Point> fixed) {
        Playthrough game = sketch.atStart(block(PlayerBlocks.PLACE, Sprite.PLAYER_8, 16, 2))
                .everyFrame(
                        set(touching, block(CollisionBlocks.TOUCHING, moved, other)),
                        block(PlayerBlocks.PLACE, moved, sketch.number("x"), sketch.number("y")))
                .play();
        Set<Boolean> answers = new HashSet<>();
        for (int tried = 0; tried < TRIES; tried++) {
            Point at = new Point(random.nextInt(40, 76), random.nextInt(68, 92));
            game.poke("x", 0, at.x);
            game.poke("y", 0, at.y);
            boolean overlap = !Collections.disjoint(pixelsAt.apply(at), fixed);
            assertThat(game.play(2).variable("touching") == 1).as("at %s", at).isEqualTo(overlap);
            answers.add(overlap);
        }
        assertThat(answers).hasSize(2);
    }

    private void dress(Sprite player, String rows, Size size, boolean flipped) {
        sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, player, sketch.animation(player.label(), 1, rows)),
                block(PlayerBlocks.SET_SIZE, player, size),
                block(PlayerBlocks.SET_TRAIT, player, Trait.FLIPPED, flipped));
    }

    private static Set<Point> pixels(String rows, Size size, boolean flipped, Point at) {
        Picture picture = Picture.of(rows.replace(' ', '\n'));
        int scale = size == Size.DOUBLE ? 2 : size == Size.QUADRUPLE ? 4 : 1;
        List<Integer> starts = switch (size) {
            case THREE_CLOSE -> List.of(0, 16, 32);
            case TWO_MEDIUM -> List.of(0, 32);
            case THREE_MEDIUM -> List.of(0, 32, 64);
            default -> List.of(scale == 1 ? 0 : 1);
        };
        return pointsIn(new Rectangle(picture.width() * scale, picture.height() * 2))
                .filter(point ->
                        picture.isLit(flipped ? picture.width() - 1 - point.x / scale : point.x / scale, point.y / 2))
                .flatMap(point -> starts.stream().map(start -> new Point(at.x + start + point.x, at.y + point.y)))
                .collect(Collectors.toSet());
    }

    private static Stream<Point> pointsIn(Rectangle box) {
        return IntStream.range(0, box.width * box.height)
                .mapToObj(index -> new Point(box.x + index % box.width, box.y + index / box.width));
    }
}
