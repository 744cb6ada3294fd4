package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LocatingBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;

/**
 * Spells a flood fill out as a subroutine. It fills a run of a row at a time, and keeps a list of the places at which
 * runs above and below begin.
 */
final class FloodFill {
    /** Each branch of the figure takes one, and those past the last stay unfilled. */
    private static final int MOST_PLACES = 8;

    private static final int PIXELS_A_FRAME = 2;

    private final Source from;
    private final boolean lights;
    private final Variable column;
    private final Variable row;
    private final Variable count;
    private final Variable columns;
    private final Variable rows;

    private FloodFill(Source from, boolean lights) {
        this.from = from;
        this.lights = lights;
        Additions additions = from.additions();
        column = additions.number("fill column");
        row = additions.number("fill row");
        count = additions.number("places to fill");
        columns = additions.list("columns to fill", MOST_PLACES);
        rows = additions.list("rows to fill", MOST_PLACES);
    }

    static void register(Rules rules) {
        rules.add(
                "background_flood_fill",
                from -> new FloodFill(from, from.indexOf("OPERATION", "on", "off") == 0).start());
        // Drawing is over by the time that the next block runs.
        rules.add("background_flood_fill_done", from -> from.is(Sums.of(true)));
        rules.add("background_flood_fill_stop", from -> from.is(List.of()));
    }

    private Draft start() {
        return from.is(List.of(
                Statements.set(column, from.number("X", 0)),
                Statements.set(row, from.number("Y", 0)),
                from.additions().call(lights ? "flood fill" : "flood erase", this::fill)));
    }

    private List<Block> fill() {
        Variable above = from.additions().flag("open above");
        Variable below = from.additions().flag("open below");
        Block here = Sums.get(column);
        return List.of(
                keep(0),
                Statements.repeatWhile(
                        Sums.asTruth(Sums.get(count)),
                        Statements.change(count, -1),
                        Statements.set(column, item(columns)),
                        Statements.set(row, item(rows)),
                        pause(),
                        Statements.repeatWhile(
                                Sums.all(isOpen(here, 0), isOpen(Sums.plus(here, -1), 0)),
                                Statements.change(column, -1),
                                pauseNowAndThen()),
                        Statements.set(above, Sums.of(false)),
                        Statements.set(below, Sums.of(false)),
                        Statements.repeatWhile(
                                isOpen(here, 0),
                                pixel(PlayfieldBlocks.PIXEL, here, 0)
                                        .set(
                                                PlayfieldBlocks.PEN,
                                                lights ? PlayfieldBlocks.Pen.SET : PlayfieldBlocks.Pen.CLEAR)
                                        .block(),
                                look(above, -1),
                                look(below, 1),
                                Statements.change(column, 1),
                                pauseNowAndThen())));
    }

    /** Keeps the first place of each run in the next row. */
    private Block look(Variable wasOpen, int down) {
        return Statements.either(
                isOpen(Sums.get(column), down),
                List.of(
                        Statements.when(Sums.not(Sums.get(wasOpen)), keep(down)),
                        Statements.set(wasOpen, Sums.of(true))),
                List.of(Statements.set(wasOpen, Sums.of(false))));
    }

    private Block keep(int down) {
        return Statements.when(
                Sums.compare(Sums.get(count), LogicBlocks.Comparison.LESS, MOST_PLACES),
                setItem(columns, Sums.get(column)),
                setItem(rows, Sums.plus(Sums.get(row), down)),
                Statements.change(count, 1));
    }

    /** Outside the playfield every pixel is off. */
    private Block isOpen(Block x, int down) {
        Block isLit = pixel(PlayfieldBlocks.IS_LIT, x, down).block();
        return lights
                ? Sums.all(
                        Sums.compare(x, LogicBlocks.Comparison.LESS, Playfield.WIDTH),
                        Sums.compare(
                                Sums.plus(Sums.get(row), down),
                                LogicBlocks.Comparison.LESS,
                                from.to(LocatingBlocks.ROWS).block()),
                        Sums.not(isLit))
                : isLit;
    }

    private Draft pixel(BlockType type, Block x, int down) {
        return from.to(type).put(PlayfieldBlocks.COLUMN, x).put(PlayfieldBlocks.ROW, Sums.plus(Sums.get(row), down));
    }

    private Block item(Variable list) {
        return from.to(VariableBlocks.ITEM)
                .set(VariableBlocks.LIST, list)
                .put(VariableBlocks.INDEX, Sums.get(count))
                .block();
    }

    private Block setItem(Variable list, Block value) {
        return from.to(VariableBlocks.SET_ITEM)
                .set(VariableBlocks.LIST, list)
                .put(VariableBlocks.INDEX, Sums.get(count))
                .put(VariableBlocks.VALUE, value)
                .block();
    }

    private Block pauseNowAndThen() {
        return Statements.when(
                Sums.compare(Sums.remainder(Sums.get(column), PIXELS_A_FRAME), LogicBlocks.Comparison.EQUAL, 0),
                pause());
    }

    private Block pause() {
        return from.to(LoopBlocks.WAIT).set(LoopBlocks.FRAMES, 1).block();
    }
}
