package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.MissileBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks.Command;
import dev.woodgrain.blocks.catalogue.TextBlocks.Element;
import dev.woodgrain.blocks.catalogue.TextBlocks.Row;
import dev.woodgrain.blocks.catalogue.TextBlocks.Showing;
import dev.woodgrain.blocks.catalogue.TextBlocks.Side;
import dev.woodgrain.blocks.catalogue.TextBlocks.Stride;
import dev.woodgrain.blocks.catalogue.TextBlocks.Way;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreDigits.Font;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Orders;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.codegen.play.Sketch;
import java.awt.Rectangle;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

@OnEachKernel
class TextStepsTest {
    private static final int WHITE = 0x0E;
    private static final int GREY = 0x0C;
    private static final int RED = 0x44;
    private static final int GREEN = 0xC6;
    private static final int BLUE = 0x84;
    private static final String LONG = "ABCDEFGHIJKLMNO";

    private final Sketch sketch;
    private final Orders orders;
    private final Variable first;
    private final Variable second;
    private final List<Block> update = new ArrayList<>();
    private Playthrough game;

    TextStepsTest(Rig rig) {
        sketch = new Sketch(rig);
        orders = new Orders(sketch);
        first = sketch.flag("first");
        second = sketch.flag("second");
    }

    @Test
    void everyCharacterOfTheFontIsDrawnWhereverItsBytesLie() {
        Message all = message(TextFont.CHARACTERS.repeat(4).replace(' ', '0'));
        sketch.atStart(block(TextBlocks.SLIDE, all, 1, 0));
        play();

        for (int start = 0; start < 180; start++) {
            String expected = all.text().substring(start, start + 12);
            assertThat(text()).isEqualTo(expected.matches(".*\\w.*") ? List.of(expected) : List.of());
            game.play(1);
        }
    }

    @Test
    void aMessageTakesThePlaceOfTheScoreUntilItIsCleared() {
        int show = orders.add(block(TextBlocks.SHOW_TYPED, "Game over"));
        int clear = orders.add(block(TextBlocks.CLEAR));
        sketch.atStart(block(ScoreBlocks.SET, 123456));
        play();
        assertThat(sight().score(GREY, Font.DEFAULT)).isEqualTo("123456");

        assertThat(give(show)).containsExactly(" GAME OVER  ");
        assertThat(sight().boxInStrip(GREY).isEmpty()).isTrue();

        assertThat(give(clear)).isEmpty();
        assertThat(sight().score(GREY, Font.DEFAULT)).isEqualTo("123456");
    }

    @ParameterizedTest
    @ValueSource(booleans = {false, true})
    void aSquishedScoreStaysAboveTheMessage(boolean withBars) {
        sketch.asset(ScoreStyle.USUAL
                .withDigits(ScoreDigits.USUAL.withFont(Font.SQUISH))
                .withBars(new ScoreStyle.Bars(withBars ? 5 : 0, 0)));
        sketch.atStart(block(ScoreBlocks.SET, 987650), block(TextBlocks.SHOW, message("TWO\nROWS")));
        play();

        assertThat(sight().score(GREY, Font.SQUISH)).isEqualTo("987650");
        assertThat(withBars ? sight().textBesideBars(WHITE) : text()).containsExactly("    TWO     ", "    ROWS    ");
        assertThat(sight().boxInStrip(GREY).getMaxY()).isLessThan(sight().boxInStrip(WHITE).y);
    }

    @Test
    void aScoreOfFullHeightCanStayAboveTheMessageToo() {
        sketch.asset(ScoreStyle.USUAL.withAboveText(true).withPadding(ScoreStyle.MOST_PADDING));
        sketch.asset(TextStyle.USUAL.withCursor(TextStyle.Cursor.USUAL.withShown(true)));
        sketch.atStart(block(ScoreBlocks.SET, 987650), block(TextBlocks.SHOW, message("TWO\nROWS\nAND MORE")));
        play();

        assertThat(sight().score(GREY, Font.DEFAULT)).isEqualTo("987650");
        assertThat(text()).startsWith("    TWO     ", "    ROWS    ");
        assertThat(sight().boxInStrip(GREY).getMaxY()).isLessThan(sight().boxInStrip(WHITE).y);
    }

