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

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.speech.Diction;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.codegen.play.Vox;
import dev.woodgrain.emulator.Control;
import java.awt.Point;
import java.util.EnumMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Every frame that these tests play is also checked for its 262 lines. */
class CatchTheCoinDeluxeTest {
    private static final int RED = 0x44;
    private static final int WHITE = 0x0E;
    private static final int GOLDEN = 0x1E;
    private static final int SLOT_0 = 0x3000;
    private static final int SIGNATURE = 67;
    private static final int GAME_OVER_TUNES = 330;
    private static final int TOP_LEVEL = 11;
    private static final int BASKET_TOP = 160;
    private static final int ITEM_HEIGHT = 14;

    private final Vox vox = new Vox();

    @Test
    void theTitleHasMusicAndSpeechAndWaitsForTheButton() {
        DeluxeCatcher player = new DeluxeCatcher(vox);
        Playthrough game = player.game();

        assertThat(game.build().diagnostics()).isEmpty();
        assertThat(game.boxOf(GOLDEN).width).as("the logo").isGreaterThan(40);
        assertThat(Set.of(game.listen(0, 60), game.listen(1, 60))).allMatch(heard -> heard.contains("/"));
        assertThat(vox.phonemes()).contains("KE AY CH");
        assertThat(game.variable("lives")).isZero();
        assertThat(player.pressButton().game().variable("lives")).isEqualTo(3);
        assertAnnounced("GET READY!", game);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, TOP_LEVEL})
    void sixItemsShowInSeveralColoursWhereTheListsSayAndNoneEverMissesAPicture(int level) {
        Playthrough game = started().game();
        game.poke("level", 0, level);
        Set<Integer> counts = new HashSet<>();
        int newItems = 0;

        for (int frame = 0; newItems < DeluxeCatcher.ITEMS + 1; frame++) {
            // Leaves out those that are partly above the picture or behind the basket.
            Set<Point> places = IntStream.range(0, DeluxeCatcher.ITEMS)
                    .mapToObj(item -> new Point(game.item("item x", item), game.item("item y", item)))
                    .filter(place -> place.y < BASKET_TOP - ITEM_HEIGHT)
                    .collect(Collectors.toSet());
            int chore = game.variable("chore");
            game.poke("lives", 0, 3);
            game.play(1);
            for (Point place : places) {
                assertThat(coloursOtherThanTheSky(game, place))
                        .as("%s in frame %d", place, frame)
                        .hasSizeGreaterThan(3);
            }
            counts.add(places.size());
            newItems += chore > 0 && game.variable("chore") == 0 ? 1 : 0;
        }
        assertThat(counts).contains(DeluxeCatcher.ITEMS).allMatch(count -> count >= DeluxeCatcher.ITEMS - 2);
    }

    @Test
    void theJoystickSteersTheBasketToAnItem() {
        DeluxeCatcher player = started().miss(BRONZE);
        player.game().poke("item kind", DeluxeCatcher.LOWEST, GOLD.ordinal());

        assertThat(player.chase().game().score()).isEqualTo(5);
    }

    @Test
    void coinsScoreTheirWorthTimesTheMultiplierAndTenBringALevel() {
        DeluxeCatcher player = started();
        Playthrough game = player.game();

        assertThat(linesIn32Frames(player.take(BRONZE))).isEqualTo(16);
        assertThat(player.take(GOLD).take(DIAMOND).game().score()).isEqualTo(16);
        IntStream.range(0, 7).forEach(coin -> player.take(BRONZE));

        assertThat(game.score()).isEqualTo(16 + 1 + 5 * 2 + 3);
        assertAnnounced("NEXT LEVEL!", game);
        assertThat(game.variable("bomb chance")).isEqualTo(16);
        assertThat(linesIn32Frames(player.miss(BRONZE))).isEqualTo(18);
    }

    @Test
    void onlyMissingSomethingValuableEndsTheCombo() {
        DeluxeCatcher player = started();

        player.take(BRONZE).miss(BRONZE).miss(BOMB).miss(HEART).miss(STAR).miss(CLOCK);
        assertThat(player.game().variable("combo")).isEqualTo(1);
        assertThat(player.miss(GOLD).game().variable("combo")).isZero();
        assertThat(player.take(BRONZE).miss(DIAMOND).game().variable("combo")).isZero();
        assertThat(player.game().variable("lives")).isEqualTo(3);
    }

    @Test
    void aBombCostsALifeAndTheComboAndFlashesRedAndAHeartGivesOneUpToFour() {
        DeluxeCatcher player = started().take(GOLD);
        Playthrough game = player.game();

        player.reach(BOMB, true);
        game.playUntil("the flash", 100, () -> game.colourAt(2, 60) == RED);
        assertThat(game.playUntil("it ends", 20, () -> game.colourAt(2, 60) != RED))
                .isEqualTo(12);
        assertThat(List.of(game.variable("lives"), game.variable("combo"))).containsExactly(2, 0);

        assertThat(player.finishTheChores()
                        .take(HEART)
                        .take(HEART)
                        .take(HEART)
                        .game()
                        .variable("lives"))
                .isEqualTo(4);
        assertAnnounced("EXTRA LIFE!", game);
    }

    @Test
    void aStarDoublesPointsFor500FramesAndAClockHalvesTheSpeedFor360() {
        DeluxeCatcher player = started().reach(STAR, true);
        Playthrough game = player.game();

        assertThat(game.variable("star time") * 2).isEqualTo(500);
        assertAnnounced("DOUBLE SCORE", player.finishTheChores().game());
        assertThat(player.take(DIAMOND).game().score()).isEqualTo(20);
        while (game.variable("star time") > 0) {
            player.miss(BRONZE);
        }
        assertThat(player.take(DIAMOND).game().score()).isEqualTo(30);

        assertThat(player.reach(CLOCK, true).game().variable("clock time") * 2).isEqualTo(360);
        assertThat(linesIn32Frames(player.finishTheChores())).isEqualTo(8);
    }

    @Test
    void aBetterScoreIsSavedAndIsThereAtTheNextPowerOn() {
        DeluxeCatcher player = started();
        player.game().poke("combo", 0, 200);
        player.take(DIAMOND).take(BOMB).take(BOMB).take(BOMB).game().play(20);
        assertAnnounced("GAME OVER", player.game());
        player.game().play(GAME_OVER_TUNES);

        assertThat(vox.stored()).isEqualTo(Map.of(SLOT_0, SIGNATURE, SLOT_0 + 1, 410 / 256, SLOT_0 + 2, 410 % 256));
        Vox later = new Vox();
        vox.stored().forEach(later::holding);
        DeluxeCatcher next = new DeluxeCatcher(later);
        assertThat(next.game().score()).isEqualTo(410);

        next.pressButton().take(GOLD).take(BOMB).take(BOMB).take(BOMB).game().play(GAME_OVER_TUNES);
        assertThat(later.stored()).isEmpty();
        assertThat(next.pressButton().game().variable("lives")).isEqualTo(3);
        assertThat(next.game().score()).isZero();
    }

    @Test
    void whatAnotherGameSavedIsNoHighScoreAndOursCanBeTheHighestThereIs() {
        assertThat(new DeluxeCatcher(vox.holding(SLOT_0 + 1, 9)).game().score()).isZero();
        assertThat(new DeluxeCatcher(new Vox().holding(SLOT_0, SIGNATURE))
                        .game()
                        .score())
                .isEqualTo(65_535);
    }

    @Test
    void aLongGameDrawsItemsByTheirWeightsAndKeepsThePictureSteady() {
        DeluxeCatcher player = started();
        Playthrough game = player.game();
        Map<CoinCatcher.Kind, Integer> counts = new EnumMap<>(CoinCatcher.Kind.class);
        game.poke("level", 0, TOP_LEVEL - 1);
        game.poke("catches", 0, 9);
        game.poke("combo", 0, 150);
        IntStream.range(0, DeluxeCatcher.ITEMS).forEach(item -> player.take(GOLD));

        for (int item = 0; item < 300; item++) {
            CoinCatcher.Kind kind = player.nextKind();
            counts.merge(kind, 1, Integer::sum);
            player.meet(kind, kind != BOMB);
            assertThat(game.item("item y", DeluxeCatcher.LOWEST))
                    .as("the chores keep up")
                    .isLessThan(BASKET_TOP);
        }
        assertThat(game.variable("level")).isEqualTo(TOP_LEVEL);

        assertThat(game.variable("combo")).isEqualTo(255);
        // Three standard deviations of a count are at most three times its root.
        Map.of(BOMB, 32, HEART, 3, STAR, 3, CLOCK, 3, DIAMOND, 6, GOLD, 30, BRONZE, 23)
                .forEach((kind, weight) -> assertThat(counts.get(kind))
                        .as(kind.name())
                        .isCloseTo(weight * 3, within((int) (3 * Math.sqrt(weight * 3)))));
        assertThat(game.press(Control.RESET, 2).play(40).variable("level")).isEqualTo(1);
    }

    private DeluxeCatcher started() {
        return new DeluxeCatcher(vox).pressButton();
    }

    private void assertAnnounced(String words, Playthrough game) {
        assertThat(new Sight(game).textBesideBars(WHITE))
                .singleElement()
                .asString()
                .contains(words);
        assertThat(vox.bytes())
                .containsSequence(Diction.of(Project.EMPTY).say(words).get(0).codes());
    }

    /** Goes by an item that has far to fall, and counts the eighths that it is owed. */
    private static int linesIn32Frames(DeluxeCatcher player) {
        Playthrough game = player.game().play(2);
        IntSupplier eighths = () -> game.item("item y", 1) * 8 + game.variable("fall");
        int before = eighths.getAsInt();
        game.play(32);
        return (eighths.getAsInt() - before) / 8;
    }

    private static Set<Integer> coloursOtherThanTheSky(Playthrough game, Point place) {
        int top = Playthrough.lineOf(0) + place.y;
        Set<Integer> colours = new HashSet<>();
        for (int line = top; line < top + 16; line++) {
            for (int x = place.x; x < place.x + 8; x++) {
                if (game.colourAt(x, line) != game.colourAt(2, line)) {
                    colours.add(game.colourAt(x, line));
                }
            }
        }
        return colours;
    }
}
