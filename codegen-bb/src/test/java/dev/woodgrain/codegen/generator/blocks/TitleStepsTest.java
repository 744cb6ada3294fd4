package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.MotionBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks.Direction;
import dev.woodgrain.blocks.catalogue.TitleBlocks.Edge;
import dev.woodgrain.blocks.catalogue.TitleBlocks.Playback;
import dev.woodgrain.blocks.catalogue.TitleBlocks.Way;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.TitlePicture.Size;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.codegen.generator.screens.Pages;
import dev.woodgrain.codegen.generator.screens.ScoreFonts;
import dev.woodgrain.codegen.play.Noise;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Orders;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntSupplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

@OnEachKernel
class TitleStepsTest {
    private static final int WHITE = 0x0E;
    private static final int RED = 0x44;
    private static final int GREEN = 0xC6;
    private static final int BLUE = 0x84;
    /** The first line of a picture on the first card. */
    private static final int TOP = Sight.TOP_OF_PAGE + 2;

    private final Rig rig;
    private final Sketch sketch;
    private final Orders orders;
    private final Variable heard;
    private final Random random = new Random(2600);
    private Playthrough game;

    TitleStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        orders = new Orders(sketch);
        heard = sketch.number("heard");
    }

    @ParameterizedTest
    @CsvSource({"FINE, 170, false", "NARROW, 90, false", "NARROW, 90, true", "WIDE, 90, false", "WIDE, 90, true"})
    void aPictureShowsEveryPixelInItsColours(Size size, int rows, boolean rowColours) {
        List<Integer> colours = IntStream.range(0, rowColours ? rows : 0)
                .mapToObj(row -> 2 + 2 * row)
                .toList();
        Picture noise = Noise.picture(size.width(), rows, random);
        play(page(sketch.asset(TitlePicture.of("noise", size, List.of(new TitlePicture.Frame(noise, colours, 1))))));

        for (int row = 0; row < rows; row++) {
            assertThat(rowAt(TOP + row * size.linesPerRow(), size, rowColours ? colours.get(row) : WHITE))
                    .as("row %d", row)
                    .isEqualTo(noise.rows().get(row));
        }
    }

    @Test
    void framesThatShareTheirPixelsKeepTheirOwnColoursPast256Rows() {
        List<Picture> two = List.of(Noise.picture(48, 60, random), Noise.picture(48, 60, random));
        List<TitlePicture.Frame> frames = IntStream.range(0, 6)
                .mapToObj(frame -> new TitlePicture.Frame(
                        two.get(frame % 2),
                        IntStream.range(0, 60)
                                .mapToObj(row -> 2 + 2 * (row + 9 * frame))
                                .toList(),
                        1))
                .toList();
        TitlePicture film = sketch.asset(TitlePicture.of("film", Size.NARROW, frames)
                .withBox(new TitlePicture.Box(TitlePicture.Extent.FULL, 0)));
        int recolour = orders.add(block(TitleBlocks.SET_COLOUR, film, RED));
        play(page(film));

        for (TitlePicture.Frame frame : frames) {
            for (int row = 0; row < 60; row++) {
                assertThat(rowAt(TOP + 2 * row, Size.NARROW, frame.colours().get(row)))
                        .isEqualTo(frame.picture().rows().get(row));
            }
            game.play(1);
        }
        assertThat(orders.give(recolour, game).boxOf(RED)).isEqualTo(new Rectangle(56, TOP, 48, 120));
    }

    @Test
    void aTextCardShowsTheMessageAndKeepsItsHeightWhateverThatIs() {
        sketch.asset(TextStyle.USUAL.withCursor(TextStyle.Cursor.USUAL.withShown(true)));
        sketch.asset(Message.of("slides", "A LINE THAT SLIDES"));
        sketch.asset(Message.of("tall", "ONE\nTWO\nTHREE"));
        TitlePicture below = sketch.asset(noise(Size.FINE, 1, 2).withColour(RED));
        List<Integer> shows =
                List.of(orders.add(block(TextBlocks.SHOW_NUMBER, 1)), orders.add(block(TextBlocks.SHOW_NUMBER, 2)));
        play(sketch.asset(new TitlePage(
                Id.fresh(),
                "page",
                BLUE,
                List.of(card(new TitlePage.Text()), card(new TitlePage.Graphic(below.id()))))));
        assertThat(game.boxOf(WHITE).isEmpty()).isTrue();
        assertThat(game.boxOf(RED).y).isEqualTo(TOP + Pages.lines(new TitlePage.Text(), sketch.project()));
        int top = game.boxOf(RED).y;

        for (int show : shows) {
            Rectangle words = orders.give(show, game).boxOf(WHITE);
            assertThat(words.isEmpty()).isFalse();
            assertThat(game.colourAt(10, words.y)).isEqualTo(BLUE);
            assertThat(game.boxOf(RED).y).isEqualTo(top).isGreaterThan(words.y + words.height);
        }
    }

    @Test
    void cardsFillThePageFromTheTopAndAHiddenOneIsLeftOut() {
        TitlePicture wide = picture(Size.WIDE, 1, 5);
        TitlePicture fine = picture(Size.FINE, 1, 4);
        TitlePage page = sketch.asset(new TitlePage(
                Id.fresh(),
                "full",
                BLUE,
                List.of(
                        card(new TitlePage.Space(10)),
                        new TitlePage.Card(new TitlePage.Space(50), true),
                        card(new TitlePage.Graphic(wide.id())),
                        card(new TitlePage.Score()),
                        card(new TitlePage.Players(3, Optional.empty(), Optional.empty())),
                        card(new TitlePage.Space(137)),
                        card(new TitlePage.Graphic(fine.id())))));
        sketch.on(Event.POWER_ON, block(ScoreBlocks.SET, 246810));
        play(page);

        assertThat(Pages.lines(page, sketch.project())).isEqualTo(TitlePage.LINES);
        assertThat(rowAt(TOP + 10, Size.WIDE, WHITE)).isEqualTo(rowOf(wide, 0, 0));
        assertThat(new Sight(game).score(0x0C, ScoreFonts.original(ScoreDigits.Font.DEFAULT), TOP))
                .isEqualTo("246810");
        assertThat(rowAt(221, Size.FINE, WHITE)).isEqualTo(rowOf(fine, 0, 3));
        assertThat(List.of(game.colourAt(0, 23), game.colourAt(159, 222), game.colourAt(80, 223)))
                .containsExactly(BLUE, BLUE, 0);
    }

    @Test
    void aPageShowsOnlyWhileItIsAskedForAndLeavesTheGamesPictureAsItWas() {
        TitlePicture boxed =
                sketch.asset(noise(Size.NARROW, 1, 4).withBox(new TitlePicture.Box(TitlePicture.Extent.FULL, RED)));
        TitlePage page = page(boxed);
        int draw = orders.add(block(TitleBlocks.DRAW, page));
        sketch.atStart(
                block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, BLUE),
                block(PlayfieldBlocks.SHOW, sketch.playfield("wall", "XX.X".repeat(8))));
        game = sketch.everyFrame(orders.blocks()).play().play(1);
        Rectangle wall = game.boxOf(WHITE);
        Rectangle sky = game.boxOf(BLUE);

        orders.give(draw, game);
        assertThat(game.boxOf(RED).width).isEqualTo(160);
        assertThat(game.boxOf(BLUE).isEmpty()).isTrue();
        game.play(1);
        assertThat(List.of(game.boxOf(WHITE), game.boxOf(BLUE))).containsExactly(wall, sky);
    }

    @Test
    void aPageStaysDuringAWaitWhileSpritesStandStill() {
        TitlePicture logo = picture(Size.FINE, 1, 1);
        sketch.animation("dot", 1, "X.......");
        sketch.atStart(
                block(MotionBlocks.MOVE_TO, Sprite.PLAYER_1, 20, 20, 1),
                block(TitleBlocks.DRAW, page(logo)),
                waitFrames(4));
        game = sketch.play();
        int x = game.xOf(Sprite.PLAYER_1);

        game.play(2);
        assertThat(rowAt(TOP, Size.FINE, WHITE)).isEqualTo(rowOf(logo, 0, 0));
        assertThat(game.xOf(Sprite.PLAYER_1)).isEqualTo(x);
        assertThat(game.play(5).xOf(Sprite.PLAYER_1)).isLessThan(x);
    }

    @Test
    void soundsPlayAndEndBehindAPage() {
        sketch.on(
                Event.TITLE_START,
                block(SoundBlocks.PLAY, Waveform.TONE, 14, 8, SoundBlocks.Channel.CHANNEL_0, false, 4));
        play(page(picture(Size.FINE, 1, 1)));

        assertThat(game.play(1).loudness()).isPositive();
        assertThat(game.play(4).sound(0)).isEqualTo(".");
    }

    @Test
    void anUpdateThatChoosesItsPageStartsFromBlack() {
        TitlePage page = sketch.asset(new TitlePage(Id.fresh(), "red", RED, List.of()));
        sketch.on(Event.POWER_ON, block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, BLUE));
        game = sketch.on(Event.TITLE_UPDATE, when(is(heard, "=", 0), block(TitleBlocks.DRAW, page)))
                .play();

        assertThat(game.colourAt(80, 100)).isZero();
        assertThat(game.play(1).colourAt(80, 100)).isEqualTo(RED);
    }

    @Test
    void endBringsTheOrdinaryPictureBackAndStartThePageAsItWasMade() {
        TitlePicture logo = picture(Size.FINE, 1, 1);
        int colour = orders.add(block(TitleBlocks.SET_COLOUR, logo, RED));
        int end = orders.add(block(TitleBlocks.END));
        int start = orders.add(block(TitleBlocks.START));
        sketch.on(Event.POWER_ON, block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, BLUE));
        play(page(logo));

        orders.give(colour, game);
        assertThat(rowAt(TOP, Size.FINE, RED)).isEqualTo(rowOf(logo, 0, 0));
        orders.give(end, game);
        assertThat(game.play(2).colourAt(4, 100)).isEqualTo(BLUE);
        orders.give(start, game);
        assertThat(rowAt(TOP, Size.FINE, WHITE)).isEqualTo(rowOf(logo, 0, 0));
    }

    @ParameterizedTest
    @CsvSource({"false, 1223331223, 0", "true, 1223333333, 1"})
    void framesPlayByThemselvesForTheirDurations(boolean once, String shown, int finishes) {
        TitlePicture film = sketch.asset(noise(Size.WIDE, 3, 2).withPlaysOnce(once));
        sketch.under(block(TitleBlocks.WHEN_FINISHED, film, change(heard, 1)));
        sketch.on(Event.POWER_ON, set(heard, 0));
        play(page(film));

        assertThat(framesOf(film, 10)).isEqualTo(shown);
        assertThat(game.variable("heard")).isEqualTo(finishes);
    }

    @Test
    void blocksPlayAPictureEitherWayAndFromAnyFrame() {
        TitlePicture film = picture(Size.NARROW, 3, 2);
        Map<Integer, String> shown = new LinkedHashMap<>();
        shown.put(orders.add(block(TitleBlocks.ANIMATE, film, Direction.REVERSE, Playback.LOOP)), "33322133");
        shown.put(orders.add(block(TitleBlocks.ANIMATE, film, Direction.REVERSE, Playback.ONCE)), "33322111");
        shown.put(orders.add(block(TitleBlocks.ANIMATE, film, Direction.FORWARD, Playback.ONCE)), "12233333");
        shown.put(orders.add(block(TitleBlocks.SET_FRAME, film, 2, true)), "22222222");
        shown.put(orders.add(block(TitleBlocks.ANIMATE, film, Direction.FORWARD, Playback.LOOP)), "12233312");
        shown.put(orders.add(block(TitleBlocks.SET_FRAME, film, 9, false, Playback.LOOP)), "33312233");
        shown.put(orders.add(block(TitleBlocks.SET_FRAME, film, 2, false, Playback.ONCE)), "22333333");
        sketch.on(Event.TITLE_UPDATE, block(TitleBlocks.WHEN_FINISHED, film, change(heard, 1)));
        play(page(film));

        shown.forEach((order, frames) -> assertThat(orders.give(order, game))
                .extracting(given -> framesOf(film, 8))
                .isEqualTo(frames));
        assertThat(game.variable("heard")).isEqualTo(3);
    }

    @Test
    void scrollingStopsAtAnEdgeOrComesRoundAndOnlyLandingIsHeard() {
        TitlePicture roll = sketch.asset(noise(Size.FINE, 1, 14).withWindow(new TitlePicture.Window(4, 3)));
        int down = orders.add(block(TitleBlocks.SCROLL, roll, Way.DOWN, 4, true));
        int up = orders.add(block(TitleBlocks.SCROLL, roll, Way.UP, 5, true));
        int roundDown = orders.add(block(TitleBlocks.SCROLL, roll, Way.DOWN, 4, false));
        int roundUp = orders.add(block(TitleBlocks.SCROLL, roll, Way.UP, 14, false));
        int beyond = orders.add(block(TitleBlocks.SET_SCROLL, roll, 200));
        sketch.under(block(TitleBlocks.WHEN_AT_EDGE, roll, Edge.BOTTOM, change(heard, 1)));
        sketch.under(block(TitleBlocks.WHEN_AT_EDGE, roll, Edge.TOP, change(heard, 10)));
        play(page(roll));
        List<String> seen = new ArrayList<>();

        for (int order : List.of(0, down, down, down, up, up, beyond, roundDown, roundUp, roundUp)) {
            orders.give(order, game);
            seen.add(roll.frames().get(0).picture().rows().indexOf(rowAt(TOP, Size.FINE, WHITE)) + ":"
                    + game.variable("heard"));
        }

        assertThat(String.join(" ", seen)).isEqualTo("3:0 7:0 10:1 10:1 5:1 0:11 10:11 3:11 0:11 8:11");
        assertThat(game.boxOf(WHITE).height).isEqualTo(4);
    }

    @Test
    void aScrolledPictureGoesOnPlaying() {
        TitlePicture roll = sketch.asset(noise(Size.NARROW, 2, 128).withWindow(new TitlePicture.Window(2, 0)));
        sketch.on(Event.TITLE_START, block(TitleBlocks.SET_SCROLL, roll, 126));
        play(page(roll));

        assertThat(rowAt(TOP + 2, Size.NARROW, WHITE)).isEqualTo(rowOf(roll, 0, 127));
        game.play(1);
        assertThat(rowAt(TOP + 2, Size.NARROW, WHITE)).isEqualTo(rowOf(roll, 1, 127));
    }

    @ParameterizedTest
    @EnumSource(
            value = Size.class,
            names = {"NARROW", "WIDE"})
    void aColourOrAFadeCoversTheColoursOfTheRows(Size size) {
        Picture noise = Noise.picture(size.width(), 2, random);
        TitlePicture logo = sketch.asset(
                TitlePicture.of("logo", size, List.of(new TitlePicture.Frame(noise, List.of(RED, GREEN), 1))));
        int blue = orders.add(block(TitleBlocks.SET_COLOUR, logo, BLUE));
        int fade = orders.add(block(TitleBlocks.FADE, logo, 0x1E, 10));
        play(page(logo));

        assertThat(List.of(rowAt(TOP, size, RED), rowAt(TOP + 2, size, GREEN))).isEqualTo(noise.rows());
        orders.give(blue, game);
        assertThat(List.of(rowAt(TOP, size, BLUE), rowAt(TOP + 2, size, BLUE))).isEqualTo(noise.rows());
        orders.give(fade, game);
        assertThat(game.playUntil("it is yellow", 12, () -> game.boxOf(0x1E).height == 4))
                .isGreaterThan(5);
    }

    @Test
    void theBoxFitsThePictureOrFillsTheWidth() {
        TitlePicture logo = picture(Size.NARROW, 1, 3);
        int fit = orders.add(block(TitleBlocks.SET_BOX, logo, TitleBlocks.Box.FIT));
        int full = orders.add(block(TitleBlocks.SET_BOX, logo, TitleBlocks.Box.FULL));
        int off = orders.add(block(TitleBlocks.SET_BOX, logo, TitleBlocks.Box.OFF));
        sketch.on(Event.TITLE_START, block(TitleBlocks.SET_BOX_COLOUR, logo, RED));
        play(page(logo));

        assertThat(orders.give(fit, game).boxOf(RED)).isEqualTo(new Rectangle(56, TOP - 1, 48, 8));
        assertThat(rowAt(TOP, Size.NARROW, WHITE)).isEqualTo(rowOf(logo, 0, 0));
        assertThat(orders.give(full, game).boxOf(RED)).isEqualTo(new Rectangle(0, TOP - 1, 160, 8));
        assertThat(game.colourAt(0, TOP - 1)).isEqualTo(RED);
        assertThat(orders.give(off, game).boxOf(RED).isEmpty()).isTrue();
    }

    @Test
    void theBackgroundCanBeSetAndGivenBackToThePage() {
        int set = orders.add(block(TitleBlocks.SET_BACKGROUND, RED));
        int reset = orders.add(block(TitleBlocks.RESET_BACKGROUND));
        play(sketch.asset(new TitlePage(Id.fresh(), "blue", BLUE, List.of())));

        assertThat(orders.give(set, game).colourAt(80, 100)).isEqualTo(RED);
        assertThat(orders.give(reset, game).colourAt(80, 100)).isEqualTo(BLUE);
    }

    @Test
    void playersStartWhereTheCardHasThemMoveLikeTheGamesAndAreParkedAfterwards() {
        Animation frame = sketch.animation("frame", 1, "XXXXXXXX X......X XXXXXXXX");
        Animation wide = sketch.asset(frame.as(Id.fresh(), "wide").withStretch(Animation.Stretch.DOUBLE));
        Variable x = sketch.number("x");
        int move = orders.add(block(PlayerBlocks.SET, Sprite.PLAYER_0, PlayerBlocks.Property.X, x));
        int lower = orders.add(
                block(PlayerBlocks.CHANGE, Sprite.PLAYER_0, PlayerBlocks.Property.Y, rig.isDpcPlus() ? 4 : 2));
        int leave = orders.add(block(EventBlocks.CHANGE_STATE, EventBlocks.State.GAMEPLAY));
        play(players(new TitlePage.Actor(frame.id(), RED, 30, 0), new TitlePage.Actor(wide.id(), GREEN, 100, 7)));
        int top = Sight.TOP_OF_PAGE + 6;

        assertThat(game.boxOf(RED)).isEqualTo(new Rectangle(30, top, 8, 6));
        assertThat(game.boxOf(GREEN)).isEqualTo(new Rectangle(100, top + 14, 16, 6));
        assertThat(orders.give(lower, game).boxOf(RED).y).isEqualTo(top + 4);
        for (int left = 0; left <= 152; left++) {
            game.poke("x", 0, rig.isDpcPlus() ? left : left + 1);
            assertThat(orders.give(move, game).boxOf(RED).x).isEqualTo(left);
        }
        assertThat(orders.give(leave, game).yOf(Sprite.PLAYER_0)).isEqualTo(rig.isDpcPlus() ? 200 : 0);
    }

    @Test
    void aPlayerOnACardKeepsTheColoursOfItsRows() {
        Animation.Frame rows = new Animation.Frame(Picture.of("XXXXXXXX\nXXXX...."), 1, List.of(GREEN, BLUE));
        Animation striped = sketch.asset(new Animation(Id.fresh(), "striped", List.of(rows)));
        play(players(new TitlePage.Actor(striped.id(), RED, 0, 0), new TitlePage.Actor(striped.id(), RED, 8, 0)));

        assertThat(game.boxOf(GREEN)).isEqualTo(new Rectangle(0, Sight.TOP_OF_PAGE + 6, 16, 2));
        assertThat(game.boxOf(BLUE)).isEqualTo(new Rectangle(0, Sight.TOP_OF_PAGE + 8, 12, 2));
    }

    @Test
    void aPlayersAnimationPlaysByItselfOrFromAFrame() {
        Animation grows = sketch.animation("grows", 2, "X.......", "XX......", "XXX.....");
        int once = orders.add(block(TitleBlocks.SET_PLAYER_FRAME, Sprite.PLAYER_1, 2, Playback.ONCE));
        int loop = orders.add(block(TitleBlocks.SET_PLAYER_FRAME, Sprite.PLAYER_0, 3, Playback.LOOP));
        play(players(new TitlePage.Actor(grows.id(), RED, 30, 0), new TitlePage.Actor(grows.id(), GREEN, 90, 0)));

        assertThat(watch(7, () -> game.boxOf(RED).width)).isEqualTo("1122331");
        orders.give(once, game);
        assertThat(watch(7, () -> game.boxOf(GREEN).width)).isEqualTo("2233333");
        orders.give(loop, game);
        assertThat(watch(7, () -> game.boxOf(RED).width)).isEqualTo("3311223");
    }

    private void play(TitlePage page) {
        game = sketch.on(Event.TITLE_UPDATE, orders.blocks())
                .on(Event.TITLE_UPDATE, block(TitleBlocks.DRAW, page))
                .play();
    }

    private TitlePicture picture(Size size, int frames, int rows) {
        return sketch.asset(noise(size, frames, rows));
    }

    /** Frame 1 stays for one picture, frame 2 for two, and so on. */
    private TitlePicture noise(Size size, int frames, int rows) {
        return TitlePicture.of(
                "noise",
                size,
                IntStream.rangeClosed(1, frames)
                        .mapToObj(frame ->
                                new TitlePicture.Frame(Noise.picture(size.width(), rows, random), List.of(), frame))
                        .toList());
    }

    private TitlePage page(TitlePicture picture) {
        return sketch.asset(new TitlePage(Id.fresh(), "page", 0, List.of(card(new TitlePage.Graphic(picture.id())))));
    }

    private TitlePage players(TitlePage.Actor first, TitlePage.Actor second) {
        return sketch.asset(new TitlePage(
                Id.fresh(),
                "page",
                0,
                List.of(card(new TitlePage.Players(10, Optional.of(first), Optional.of(second))))));
    }

    private static TitlePage.Card card(TitlePage.Content content) {
        return TitlePage.Card.of(content);
    }

    private static String rowOf(TitlePicture picture, int frame, int row) {
        return picture.frames().get(frame).picture().rows().get(row);
    }

    /** The two lines of a wide picture's row take turns with its bytes; those of a narrow one must be alike. */
    private String rowAt(int line, Size size, int colour) {
        Picture lines = new Sight(game)
                .picture(colour, new Rectangle(80 - size.width() / 2, line, size.width(), size.linesPerRow()));
        if (size != Size.WIDE) {
            assertThat(lines.rows()).containsOnly(lines.rows().get(0));
            return lines.rows().get(0);
        }
        return IntStream.range(0, size.width())
                .mapToObj(x -> lines.isLit(x, 1 - x / 8 % 2) ? "?" : lines.isLit(x, x / 8 % 2) ? "X" : ".")
                .collect(Collectors.joining());
    }

    /** The number of the frame in each of the next pictures, this one first. */
    private String framesOf(TitlePicture film, int count) {
        List<String> firstRows = film.frames().stream()
                .map(frame -> frame.picture().rows().get(0))
                .toList();
        return watch(count, () -> firstRows.indexOf(rowAt(TOP, film.size(), WHITE)) + 1);
    }

    private String watch(int count, IntSupplier seen) {
        StringBuilder all = new StringBuilder();
        for (int frame = 0; frame < count; frame++, game.play(1)) {
            all.append(seen.getAsInt());
        }
        return all.toString();
    }
}
