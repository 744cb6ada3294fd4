package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** The kernel of one title page: a frame of its own, with a piece for each card. */
final class PageKernel {
    /** The lines above the first card, but for the two in which the frame gets ready. */
    private static final int TOP_LINES = 29;

    private static final int OVERSCAN_TICKS = 42;
    private static final int MORE_TOP_LINES_ON_PAL = 38;
    private static final int MORE_TICKS_ON_PAL = 14;
    /** The standard kernel also empties the paddles' capacitors while the beam is off. */
    private static final int BLANKED = 0x82;

    private static final int BLANKED_ON_DPC_PLUS = 0x02;
    /** The score's scratch bytes lie at the far end of the stack. */
    private static final int SCORE_STACK_BYTES = 2;
    /** A message also calls a routine for each row. */
    private static final int TEXT_STACK_BYTES = 4;

    private PageKernel() {}

    /** The function gives the piece for each card but the spaces. */
    static Verbatim of(TitlePage page, Project project, Cell background, Function<TitlePage.Content, Assembly> pieces) {
        boolean isDpcPlus = project.options().isDpcPlus();
        boolean isPal = project.options().builtFor() == Television.PAL;
        boolean hasScore = !page.shown(TitlePage.Score.class).isEmpty();
        boolean hasText = !page.shown(TitlePage.Text.class).isEmpty();
        List<Assembly> cards = new ArrayList<>(List.of(space(TOP_LINES + (isPal ? MORE_TOP_LINES_ON_PAL : 0))));
        page.shown()
                .forEach(content -> cards.add(
                        content instanceof TitlePage.Space space ? space(space.lines()) : pieces.apply(content)));
        int linesLeft = TitlePage.LINES - Pages.lines(page, project);
        if (linesLeft > 0) {
            cards.add(space(linesLeft));
        }
        Assembly frame = Assembly.of("screens/page")
                .with("OverscanTicks", OVERSCAN_TICKS + (isPal ? MORE_TICKS_ON_PAL : 0))
                .with("Blanked", isDpcPlus ? BLANKED_ON_DPC_PLUS : BLANKED)
                .withOperand("Background", background)
                .withParts("Cards", cards)
                .usingStack(hasText ? TEXT_STACK_BYTES : hasScore ? SCORE_STACK_BYTES : 0);
        return SixCopies.withSpareBytes(frame, isDpcPlus, hasScore || hasText).step();
    }

    static Assembly score(ScoreKernel score) {
        return Assembly.ofLines(List.of("_Pieces"))
                .withParts("Pieces", List.of(Assembly.of("screens/new-line"), score.lineUp(), score.digits()));
    }

    /** A game that shows no messages has none to put there. */
    static Assembly text(Optional<Caption> caption) {
        return caption.map(Caption::onTitlePage).orElseGet(() -> space(Caption.LINES_ON_A_PAGE));
    }

    private static Assembly space(int lines) {
        return Assembly.of("screens/space").with("Lines", lines).withParts("NewLine", Assembly.of("screens/new-line"));
    }
}
