package dev.woodgrain.examples;

import static dev.woodgrain.examples.CoinCatcher.Kind.BOMB;
import static dev.woodgrain.examples.CoinCatcher.Kind.BRONZE;
import static dev.woodgrain.examples.CoinCatcher.Kind.CLOCK;
import static dev.woodgrain.examples.CoinCatcher.Kind.DIAMOND;
import static dev.woodgrain.examples.CoinCatcher.Kind.GOLD;
import static dev.woodgrain.examples.CoinCatcher.Kind.HEART;
import static dev.woodgrain.examples.CoinCatcher.Kind.STAR;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Every frame that these tests play is also checked for its 262 lines. */
class CatchTheCoinTest {
    private static final int RED = 0x44;
    private static final int GAME_OVER_TUNE = 100;

    @Retention(RetentionPolicy.RUNTIME)
    @ParameterizedTest
    @EnumSource(names = {"JOYSTICK", "PADDLES"})
    private @interface WithEachController {}

    @Test
    void itBuildsWithoutAWarning() {
        assertThat(Builder.build(Examples.game("catch-the-coin")).diagnostics()).isEmpty();
    }

    @WithEachController
    void theTitleWaitsForTheButton(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller);

        assertThat(player.game().play(200).variable("lives")).isZero();
        assertThat(player.pressButton().game().variable("lives")).isEqualTo(3);
    }

    @WithEachController
    void coinsAndDiamondsScoreTheirWorthWithASound(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();
        Playthrough game = player.game();

        assertThat(game.loudness()).isZero();
        assertThat(player.take(BRONZE).game().score()).isEqualTo(1);
        assertThat(game.loudness()).isPositive();
        assertThat(player.take(GOLD).game().score()).isEqualTo(6);
        assertThat(player.take(DIAMOND).game().score()).isEqualTo(16);
        assertThat(game.variable("lives")).isEqualTo(3);
    }

    @WithEachController
    void everyFiveInARowRaiseTheMultiplier(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();

        IntStream.range(0, 10).forEach(coin -> player.take(BRONZE));

        assertThat(player.game().score()).isEqualTo(4 + 5 * 2 + 3);
    }

    @WithEachController
    void onlyMissingSomethingValuableEndsTheCombo(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();
        Playthrough game = player.game();

        player.take(BRONZE).miss(BRONZE).miss(BOMB).miss(HEART).miss(STAR).miss(CLOCK);
        assertThat(game.variable("combo")).isEqualTo(1);
        assertThat(player.miss(GOLD).game().variable("combo")).isZero();
        assertThat(player.take(BRONZE).miss(DIAMOND).game().variable("combo")).isZero();
        assertThat(game.score()).isEqualTo(2);
        assertThat(game.variable("lives")).isEqualTo(3);
    }

    @WithEachController
    void aBombCostsALifeAndTheComboAndFlashesRed(Controller controller) {
        Playthrough game =
                new CoinCatcher(controller).pressButton().take(GOLD).take(BOMB).game();

        assertThat(game.variable("lives")).isEqualTo(2);
        assertThat(game.variable("combo")).isZero();
        assertThat(game.playUntil("the flash ends", 12, () -> game.colourAt(2, 60) != RED))
                .isEqualTo(11);
    }

    @WithEachController
    void aHeartGivesALifeUpToFour(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();

        assertThat(player.take(HEART).game().variable("lives")).isEqualTo(4);
        assertThat(player.take(HEART).game().variable("lives")).isEqualTo(4);
    }

    @WithEachController
    void aStarDoublesPointsForFiveHundredFrames(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();
        Playthrough game = player.take(STAR).game();

        assertThat(game.variable("star time")).isEqualTo(500 - 3);
        assertThat(player.take(DIAMOND).game().score()).isEqualTo(20);
        while (game.variable("star time") > 0) {
            player.miss(BRONZE);
        }
        assertThat(player.take(DIAMOND).game().score()).isEqualTo(30);
    }

    @WithEachController
    void aClockHalvesTheSpeed(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();

        assertThat(rowsIn32Frames(player.miss(BRONZE))).isEqualTo(16);
        assertThat(player.take(CLOCK).game().variable("clock time")).isEqualTo(360 - 3);
        assertThat(rowsIn32Frames(player)).isEqualTo(8);
    }

    @WithEachController
    void tenCatchesBringAFasterLevelWithMoreBombs(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();

        IntStream.range(0, 10).forEach(coin -> player.take(BRONZE));

        assertThat(player.game().variable("level")).isEqualTo(2);
        assertThat(player.game().variable("bomb chance")).isEqualTo(16);
        assertThat(rowsIn32Frames(player)).isEqualTo(18);
    }

    @WithEachController
    void threeBombsEndTheGameAndTheButtonStartsAnother(Controller controller) {
        CoinCatcher player = new CoinCatcher(controller).pressButton();
        Playthrough game = player.take(GOLD).take(BOMB).take(BOMB).take(BOMB).game();

        game.play(GAME_OVER_TUNE);
        assertThat(game.boxOf(0x0E).width).as("the words").isGreaterThan(80);
        assertThat(game.score()).isEqualTo(5);

        player.pressButton();
        assertThat(game.variable("lives")).isEqualTo(3);
        assertThat(game.score()).isZero();
        assertThat(player.take(GOLD).game().score()).isEqualTo(5);
    }

    @Test
    void theResetSwitchStartsAgain() {
        Playthrough game = new CoinCatcher(Controller.JOYSTICK)
                .pressButton()
                .take(GOLD)
                .take(BOMB)
                .game();

        game.press(Control.RESET, 2);

        assertThat(game.variable("lives")).isEqualTo(3);
        assertThat(game.score()).isZero();
    }

    @Test
    void theBasketFollowsWhicheverControllerIsPluggedIn() {
        Playthrough game = new CoinCatcher(Controller.PADDLES).pressButton().game();

        assertThat(game.turnPaddle(0, 1000).play(3).xOf(Sprite.PLAYER_0)).isZero();
        assertThat(game.plug(Controller.JOYSTICK)
                        .press(Control.P0_RIGHT, 10)
                        .play(3)
                        .xOf(Sprite.PLAYER_0))
                .isEqualTo(30);
        assertThat(game.plug(Controller.PADDLES).turnPaddle(0, 0).play(3).xOf(Sprite.PLAYER_0))
                .isEqualTo(140);
    }

    @Test
    void allThreeItemsShowWithinThreeFramesAndNoTwoKindsShareAColour() {
        CoinCatcher player = new CoinCatcher(Controller.JOYSTICK).pressButton();
        Playthrough game = player.game();
        Map<Integer, Integer> colourOfKind = new HashMap<>();

        for (int round = 0; round < 200; round++) {
            player.meetNext(false).game().play(24);
            Set<Integer> seen = new HashSet<>();
            for (int frame = 0; frame < CoinCatcher.ITEMS; frame++) {
                game.play(1);
                IntStream.range(0, CoinCatcher.ITEMS)
                        .filter(item -> shows(game, item))
                        .forEach(seen::add);
            }
            assertThat(seen).hasSize(CoinCatcher.ITEMS);
            colourOfKind.put(game.item("item kind", 0), game.item("item colour", 0));
        }

        assertThat(colourOfKind.values())
                .hasSize(CoinCatcher.Kind.values().length)
                .doesNotHaveDuplicates();
    }

    @Test
    void aLongGameDrawsItemsByTheirWeightsAndKeepsThePictureSteady() {
        CoinCatcher player = new CoinCatcher(Controller.PADDLES).pressButton();
        Map<CoinCatcher.Kind, Integer> counts = new EnumMap<>(CoinCatcher.Kind.class);
        while (player.game().variable("level") < 11) {
            player.meetNext(player.nextKind() != BOMB);
        }

        for (int item = 0; item < 2000; item++) {
            counts.merge(player.nextKind(), 1, Integer::sum);
            player.meetNext(player.nextKind() != BOMB);
        }

        assertThat(player.game().variable("combo")).isEqualTo(255);
        // Three standard deviations of a count are at most three times its root.
        Map.of(BOMB, 32, HEART, 3, STAR, 3, CLOCK, 3, DIAMOND, 6, GOLD, 30, BRONZE, 23)
                .forEach((kind, weight) -> assertThat(counts.get(kind))
                        .as(kind.name())
                        .isCloseTo(weight * 20, within((int) (3 * Math.sqrt(weight * 20)))));
    }

    private static int rowsIn32Frames(CoinCatcher player) {
        int before = player.heightOf(0);
        player.game().play(32);
        return player.heightOf(0) - before;
    }

    private static boolean shows(Playthrough game, int item) {
        int x = game.item("item x", item) + 2;
        int bottom = Playthrough.lineOf(game.item("item y", item));
        return IntStream.range(bottom - 12, bottom)
                .anyMatch(line -> game.colourAt(x, line) == game.item("item colour", item));
    }
}
