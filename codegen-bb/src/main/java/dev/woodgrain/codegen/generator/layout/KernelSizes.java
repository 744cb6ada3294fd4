package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;

/** How many bytes stock batari Basic 1.9 spends on a game's options and pictures, or a few more, as measured. */
final class KernelSizes {
    static final int SCORE = 149;

    private static final int PAGE = 256;
    private static final int BYTES_IN_A_PLAYFIELD_ROW = 4;

    private KernelSizes() {}

    /** What is added to the standard kernel's bank. */
    static int extras(Target target, Contents program) {
        List<Cell> written = program.writes();

        int options = (target.draws(Program.Need.SCORE) ? 0 : -SCORE)
                + (target.draws(Program.Need.BARS) ? 19 : 0)
                + (target.kernelOptions().isEmpty() ? 0 : 15)
                + (target.constants().containsKey("scorefade") ? 2 : 0)
                + (written.contains(Hardware.named("shakescreen")) ? 16 : 0)
                + (program.has(Value.NextRandom.class) || written.contains(Hardware.RAND16) ? 4 : 0);
        return options
                + padded(IntStream.concat(playerRows(program), tableRows(program))
                        .summaryStatistics());
    }

    static int dpcPlusGraphics(Contents program) {
        return playerRows(program).sum()
                + program.all(KernelStep.ShowRows.class).stream()
                        .filter(show -> show.kind() != Graphics.Kind.SCORE_COLOURS)
                        .mapToInt(show -> show.bytes().size())
                        .sum()
                + program.all(KernelStep.ShowPlayfield.class).stream()
                        .mapToInt(show ->
                                BYTES_IN_A_PLAYFIELD_ROW * show.picture().height())
                        .sum();
    }

    private static IntStream playerRows(Contents program) {
        return IntStream.concat(
                program.all(KernelStep.ShowPlayer.class).stream()
                        .mapToInt(show -> show.picture().height()),
                program.all(KernelStep.ShowPlayerColours.class).stream()
                        .mapToInt(show -> show.colours().size()));
    }

    /** The kernel reads a table of row colours at every fourth byte, and stock leaves the gaps empty. */
    private static IntStream tableRows(Contents program) {
        return program.all(KernelStep.ShowRows.class).stream()
                .mapToInt(show -> BYTES_IN_A_PLAYFIELD_ROW * show.bytes().size());
    }

    /** A picture is moved up so as not to cross a page, which wastes less than its height once in each page. */
    private static int padded(IntSummaryStatistics heights) {
        int bytes = (int) heights.getSum();
        int tallest = Math.min(PAGE - 1, Math.max(0, heights.getMax()));
        return bytes + tallest * (bytes / (PAGE - tallest) + 1);
    }
}