    @Test
    void aNumberPicksAMessageByItsPlaceAndAnyOtherNumberNone() {
        sketch.asset(Message.of("one", "LEFT").withAlignment(Message.Alignment.LEFT));
        sketch.asset(Message.of("two", "RIGHT").withAlignment(Message.Alignment.RIGHT));
        sketch.asset(Message.of("three", "wraps by its words").withMultiline(true));
        Variable number = sketch.number("number");
        int next = orders.add(change(number, 1));
        update.add(block(TextBlocks.SHOW_NUMBER, number));
        play();

        assertThat(give(0)).isEmpty();
        assertThat(give(next)).containsExactly("LEFT        ");
        assertThat(give(next)).containsExactly("       RIGHT");
        assertThat(give(next)).containsExactly("WRAPS BY ITS", "   WORDS    ");
        assertThat(give(next)).isEmpty();
    }

    @Test
    void aRowShowsOnlyTheFirstLineAndBlanksTheOther() {
        Message two = message("UPPER\nLOWER");
        message(LONG);
        int both = orders.add(block(TextBlocks.SHOW, two));
        Map<Integer, String> onFirst = new HashMap<>();
        Map<Integer, String> onSecond = new HashMap<>();
        for (Row row : Row.values()) {
            Map<Integer, String> expected = row == Row.FIRST ? onFirst : onSecond;
            expected.put(orders.add(block(TextBlocks.ROW_OF, two, row)), "   UPPER    ");
            expected.put(orders.add(block(TextBlocks.ROW_NUMBER, 2, row)), "ABCDEFGHIJKL");
            expected.put(orders.add(block(TextBlocks.ROW_TYPED, "typed!", row)), "   TYPED!   ");
        }
        play();
        give(both);
        SortedMap<Integer, String> rows = sight().textByLine(WHITE, TextFont.USUAL);

        Map.of(rows.firstKey(), onFirst, rows.lastKey(), onSecond)
                .forEach((line, expected) -> expected.forEach((given, words) -> {
                    give(given);
                    assertThat(sight().textByLine(WHITE, TextFont.USUAL)).isEqualTo(Map.of(line, words));
                }));
    }

    @Test
    void theTimerClearsWhateverIsShownWhenItRunsOut() {
        sketch.atStart(
                block(TextBlocks.SHOW_TYPED, "ONE"),
                block(TextBlocks.CLEAR_AFTER, 5),
                waitFrames(2),
                block(TextBlocks.SHOW_TYPED, "TWO"));
        play();

        game.play(4);
        assertThat(text()).containsExactly("    TWO     ");
        game.play(1);
        assertThat(text()).isEmpty();
    }

    @Test
    void aLongLineSlidesByItselfEvenIfItIsShownInEveryFrame() {
        sketch.everyFrame(block(TextBlocks.SHOW_TYPED, LONG));
        play();
        game.play(1);

        assertThat(framesUntilItChanges()).isEqualTo(30);
        assertThat(text()).containsExactly("BCDEFGHIJKLM");
        assertThat(framesUntilItChanges()).isEqualTo(20);
    }

    @ParameterizedTest
    @ValueSource(strings = {"name", "number", "typed"})
    void scrollingGoesToAndFroAtItsPaceAndRestsAtTheEnds(String by) {
        sketch.atStart(slideLongLine(by, false));
        update.addAll(List.of(
                set(first, block(TextBlocks.IS_AT, Side.LEFT)), set(second, block(TextBlocks.IS_AT, Side.RIGHT))));
        play();
        StringBuilder letters = new StringBuilder();
        StringBuilder ends = new StringBuilder();

        for (int frame = 0; frame < 16; frame++, game.play(1)) {
            letters.append(text().get(0).charAt(0));
            ends.append(game.variable("first") == 1 ? "L" : game.variable("second") == 1 ? "R" : "-");
        }

        assertThat(letters).hasToString("AAABBCCDDDCCBBAA");
        assertThat(ends).as("which is known a picture ahead").hasToString("LL----RRR----LLL");
    }

    @Test
    void aMessageThatFitsNeverScrollsAndIsAlwaysAtTheLeft() {
        sketch.atStart(block(TextBlocks.SLIDE_TYPED, "FITS", 1, 1));
        update.addAll(List.of(
                set(first, block(TextBlocks.IS_AT, Side.LEFT)), set(second, block(TextBlocks.IS_AT, Side.RIGHT))));
        play();
        game.play(5);

        assertThat(text()).containsExactly("    FITS    ");
        assertThat(List.of(game.variable("first"), game.variable("second"))).containsExactly(1, 0);
    }

    @Test
    void scrollingCanBePausedStoppedAndTakenUpAgain() {
        Map<Command, Integer> commands = new EnumMap<>(Command.class);
        Stream.of(Command.values())
                .forEach(command -> commands.put(command, orders.add(block(TextBlocks.CONTROL, command))));
        sketch.atStart(block(TextBlocks.SLIDE_TYPED, TextFont.CHARACTERS, 3, 3));
        play();
        game.play(3);
        StringBuilder letters = new StringBuilder();

        for (Command command : List.of(Command.PAUSE, Command.UNPAUSE, Command.STOP, Command.START, Command.RESTART)) {
            letters.append(give(commands.get(command)).get(0).charAt(0));
            game.play(6);
            letters.append(text().get(0).charAt(0)).append(' ');
        }

        assertThat(letters).hasToString("BB BD AA AC AC ");
    }

