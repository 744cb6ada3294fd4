package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.EventBlocks.State;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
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
        sketch.on(
                Event.TITLE_UPDATE,
                block(TitleBlocks.DRAW, page),
                waitFrames(7),
                block(EventBlocks.CHANGE_STATE, State.GAMEPLAY));
        sketch.atStart(
                block(PlayfieldBlocks.SET_COLOUR, PlayfieldBlocks.Layer.BACKGROUND, BLUE),
                block(PlayfieldBlocks.SHOW, sketch.playfield("floor", ("XX..".repeat(8) + "\n").repeat(11))),
                block(ScoreBlocks.SET_BAR, ScoreBlocks.Bar.LEFT, ScoreBlocks.Gauge.LIVES, 3),
                block(ScoreBlocks.CHANGE, 1234),
                block(TextBlocks.SET_COLOUR, TextBlocks.Element.BOTH, YELLOW),
                block(TextBlocks.SHOW, story),
                waitFrames(4),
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

    @Test
    void theScoreAndTheMessageShowTogether() {
        Sight sight = new Sight(sketch.play().play(9));

        assertThat(sight.score(0x0C, Font.SQUISH)).isEqualTo("001234");
        assertThat(sight.textBesideBars(YELLOW)).containsExactly("THE KEY LIES", " UNDER THE  ");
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
