package dev.woodgrain.codegen.generator;

import static dev.woodgrain.blocks.catalogue.Sprite.BALL;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_0;
import static dev.woodgrain.blocks.catalogue.Sprite.PLAYER_1;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Compass;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Direction;
import dev.woodgrain.blocks.catalogue.MotionBlocks.Surface;
import dev.woodgrain.blocks.catalogue.MusicBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks.Channel;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.codegen.play.Vox;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** One game with animation, Fire, Move to, Bounce, text, music, an effect, speech, and a wait in a subroutine. */
@OnEachKernel
class EverythingAtOnceTest {
    private static final int SPARE_VARIABLES = 8;
    private static final int FRAMES = 700;
    private static final int WHITE = 0x0E;

    private final Sketch sketch;
    private final Vox vox = new Vox();

    EverythingAtOnceTest(Rig rig) {
        Project starter = StarterProject.create();
        sketch = new Sketch(rig);
        starter.assets().forEach(sketch::asset);
        Message greeting = sketch.asset(Message.of("greeting", "HELLO"));
        Variable rests = sketch.number("rests");
        Subroutine rest = sketch.define(
                "rest",
                block(SoundBlocks.PLAY_EFFECT, starter.assets(Sound.class).get(0), Channel.CHANNEL_1),
                block(VoxBlocks.SAY_TEXT, greeting),
                waitFrames(10),
                change(rests, 1));
        sketch.atStart(
                block(
                        PlayerBlocks.SET_ANIMATION,
                        PLAYER_0,
                        starter.assets(Animation.class).get(0)),
                block(
                        PlayerBlocks.SET_ANIMATION,
                        PLAYER_1,
                        starter.assets(Animation.class).get(1)),
                block(MotionBlocks.FIRE, BALL, 80, 44, 3, Compass.EIGHT, Direction.UP, 1),
                block(MotionBlocks.MOVE_TO, PLAYER_1, 20, 30, 1),
                block(TextBlocks.SHOW, greeting),
                block(MusicBlocks.PLAY, starter.assets(Song.class).get(0)));
        sketch.everyFrame(
                block(MotionBlocks.BOUNCE, BALL, Surface.SCREEN_EDGES),
                when(block(MotionBlocks.ARRIVED, PLAYER_1), block(MotionBlocks.MOVE_TO, PLAYER_1, 120, 60, 2)),
                block(EventBlocks.EVERY, 256, 20, call(rest)));
    }

    @Test
    void allOfItPlaysTogetherInFramesOf262Lines() {
        Playthrough game = vox.play(sketch);
        Set<Integer> ballWays = new HashSet<>();
        Set<Integer> seekerXs = new HashSet<>();
        Set<Integer> pictures = new HashSet<>();
        List<Set<String>> sounds = List.of(new HashSet<>(), new HashSet<>());
        for (int frame = 0; frame < FRAMES; frame++) {
            int before = game.xOf(BALL);
            ballWays.add(game.play(1).xOf(BALL) - before);
            seekerXs.add(game.xOf(PLAYER_1));
            pictures.add(game.peek("player0pointerlo", 0));
            sounds.get(0).add(game.sound(0));
            sounds.get(1).add(game.sound(1));
        }

        assertThat(ballWays).as("the ball's steps across").contains(1, -1);
        assertThat(seekerXs).contains(20, 120);
        assertThat(pictures).hasSize(2);
        assertThat(new Sight(game).text(WHITE)).singleElement().asString().contains("HELLO");
        assertThat(sounds.get(0)).as("the tune").contains("4/29/8", "4/14/8");
        assertThat(sounds.get(1)).as("the bass and the coin").contains("1/31/8", "4/15/10", "4/11/1");
        assertThat(game.variable("rests")).isEqualTo(3);
        assertThat(vox.phonemes().split("LO", -1)).as(vox.phonemes()).hasSize(4);
        assertThat(game.build().diagnostics()).isEmpty();
    }

    @Test
    void eightMoreVariablesFitInTheConsolesOwnRam() {
        List<Variable> spares = IntStream.rangeClosed(1, SPARE_VARIABLES)
                .mapToObj(number -> sketch.number("spare " + number))
                .toList();
        spares.forEach(
                spare -> sketch.atStart(set(spare, spares.indexOf(spare))).everyFrame(change(spare, 1)));

        Playthrough game = vox.play(sketch).play(FRAMES);

        for (Variable spare : spares) {
            String name =
                    game.build().sourceMap().variables().get(spare.id()).names().get(0);
            assertThat(game.build().compiled().orElseThrow().symbols().get(name))
                    .as(name)
                    .isBetween(0x80, 0xFF);
            assertThat(game.variable(spare.name())).isEqualTo((spares.indexOf(spare) + 1 + FRAMES - 3 * 10) % 256);
        }
    }
}