    @Test
    void linesScrollNoFurtherThanTheFirstAndTheLast() {
        int downOne = orders.add(block(TextBlocks.SCROLL_LINES, Way.DOWN, Stride.ONE));
        int downTwo = orders.add(block(TextBlocks.SCROLL_LINES, Way.DOWN, Stride.TWO));
        int upOne = orders.add(block(TextBlocks.SCROLL_LINES, Way.UP, Stride.ONE));
        int upTwo = orders.add(block(TextBlocks.SCROLL_LINES, Way.UP, Stride.TWO));
        update.add(set(first, block(TextBlocks.IS_AT_END)));
        sketch.atStart(block(TextBlocks.SHOW, message("A\nB\nC\nD\nE\nF")));
        play();
        StringBuilder seen = new StringBuilder();

        for (int given : List.of(upOne, downOne, downTwo, downTwo, upTwo, upOne, upTwo)) {
            seen.append(String.join("", give(given)).replace(" ", "")).append(game.variable("first") == 1 ? "! " : " ");
        }

        assertThat(seen).hasToString("AB BC DE EF! CD BC AB ");
    }

    @Test
    void theCursorBlinksUntilTheEndIconTakesItsPlaceAndBothCanBeHidden() {
        sketch.asset(TextStyle.USUAL.withCursor(new TextStyle.Cursor(true, 4, Picture.of("X..X\n.XX."))));
        int down = orders.add(block(TextBlocks.SCROLL_LINES, Way.DOWN, Stride.ONE));
        int hide = orders.add(block(TextBlocks.CURSOR, Showing.HIDE));
        int show = orders.add(block(TextBlocks.CURSOR, Showing.SHOW));
        sketch.atStart(
                block(TextBlocks.SET_COLOUR, Element.CURSOR, RED),
                block(TextBlocks.SET_COLOUR, Element.END_ICON, GREEN),
                block(TextBlocks.SHOW, message("A\nB\nC")));
        play();
        Rectangle cursor = sight().boxInStrip(RED);

        assertThat(sight().picture(RED, cursor).rows()).containsExactly("X..X", ".XX.");
        assertThat(game.playUntil("it is off", 9, () -> sight().boxInStrip(RED).isEmpty()))
                .isEqualTo(4);
        assertThat(game.playUntil("it is on", 9, () -> !sight().boxInStrip(RED).isEmpty()))
                .isEqualTo(4);
        give(down);
        assertThat(sight().boxInStrip(GREEN)).isEqualTo(new Rectangle(cursor.x, cursor.y, 3, 2));
        give(hide);
        assertThat(sight().boxInStrip(GREEN).isEmpty()).isTrue();
        give(show);
        assertThat(sight().boxInStrip(GREEN).isEmpty()).isFalse();
    }

    @Test
    void theSecondRowFollowsTheFirstUntilItHasAColourOfItsOwn() {
        int firstRed = orders.add(block(TextBlocks.SET_COLOUR, Element.FIRST, RED));
        int secondGreen = orders.add(block(TextBlocks.SET_COLOUR, Element.SECOND, GREEN));
        int bothBlue = orders.add(block(TextBlocks.SET_COLOUR, Element.BOTH, BLUE));
        sketch.atStart(block(TextBlocks.SHOW, message("A\nB")));
        play();

        give(firstRed);
        assertThat(sight().text(RED)).hasSize(2);
        give(secondGreen);
        assertThat(sight().text(GREEN)).containsExactly("     B      ");
        give(bothBlue);
        assertThat(sight().text(BLUE)).hasSize(2);
        give(firstRed);
        assertThat(sight().text(BLUE)).containsExactly("     B      ");
    }

    @Test
    void aFadeTakesBothRowsToItsColourAndIsHeardOnce() {
        Variable heard = sketch.number("heard");
        sketch.under(block(TextBlocks.WHEN_FADED, change(heard, 1)));
        sketch.atStart(
                block(TextBlocks.SET_COLOUR, Element.SECOND, GREEN),
                block(TextBlocks.SHOW, message("A\nB")),
                block(TextBlocks.FADE, RED, 10));
        play();

        assertThat(game.playUntil("it is red", 12, () -> sight().text(RED).size() == 2))
                .isGreaterThan(6);
        assertThat(game.play(12).variable("heard")).isEqualTo(1);
    }

