package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.BuiltIn;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PhysicsBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Props;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Control;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@OnEachKernel
class BuiltInStepsTest {
    private final Sketch sketch;

    BuiltInStepsTest(Rig rig) {
        sketch = new Sketch(rig);
    }

    @Test
    void registersReadAsTheGameSetThemAndPortsAsTheyAre() {
        Animation blink = sketch.animation("blink", 2, "XXXXXXXX", "X......X");
        sketch.atStart(
                block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, blink),
                block(
                        PlayerBlocks.SET_SIZE,
                        Sprite.PLAYER_1,
                        PlayerBlocks.SIZE.options().stream()
                                .filter(size -> size.code() == 5)
                                .findFirst()
                                .orElseThrow()),
                block(MissileBlocks.SET, Sprite.MISSILE_1, MissileBlocks.Property.WIDTH, 4),
                block(MissileBlocks.SET, Sprite.BALL, MissileBlocks.Property.WIDTH, 8));
        BuiltIn[] names = Arrays.copyOf(BuiltIn.values(), BuiltIn.SWCHB.ordinal() + 1);
        Playthrough game = watching(names);
        int switches = game.variable("SWCHB");
        int frame = game.variable("PLAYER_0_FRAME");
        int count = game.variable("FRAME_COUNTER");

        game.hold(Control.P0_UP, true).hold(Control.RESET, true).play(2);

        assertThat(read(game, names))
                .containsExactly(count + 2, 0, 5, 3 - frame, 3 - frame, 0x31, 0, 0x25, 0xEF, switches - 1);
    }

    @Test
    void aMovesOrdersAndTheTextsTimerCanBeRead() {
        sketch.everyFrame(when(
                block(InputBlocks.PUSHED, InputBlocks.Joystick.JOYSTICK_0, InputBlocks.Push.FIRE),
                List.of(
                        block(MotionBlocks.MOVE_TO, Sprite.PLAYER_0, 30, 40, 2),
                        TextBlocks.SHOWING_BLOCKS
                                .get(0)
                                .create(Props.withAssets(sketch).project()),
                        block(TextBlocks.CLEAR_AFTER, 50))));
        BuiltIn[] names = {BuiltIn.TARGET_X, BuiltIn.TARGET_Y, BuiltIn.MOVE_SPEED, BuiltIn.TEXT_TIMER};
        Playthrough game = watching(names);

        assertThat(read(game, names)).containsOnly(0);
        assertThat(read(game.press(Control.P0_FIRE, 1).play(10), names)).containsExactly(30, 40, 2, 40);
    }

    @Test
    void eachPlayerHasOrdersOfItsOwn() {
        List<Sprite> players = Sprite.PLAYERS.subList(0, sketch.rig().isDpcPlus() ? 10 : 2);
        players.forEach(player -> sketch.atStart(block(MotionBlocks.MOVE_TO, player, 10 * player.ordinal() + 5)));
        players.forEach(player -> sketch.atStart(
                set(sketch.number(player.label()), block(VariableBlocks.BUILT_IN, BuiltIn.TARGET_X, player))));
        Playthrough game = sketch.playIgnoringTime();

        assertThat(players)
                .allSatisfy(player -> assertThat(game.variable(player.label())).isEqualTo(10 * player.ordinal() + 5));
    }

    @Test
    void aPlatformsStateSpeedAndFractionFollowAJump() {
        sketch.atStart(block(PhysicsBlocks.PLATFORM, Sprite.PLAYER_0, true, 2, 3));
        Playthrough game = watching(BuiltIn.PLATFORM_STATE, BuiltIn.PLATFORM_SPEED, BuiltIn.PLATFORM_FRACTION);
        int speed = game.variable("PLATFORM_SPEED");
        int fraction = game.variable("PLATFORM_FRACTION");

        assertThat(read(game.play(1), BuiltIn.PLATFORM_STATE, BuiltIn.PLATFORM_SPEED))
                .containsExactly(1, speed - 3);
        assertThat(game.variable("PLATFORM_FRACTION")).isNotEqualTo(fraction).isLessThan(8);
        assertThat(game.play(8).variable("PLATFORM_STATE")).isEqualTo(2);
    }

    private Playthrough watching(BuiltIn... names) {
        Stream.of(names)
                .forEach(name ->
                        sketch.everyFrame(set(sketch.number(name.name()), block(VariableBlocks.BUILT_IN, name))));
        return sketch.play();
    }

    private static List<Integer> read(Playthrough game, BuiltIn... names) {
        return Stream.of(names).map(name -> game.variable(name.name())).toList();
    }
}
