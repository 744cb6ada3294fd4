package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.PlayfieldGrid;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sketch;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.BiPredicate;
import java.util.stream.IntStream;

/** A playfield under test: makes pictures for it, runs blocks on demand, and reads it off the screen. */
final class Field {
    static final int COLUMNS = Playfield.WIDTH;

    private static final int FIRST_DPC_PLUS_LINE = 36;
    private static final int LONGEST_DRAWING = 90;

    /** How many rows there are on each rig. */
    enum Rows {
        USUAL(11, 11, 11),
        /** Rows whose height is no power of two, or on DPC+ not even. */
        ODD(6, 14, 13),
        FINE(11, 23, 44),
        FINEST(11, 31, 176);

        private final int standard;
        private final int superchip;
        private final int dpcPlus;

        Rows(int standard, int superchip, int dpcPlus) {
            this.standard = standard;
            this.superchip = superchip;
            this.dpcPlus = dpcPlus;
        }
    }

    private final Sketch sketch;
    private final List<Variable> arguments = new ArrayList<>();
    private final Variable order;
    private int orders;

    Field(Sketch sketch) {
        this.sketch = sketch;
        order = sketch.number("order");
    }

    /** Skips the test where that is no other resolution than the usual one. */
    Field with(Rows rows) {
        int count = switch (sketch.rig()) {
            case STANDARD -> rows.standard;
            case SUPERCHIP -> rows.superchip;
            case DPC_PLUS -> rows.dpcPlus;
        };
        assumeTrue(rows == Rows.USUAL || count != PlayfieldGrid.USUAL_ROWS, "needs a Superchip or DPC+");
        sketch.withOptions(draft -> draft.playfieldRows = count);
        return this;
    }

    PlayfieldGrid grid() {
        return PlayfieldGrid.of(sketch.project().options());
    }

    int rows() {
        return grid().rows();
    }

    /** Random pixels, the same for the same name. */
    Playfield noise(String name, int rows) {
        Random random = new Random(name.hashCode());
        return new Playfield(Id.fresh(), name, new Picture(picture(rows, (x, y) -> random.nextBoolean())));
    }

    static List<String> picture(int rows, BiPredicate<Integer, Integer> isLit) {
        return IntStream.range(0, rows)
                .mapToObj(y -> {
                    char[] row = new char[COLUMNS];
                    for (int x = 0; x < COLUMNS; x++) {
                        row[x] = isLit.test(x, y) ? Picture.ON : Picture.OFF;
                    }
                    return new String(row);
                })
                .toList();
    }

    static boolean isLit(List<String> picture, int x, int y) {
        return picture.get(y).charAt(x) == Picture.ON;
    }

    /** A variable that an order sets, counted from 0. */
    Variable argument(int number) {
        while (arguments.size() <= number) {
            Variable argument = sketch.number("argument " + arguments.size());
            arguments.add(argument);
            // Having seen it counted, the build takes it to have any value.
            sketch.atStart(change(argument, 1));
        }
        return arguments.get(number);
    }

    /** Gives the number by which these blocks are {@link #run}. */
    int order(Block... blocks) {
        orders++;
        List<Block> body = new ArrayList<>(List.of(blocks));
        body.add(set(order, 0));
        sketch.everyFrame(when(is(order, "=", orders), body));
        return orders;
    }

    /** Plays until the blocks have run and what they did is shown, and says in how many frames they ran. */
    int run(Playthrough game, int blocks, int... values) {
        IntStream.range(0, values.length)
                .forEach(index -> game.poke(argument(index).name(), 0, values[index]));
        game.poke(order.name(), 0, blocks);
        int frames = game.playUntil("the blocks have run", LONGEST_DRAWING, () -> game.variable(order.name()) == 0);
        game.play(1);
        return frames;
    }

    /** The first scanline of a y. */
    int lineOf(int y) {
        return sketch.rig().isDpcPlus() ? FIRST_DPC_PLUS_LINE + y : Playthrough.lineOf(y);
    }

    /** A scanline of a row, on an unscrolled screen. */
    int lineInRow(int row) {
        return lineOf((grid().topOf(row) + Math.min(grid().bottom() + 1, grid().topOf(row + 1)) - 1) / 2);
    }

    /** Whether a column differs from the background on a scanline. */
    static boolean shows(Playthrough game, int column, int line) {
        return game.colourAt(PlayfieldGrid.leftOf(column) + 1, line) != game.colourAt(PlayfieldGrid.LEFT - 2, line);
    }

    List<String> seen(Playthrough game) {
        int[] lines = IntStream.range(0, rows()).map(this::lineInRow).toArray();
        return picture(rows(), (x, y) -> shows(game, x, lines[y]));
    }

    /** The colour of each row at a pixel. */
    List<Integer> colours(Playthrough game, int pixel) {
        return IntStream.range(0, rows())
                .mapToObj(row -> game.colourAt(pixel, lineInRow(row)))
                .toList();
    }
}
