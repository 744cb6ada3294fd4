package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.block;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.ScoreBlocks;
import dev.woodgrain.blocks.catalogue.TextBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.TitlePicture;
import dev.woodgrain.blocks.project.TitlePicture.Size;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.generator.Generator;
import dev.woodgrain.codegen.play.Noise;
import dev.woodgrain.codegen.play.Sketch;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class ScreenProblemsTest {
    private final Sketch sketch = new Sketch();
    private final Random random = new Random(1);

    @Test
    void charactersThatTheFontLacksAreNamed() {
        assertWarns(block(TextBlocks.SHOW_TYPED, "Café & bar"), "show as spaces: É &");
    }

    @Test
    void aNumberThatNoMessageHasIsRefused() {
        assertWarns(block(TextBlocks.SHOW_NUMBER, 3), "no message with that number");
    }

    @Test
    void tooMuchTextIsRefused() {
        for (int count = 0; count < 20; count++) {
            String letters =
                    random.ints(240, 'A', 'Z').mapToObj(Character::toString).collect(Collectors.joining());
            sketch.asset(Message.of("long", letters).withMultiline(true));
        }

        assertRefuses(block(TextBlocks.SHOW_NUMBER, sketch.number("which")), "messages need more than");
    }

    @Test
    void aMessageOfTooManyRowsIsRefused() {
        assertRefuses(block(TextBlocks.SHOW, sketch.asset(Message.of("tall", "A\n".repeat(43)))), "42 rows");
    }

    @Test
    void aCursorThatIsSwitchedOffOffersToSwitchItOn() {
        sketch.atStart(block(TextBlocks.SHOW_TYPED, "HI"));
        Problem problem = problemWith(block(TextBlocks.CURSOR));

        assertThat(Generator.generate(problem.fix().orElseThrow().applyTo(sketch.project()))
                        .problems())
                .isEmpty();
    }

    @Test
    void aFontSwitchWithoutASecondFontSaysSo() {
        assertWarns(block(ScoreBlocks.SET_FONT), "no second font");
    }

    @Test
    void aPageThatIsTooTallIsRefused() {
        assertRefuses(draw(picture(Size.NARROW, 1, 95)), "takes 193 scanlines");
    }

    @Test
    void aPageThatOutgrowsABankIsRefused() {
        assertRefuses(draw(picture(Size.WIDE, 8, 32), picture(Size.WIDE, 8, 32)), "of one bank");
    }

    @Test
    void deletingAPictureMarksTheBlockThatDrawsItsPage() {
        assertRefuses(draw(TitlePicture.of("gone", Size.FINE, List.of())), "a picture that is gone");
    }

    @Test
    void aBlockForAPictureThatIsNeverShownSaysSo() {
        assertWarns(block(TitleBlocks.SET_COLOUR, picture(Size.FINE, 1, 1)), "No page that the game draws shows");
    }

    @Test
    void aPictureWithoutAWindowCannotScroll() {
        TitlePicture picture = picture(Size.FINE, 1, 9);
        sketch.everyFrame(draw(picture));

        assertWarns(block(TitleBlocks.SCROLL, picture), "cannot scroll");
    }

    @Test
    void whatNoBlockUsesCostsNothingAndAStillPageCostsOneByteOfRam() {
        sketch.atStart(block(ScoreBlocks.SET, 1));
        Build plain = Builder.build(sketch.project());
        Block draw = draw(picture(Size.NARROW, 1, 20));
        sketch.asset(Message.of("unused", "UNUSED"));

        assertThat(Builder.build(sketch.project()).basic()).isEqualTo(plain.basic());
        assertThat(Builder.build(sketch.on(EventBlocks.Event.TITLE_UPDATE, draw).project())
                        .basic()
                        .lines())
                .filteredOn(line -> line.strip().startsWith("dim "))
                .hasSize(1);
    }

    private TitlePicture picture(Size size, int frames, int rows) {
        return sketch.asset(TitlePicture.of(
                "noise",
                size,
                Collections.nCopies(
                        frames, new TitlePicture.Frame(Noise.picture(size.width(), rows, random), List.of(), 1))));
    }

    private Block draw(TitlePicture... pictures) {
        List<TitlePage.Card> cards = Stream.of(pictures)
                .map(picture -> TitlePage.Card.of(new TitlePage.Graphic(picture.id())))
                .toList();
        return block(TitleBlocks.DRAW, sketch.asset(new TitlePage(Id.fresh(), "page", 0, cards)));
    }

    private void assertWarns(Block block, String cause) {
        assertThat(problemWith(block))
                .matches(problem -> !problem.stopsBuild())
                .extracting(Problem::cause)
                .asString()
                .contains(cause);
    }

    private void assertRefuses(Block block, String cause) {
        assertThat(problemWith(block))
                .matches(Problem::stopsBuild)
                .extracting(Problem::cause)
                .asString()
                .contains(cause);
    }

    private Problem problemWith(Block block) {
        List<Problem> problems =
                Generator.generate(sketch.atStart(block).project()).problems();
        assertThat(problems).extracting(Problem::block).containsExactly(block.id());
        return problems.get(0);
    }
}