    @Test
    void theStyleGivesGlyphsAWidthAndABackgroundThatStaysInTheStrip() {
        TextFont font = TextFont.USUAL.with('O', Picture.of("XXXX\nX..X\nX..X\nX..X\nXXXX"));
        sketch.asset(TextStyle.USUAL.withFont(font).withWidest(4).withBackground(BLUE));
        sketch.atStart(
                block(TextBlocks.SHOW, sketch.asset(Message.of("", "OOOO OO").withMultiline(true))));
        play();
        game.play(2);

        assertThat(sight().textByLine(WHITE, font).values()).containsExactly("    OOOO    ", "     OO     ");
        assertThat(sight().boxInStrip(BLUE).width).isEqualTo(160);
        assertThat(game.boxOf(BLUE).isEmpty()).isTrue();
    }

    @Test
    void aSpriteAtTheFootOfThePictureDoesNotRunOnIntoTheText() {
        sketch.animation("pole", 1, "XXXXXXXX ".repeat(12).strip());
        sketch.atStart(
                block(TextBlocks.SHOW_TYPED, "CLEAR"),
                block(PlayerBlocks.SET, Sprite.PLAYER_0, PlayerBlocks.Property.COLOUR, RED),
                block(
                        PlayerBlocks.PLACE,
                        Sprite.PLAYER_0,
                        70,
                        sketch.project().options().isDpcPlus() ? 170 : 95),
                block(MissileBlocks.SET, Sprite.MISSILE_0, MissileBlocks.Property.HEIGHT, 20),
                block(
                        MissileBlocks.SET,
                        Sprite.MISSILE_0,
                        MissileBlocks.Property.Y,
                        sketch.project().options().isDpcPlus() ? 170 : 95));
        play();

        assertThat(game.play(2).boxOf(RED).width).as("both are in sight").isGreaterThan(8);
        assertThat(sight().boxInStrip(RED).height).isLessThanOrEqualTo(2);
        assertThat(text()).containsExactly("   CLEAR    ");
        assertThat(sight().boxInStrip(WHITE).height).isEqualTo(5);
    }

    @ParameterizedTest
    @CsvSource({"FOR_EVER, XX..XX..XX..X, 0", "STAY, XX..XX..XXXXX, 1", "CLEAR, XX..XX......., 1"})
    void textBlinksAndThenStaysOrGoes(TextBlocks.Ending ending, String seen, int endings) {
        Variable heard = sketch.number("heard");
        Block blink = block(TextBlocks.BLINK, 2, ending).withField(TextBlocks.BLINKS.key(), "2");
        sketch.atStart(block(TextBlocks.SHOW, message("HI\nTHERE")), blink, change(heard, 10));
        update.add(block(TextBlocks.WHEN_BLINKED, List.of(change(heard, 1))));
        play();

        StringBuilder all = new StringBuilder();
        for (int frame = 0; frame < seen.length(); frame++, game.play(1)) {
            all.append(text().isEmpty() ? "." : "X");
        }

        assertThat(all).hasToString(seen);
        assertThat(game.variable("heard")).isEqualTo(10 + endings);
    }

    @ParameterizedTest
    @ValueSource(strings = {"name", "number", "typed"})
    void aLongLineCanSlideFromItsEnd(String by) {
        sketch.atStart(slideLongLine(by, true));
        play();

        assertThat(text()).containsExactly("DEFGHIJKLMNO");
        framesUntilItChanges();
        assertThat(text()).containsExactly("CDEFGHIJKLMN");
    }

    private Block slideLongLine(String by, boolean fromEnd) {
        Message message = message(LONG);
        return switch (by) {
            case "name" -> block(TextBlocks.SLIDE, message, 2, 3, fromEnd);
            case "number" -> block(TextBlocks.SLIDE_NUMBER, 1, 2, 3, fromEnd);
            default -> block(TextBlocks.SLIDE_TYPED, LONG, 2, 3, fromEnd);
        };
    }

    private Message message(String text) {
        return sketch.asset(Message.of(text, text));
    }

    private void play() {
        game = sketch.everyFrame(orders.blocks())
                .everyFrame(update.toArray(Block[]::new))
                .play();
    }

    /** What the picture after the order reads. */
    private List<String> give(int given) {
        orders.give(given, game);
        return text();
    }

    private int framesUntilItChanges() {
        List<String> before = text();
        return game.playUntil("the text moves", 99, () -> !text().equals(before));
    }

    private List<String> text() {
        return sight().text(WHITE);
    }

    private Sight sight() {
        return new Sight(game);
    }
}
