package dev.woodgrain.ide.play;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Geometry;
import dev.woodgrain.ide.debug.Interests;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.debug.Watched;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.VoxMemoryFile;
import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.IntStream;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What the preview adds to the debugger, without a window. */
@OnEachKernel
class LookingInsideTest {
    private final Rig rig;

    LookingInsideTest(Rig rig) {
        this.rig = rig;
    }

    @Test
    void eachBoxIsRoundItsMovingSprite() {
        SoftAssertions each = new SoftAssertions();
        for (Television tv : List.of(Television.NTSC, Television.PAL)) {
            for (Sprite sprite :
                    List.of(Sprite.PLAYER_0, Sprite.PLAYER_1, Sprite.MISSILE_0, Sprite.MISSILE_1, Sprite.BALL)) {
                Picture picture = play(moving(sprite, tv), Optional.empty(), 9).picture(false);
                each.assertThat(picture.status().boxes()).as("on %s", tv).contains(litIn(picture, sprite));
            }
        }
        each.assertAll();
    }

    @Test
    void framesThatAreRunAgainSaveNothing(@TempDir Path folder) throws Exception {
        Sketch sketch = new Sketch(rig);
        Variable clock = sketch.number("clock");
        sketch.everyFrame(
                change(clock, 1),
                when(is(clock, "=", 10), List.of(block(VoxBlocks.SAVE, 11, 0))),
                when(is(clock, "=", 70), List.of(block(VoxBlocks.SAVE, 22, 0))));
        VoxMemoryFile memory = new VoxMemoryFile(folder);
        RunningGame game = play(sketch.project(), Optional.of(new VoxWatch(memory, fault -> {})), 100);
        byte[] saved = memory.contents();

        game.goToFrame(25);
        game.runFrame();

        assertThat(saved).contains(22).doesNotContain(11);
        assertThat(memory.contents()).isEqualTo(saved);
    }

    @Test
    void aSearchThatIsGivenUpLeavesTheGameWhereItWas() {
        Sketch sketch = new Sketch(rig);
        Variable lives = sketch.number("lives");
        RunningGame game = play(
                sketch.atStart(set(lives, 3))
                        .everyFrame(change(sketch.number("sum"), lives))
                        .project(),
                Optional.empty(),
                100);
        Watched.Key key = new Watched.Key(new Source.OfVariable(lives.id()), "lives");
        Status before = game.picture(true).status();

        game.findWhoSet(key, () -> false);
        Status givenUp = game.picture(true).status();
        game.findWhoSet(key, () -> true);

        assertThat(givenUp.frame()).isEqualTo(before.frame());
        assertThat(givenUp.sight().map(Sight::readings))
                .isEqualTo(before.sight().map(Sight::readings));
        assertThat(game.picture(true).status().frame()).isLessThan(4);
        assertThat(game.hasStopped()).isTrue();
    }

    private Project moving(Sprite sprite, Television tv) {
        Sketch sketch = new Sketch(rig).withOptions(draft -> draft.television = tv);
        if (Sprite.PLAYERS.contains(sprite)) {
            return sketch.atStart(
                            block(
                                    PlayerBlocks.SET_ANIMATION,
                                    sprite,
                                    sketch.animation("box", 1, "XXXXXXXX ".repeat(5))),
                            block(PlayerBlocks.PLACE, sprite, 50, 40))
                    .everyFrame(block(PlayerBlocks.CHANGE, sprite, Property.X, 1))
                    .project();
        }
        return sketch.atStart(
                        block(MissileBlocks.PLACE, sprite, 50, 40),
                        block(MissileBlocks.SET, sprite, MissileBlocks.Property.HEIGHT, 6),
                        block(MissileBlocks.SET_WIDTH, sprite, MissileBlocks.Width.FOUR))
                .everyFrame(block(MissileBlocks.CHANGE, sprite, MissileBlocks.Property.X, 1))
                .project();
    }

    private static Geometry.Box litIn(Picture picture, Sprite sprite) {
        int[] lit = IntStream.range(0, Picture.WIDTH * 170)
                .filter(at -> (picture.argbAt(at % Picture.WIDTH, at / Picture.WIDTH) & 0xFFFFFF) != 0)
                .toArray();
        IntSummaryStatistics across =
                IntStream.of(lit).map(at -> at % Picture.WIDTH).summaryStatistics();
        IntSummaryStatistics down =
                IntStream.of(lit).map(at -> at / Picture.WIDTH).summaryStatistics();
        return new Geometry.Box(
                sprite.name().toLowerCase(Locale.ROOT).replace('_', ' '),
                across.getMin(),
                down.getMin(),
                across.getMax() - across.getMin() + 1,
                down.getMax() - down.getMin() + 1);
    }

    private static RunningGame play(Project project, Optional<VoxWatch> vox, int frames) {
        Game blocks = new Game.Blocks(project);
        Build build = blocks.build();
        Tv tv = Tv.valueOf(project.options().builtFor().name());
        Cartridge cartridge =
                new Cartridge(build.rom().orElseThrow(), Optional.of(tv), false).mappedBy(new GameMap(blocks, build));
        RunningGame game = new RunningGame(cartridge, new Hands(), vox, Optional.empty());
        game.start(Interests.NONE);
        IntStream.range(0, frames).forEach(frame -> game.runFrame());
        return game;
    }
}
