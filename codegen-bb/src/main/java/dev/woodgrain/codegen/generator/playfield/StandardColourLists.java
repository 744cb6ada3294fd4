package dev.woodgrain.codegen.generator.playfield;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Values.literal;
import static dev.woodgrain.codegen.generator.program.Values.minus;

import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.PlayfieldGeometry;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The standard kernel reads row colours from ROM, at every fourth byte from where a pointer points. It has no time to
 * cross a page, so one list can be shown from at most 32 different rows.
 */
final class StandardColourLists implements ColourLists {
    private static final int LANES = 4;
    private static final int STRETCH = 32;
    private static final int PAGE = 256;
    /** What the kernel adds to the pointer for the row below the screen. */
    private static final int LAST_INDEX = 124;

    private static final int BYTES_ON_A_LINE = 16;

    private final Cell list = Cell.number("colour list");
    private final Cell offset = Cell.number("colour row");
    private final List<List<Integer>> lists = new ArrayList<>();
    private final Television television;
    private final int rows;
    /** Without blank lines the kernel takes each colour a row early, so a list has one more in front. */
    private final int lead;

    private final boolean isWoven;

    /** Lists that are few and never move need no weaving, and are left to batari Basic's own statement. */
    StandardColourLists(Features features, boolean isWoven) {
        this.isWoven = isWoven;
        television = features.project().options().television();
        rows = PlayfieldGeometry.in(features).grid().rows();
        lead = features.target().kernelOptions().contains(KernelOption.NO_BLANK_LINES) ? 1 : 0;
    }

    @Override
    public List<Step> show(Bands bands) {
        List<Integer> colours = withLead(bands.ofRows(0, rows + 1 - lead, false));
        return isWoven
                ? select(colours, literal(0))
                : List.of(new KernelStep.ShowRows(Graphics.Kind.PLAYFIELD_COLOURS, colours));
    }

    @Override
    public List<Step> show(Bands bands, Cell top, Value stepsGone) {
        return ColourLists.byStretch(
                top,
                bands.rows(),
                STRETCH,
                (from, count) -> select(withLead(bands.ofRows(from, count + rows - lead, true)), minus(top, from)));
    }

    @Override
    public List<Step> finish() {
        if (!isWoven) {
            return List.of();
        }
        if (lists.size() > PAGE) {
            throw new Refusal(
                    List.of(),
                    "The playfields’ row colours, in all the shades of their fades, do not fit on the cartridge.",
                    "Fade from a fixed colour, or use fewer playfields with row colours.");
        }
        int firstIndex = LAST_INDEX - LANES * rows;
        List<String> tables = new ArrayList<>();
        List<String> pointers = new ArrayList<>();
        int place = PAGE;
        for (int first = 0; first < lists.size(); first += LANES) {
            List<List<Integer>> lanes = lists.subList(first, Math.min(lists.size(), first + LANES));
            int length = lanes.stream().mapToInt(List::size).max().orElseThrow();
            if (place + LANES * length > PAGE) {
                // From here on, adding the kernel's index to a pointer carries nothing into its high byte.
                tables.addAll(List.of("  align " + PAGE, "  ds " + firstIndex));
                place = firstIndex;
            }
            String label = "_Colours" + first;
            tables.add(label);
            tables.addAll(data(woven(lanes, length)));
            IntStream.range(0, lanes.size())
                    .forEach(lane -> pointers.add("[" + label + " - " + (firstIndex - lane) + "]"));
            place += LANES * length;
        }
        return List.of(Assembly.of("playfield/row-colours")
                .withOperand("List", list)
                .withOperand("Row", offset)
                .with("TopRow", firstIndex + LANES * lead)
                .withLines(
                        "Tables",
                        Stream.of(halves("_Lows", "<", pointers), halves("_Highs", ">", pointers), tables)
                                .flatMap(List::stream)
                                .toList())
                .step());
    }

    private List<Step> select(List<Integer> colours, Value row) {
        if (!lists.contains(colours)) {
            lists.add(colours);
        }
        return List.of(assign(list, lists.indexOf(colours)), assign(offset, row));
    }

    private List<Integer> withLead(List<Integer> colours) {
        return Stream.concat(colours.stream().limit(lead), colours.stream()).toList();
    }

    private List<String> woven(List<List<Integer>> lanes, int length) {
        return IntStream.range(0, LANES * length)
                .map(index -> index % LANES < lanes.size()
                                && index / LANES < lanes.get(index % LANES).size()
                        ? lanes.get(index % LANES).get(index / LANES)
                        : 0)
                .mapToObj(colour -> Numerals.hex(television.colour(colour)))
                .toList();
    }

    private static List<String> halves(String label, String half, List<String> pointers) {
        return Stream.concat(Stream.of(label), pointers.stream().map(pointer -> "  .byte " + half + pointer))
                .toList();
    }

    private static List<String> data(List<String> bytes) {
        return IntStream.iterate(0, from -> from < bytes.size(), from -> from + BYTES_ON_A_LINE)
                .mapToObj(from -> "  .byte "
                        + String.join(", ", bytes.subList(from, Math.min(bytes.size(), from + BYTES_ON_A_LINE))))
                .toList();
    }
}
