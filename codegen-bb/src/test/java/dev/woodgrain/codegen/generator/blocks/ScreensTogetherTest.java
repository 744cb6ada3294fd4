package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.ScrollBlocks;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.project.ScoreDigits.Font;
import dev.woodgrain.blocks.project.ScoreStyle;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.TitlePicture.Size;
import dev.woodgrain.codegen.play.Noise;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

/** One game with a title page of every kind of card, text and a score, which goes round its states by itself. */
@OnEachKernel
class ScreensTogetherTest {
    private static final int RED = 0x44;
    private static final int BLUE = 0x82;
    private static final int YELLOW = 0x1C;
    private static final int LAST_FRAME = 40;

    @TempDir
    Path folder;

    private final Sketch sketch;
    private final Random random = new Random(1977);

    ScreensTogetherTest(Rig rig) {
        sketch = new Sketch(rig);
        Animation walker = sketch.animation("walker", 3, "XX..XX.. ..XX..XX", "X.X.X.X. .X.X.X.X");
        TitlePage page = sketch.asset(new TitlePage(
                Id.fresh(),
                "front",
                BLUE,
                Stream.of(
                                picture(Size.WIDE),
                                new TitlePage.Space(3),
                                picture(Size.NARROW),
                                picture(Size.FINE),
                                new TitlePage.Players(
                                        6,
                                        Optional.of(new TitlePage.Actor(walker.id(), RED, 3, 0)),
                                        Optional.of(new TitlePage.Actor(walker.id(), YELLOW, 150, 4))),
                                new TitlePage.Score())
                        .map(TitlePage.Card::of)
                        .toList()));
        sketch.asset(ScoreStyle.USUAL.withDigits(ScoreDigits.USUAL.withFont(Font.SQUISH)));
        sketch.asset(TextStyle.USUAL.withCursor(TextStyle.Cursor.USUAL.withShown(true)));
        Message story = sketch.asset(
                Message.of("story", "The key lies under the third stone").withMultiline(true));
        // Once there is a picture, setting the finest playfield takes frames.
        sketch.on(
                Event.POWER_ON,
                block(PlayfieldBlocks.SHOW, sketch.playfield("floor", ("XX..".repeat(8) + "\n").repeat(11))));
        sketch.on(
                Event.TITLE_UPDATE,
                block(TitleBlocks.DRAW, page),
                waitFrames(7),
                block(EventBlocks.CHANGE_STATE, State.GAMEPLAY));
        sketch.atStart(
                block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, BLUE),
                block(PlayerBlocks.PLACE, Sprite.PLAYER_1, 90, 60),
                block(ScoreBlocks.SET_BAR, ScoreBlocks.Bar.LEFT, ScoreBlocks.Gauge.LIVES, 3),
                block(ScoreBlocks.CHANGE, 1234),
                block(TextBlocks.SET_COLOUR, TextBlocks.Element.BOTH, YELLOW),
                block(TextBlocks.SHOW, story),
                call(sketch.define("linger", waitFrames(4))),
                // Not sooner: the first picture of stock's DPC+ kernel garbles this player.
                block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 40, 40),
                block(TextBlocks.SCROLL_LINES),
                waitFrames(4),
                block(TextBlocks.SLIDE_TYPED, "Too long to stand still", 1, 1),
                waitFrames(6),
                block(TextBlocks.CLEAR),
                waitFrames(2),
                block(EventBlocks.CHANGE_STATE, State.TITLE));
    }

    @ParameterizedTest
    @EnumSource(Television.class)
    void everyFrameKeepsItsLengthAndItsColoursOnEachTelevision(Television television) {
        Playthrough game =
                sketch.withOptions(draft -> draft.television = television).play();

        assertThat(game.boxOf(television.colour(RED)).x).isEqualTo(3);
        assertThat(game.colourAt(80, 200)).isEqualTo(television.colour(BLUE));
        assertThat(coloursIn(game.play(9).frame())).contains(television.colour(YELLOW), television.colour(BLUE));
        assertThat(game.play(LAST_FRAME).score()).isEqualTo(2468);
    }

    /** Each of these changes where the kernel ends, or the bank, the stack or the RAM that the strip finds. */
    @ParameterizedTest
    @ValueSource(
            strings = {"nothing", "no blank lines", "row colours", "paddle", "tall", "shake", "much text", "little RAM"
            })
    void theStripHoldsWhateverElseTheGameAsksOfTheKernel(String demand) {
        switch (demand) {
            case "nothing" -> {}
            case "no blank lines" -> sketch.withOptions(draft -> draft.blankLines = false);
            case "row colours" -> {
                Animation striped = sketch.asset(new Animation(
                        Id.fresh(),
                        "striped",
                        List.of(new Animation.Frame(Picture.of("XXXXXXXX\nXXXXXXXX"), 1, List.of(2, 4)))));
                sketch.on(Event.POWER_ON, block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, striped));
            }
            case "paddle" -> {
                assumeFalse(sketch.project().options().isDpcPlus());
                sketch.on(Event.POWER_ON, set(sketch.number("knob"), block(InputBlocks.PADDLE_POSITION)));
            }
            case "tall" -> sketch.withOptions(draft -> draft.playfieldRows = 32);
            case "shake" -> sketch.on(Event.POWER_ON, block(ScrollBlocks.SHAKE, 30));
            case "much text" ->
                sketch.on(
                        Event.POWER_ON,
                        Stream.generate(() -> random.ints(220, 'A', 'Z')
                                        .mapToObj(Character::toString)
                                        .collect(Collectors.joining()))
                                .limit(2)
                                .map(letters -> block(TextBlocks.SHOW_TYPED, letters))
                                .toArray(Block[]::new));
            default ->
                sketch.on(
                        Event.POWER_ON,
                        IntStream.range(0, 40)
                                .mapToObj(index -> change(sketch.number("number " + index), 1))
                                .toArray(Block[]::new));
        }
        Sight sight = new Sight(sketch.play().play(9));

        assertThat(sight.score(0x0C, Font.SQUISH)).isEqualTo("001234");
        assertThat(sight.textBesideBars(YELLOW)).containsExactly("THE KEY LIES", " UNDER THE  ");
        assertThat(sight.game().play(LAST_FRAME).score()).isEqualTo(2468);
    }

    @Test
    void stellaShowsTheSamePictures() throws IOException {
        Peer.STELLA.require();
        Playthrough game = sketch.play();
        List<Integer> frames = List.of(2, 8, 9, 14, 20, 23, 25, 30);
        Files.write(folder.resolve("game.bin"), game.build().rom().orElseThrow());
        String numbers = frames.stream().map(String::valueOf).collect(Collectors.joining(","));
        Peer.run(
                folder,
                List.of(
                        Peer.ROOT.resolve("tools/stella-probe").toString(),
                        "game.bin",
                        "--frames=" + numbers,
                        "--tv=ntsc",
                        "--out=."));

        for (int frame = 2; frame <= Collections.max(frames); frame++) {
            game.play(1);
            if (frames.contains(frame)) {
                assertThat(Files.readAllLines(folder.resolve("frame-" + frame + ".tia")))
                        .as("frame %d", frame)
                        .isEqualTo(rowsOf(game.frame()));
                assertThat(folder.resolve("frame-" + frame + ".ram")).content().contains("scanlines: 262");
            }
        }
    }

    private TitlePage.Content picture(Size size) {
        List<Integer> colours = size.takesRowColours() ? List.of(0x1E, 0x2A, 0xC8, 0x66) : List.of();
        List<TitlePicture.Frame> frames = Stream.generate(
                        () -> new TitlePicture.Frame(Noise.picture(size.width(), 4, random), colours, 2))
                .limit(2)
                .toList();
        return new TitlePage.Graphic(sketch.asset(TitlePicture.of("noise", size, frames)
                        .withBox(new TitlePicture.Box(
                                size == Size.FINE ? TitlePicture.Extent.FIT : TitlePicture.Extent.FULL, 2)))
                .id());
    }

    private static Set<Integer> coloursIn(Frame frame) {
        return IntStream.range(0, frame.height() * Frame.WIDTH)
                .mapToObj(pixel -> frame.colourAt(pixel % Frame.WIDTH, pixel / Frame.WIDTH))
                .collect(Collectors.toSet());
    }

    private static List<String> rowsOf(Frame frame) {
        return IntStream.range(0, frame.height())
                .mapToObj(row -> IntStream.range(0, Frame.WIDTH)
                        .mapToObj(x -> HexFormat.of().toHexDigits((byte) frame.colourAt(x, row)))
                        .collect(Collectors.joining(" ")))
                .toList();
    }
}
