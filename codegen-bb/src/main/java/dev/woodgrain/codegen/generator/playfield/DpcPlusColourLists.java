package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.inOrder;
import static dev.woodgrain.codegen.generator.program.Values.dividedBy;
import static dev.woodgrain.codegen.generator.program.Values.minus;
import static dev.woodgrain.codegen.generator.program.Values.plus;
import static dev.woodgrain.codegen.generator.program.Values.times;

import dev.woodgrain.blocks.catalogue.PlayfieldBlocks.Layer;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.List;
import java.util.stream.IntStream;

/**
 * On DPC+ the cartridge copies a list of colours into a buffer, and turns that to scroll it. The kernel takes a colour
 * in every second line, and moves on in the buffer by so many 256ths of an entry each time.
 */
final class DpcPlusColourLists implements ColourLists {
    private static final int WHOLE_ENTRY = 256;
    private static final int PAIRS_OF_LINES = PlayfieldGrid.DPC_PLUS_LINES / 2;
    /** With a screenful more, so many entries fit in the buffer. */
    private static final int STRETCH = 128;

    private final Graphics.Kind kind;
    private final int buffer;
    private final Cell advance;
    private final int stepsInRow;

    DpcPlusColourLists(Features features, Layer layer, Cell advance) {
        kind = layer == Layer.PLAYFIELD ? Graphics.Kind.PLAYFIELD_COLOURS : Graphics.Kind.BACKGROUND_COLOURS;
        buffer = bufferOf(layer);
        this.advance = advance;
        stepsInRow = PlayfieldGeometry.in(features).stepsInRow();
    }

    /** Also the number of its fetcher. */
    static int bufferOf(Layer layer) {
        return layer == Layer.PLAYFIELD ? 4 : 6;
    }

    @Override
    public List<Step> show(Bands bands) {
        int exact = 2 * bands.grid().perRows() * bands.colours().size();
        int pace = exact % bands.rows() == 0 ? Math.min(WHOLE_ENTRY, exact / bands.rows()) : WHOLE_ENTRY;
        return copy(bands, pace, 0, 0, false);
    }

    @Override
    public List<Step> show(Bands bands, Cell top, Value stepsGone) {
        // Steps that are not kept are always 0, and then an entry for each row will do.
        int steps = stepsGone instanceof Cell ? stepsInRow : 1;
        int rowsInEntry = bands.grid().perRows() > PlayfieldGeometry.TWO_LINES ? 2 : 1;
        int pace = 2 * bands.grid().perRows() * steps / rowsInEntry;
        return ColourLists.byStretch(
                top,
                bands.rows(),
                STRETCH * rowsInEntry / steps,
                (from, count) -> inOrder(
                        copy(bands, pace, from * steps / rowsInEntry, count * steps / rowsInEntry, true),
                        List.of(new KernelStep.ScrollBuffers(
                                dividedBy(plus(times(minus(top, from), steps), stepsGone), rowsInEntry),
                                buffer,
                                buffer))));
    }

    /** From an entry on, a screenful and so many more. */
    private List<Step> copy(Bands bands, int pace, int from, int more, boolean wraps) {
        // The kernel cannot advance a whole entry. At 255 it shows the first twice, and so all the others late.
        int first = pace == WHOLE_ENTRY ? from + 1 : from;
        List<Integer> colours = IntStream.rangeClosed(first, first + more + PAIRS_OF_LINES * pace / WHOLE_ENTRY)
                .mapToObj(entry -> bands.at(2 * entry * bands.grid().perRows(), pace, wraps))
                .toList();
        return List.of(new KernelStep.ShowRows(kind, colours), assign(advance, Math.min(WHOLE_ENTRY - 1, pace)));
    }
}
