package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.BlockType;
import java.util.List;

/** Lets the playfield's pixels fall while the game goes on. It goes up each column, and drops what it finds. */
record Settling(Source from) {
    private static final String NAME = "settling";
    private static final int PIXELS_A_FRAME = 4;

    static void register(Rules rules) {
        rules.add("background_gravity", from -> new Settling(from).start());
        rules.add("background_gravity_done", from -> from.is(Sums.not(Sums.get(new Settling(from).isOn()))));
        rules.add(
                "background_when_gravity_done",
                from -> from.is(Statements.when(from.additions().hasJustHappened(NAME), from.body("DO"))));
    }

    private Draft start() {
        int lastRow = from.stock().options().playfieldRows() - 1;
        Block pace = from.to(LoopBlocks.REPEAT)
                .set(LoopBlocks.TIMES, PIXELS_A_FRAME)
                .put(LoopBlocks.DO, List.of(Statements.when(Sums.get(isOn()), step())))
                .block();
        from.additions().inEachFrame("Let the pixels fall", List.of(Statements.when(Sums.get(isOn()), pace)));
        return from.is(Statements.when(
                        Sums.not(Sums.get(isOn())),
                        Statements.set(variable("column"), edge("X1", 0)),
                        Statements.set(variable("last column"), edge("X2", Playfield.WIDTH - 1)),
                        Statements.set(variable("top"), edge("Y1", 0)),
                        Statements.set(variable("bottom"), Sums.atMost(edge("Y2", lastRow), lastRow)),
                        Statements.set(variable("row"), get("bottom")),
                        Statements.set(variable("floor"), get("bottom")),
                        Statements.set(isOn(), Sums.of(true))))
                .differs(true, "The columns settle one after another, and a pixel lands as soon as it is reached.");
    }

    private Block edge(String socket, int ofWhole) {
        return from.isTicked("WHOLE", true) ? Sums.of(ofWhole) : from.number(socket, ofWhole);
    }

    private List<Block> step() {
        List<Block> nextColumn = List.of(
                Statements.set(variable("row"), get("bottom")),
                Statements.set(variable("floor"), get("bottom")),
                Statements.either(
                        Sums.compare(get("column"), LogicBlocks.Comparison.LESS, get("last column")),
                        List.of(Statements.change(variable("column"), 1)),
                        List.of(
                                Statements.set(isOn(), Sums.of(false)),
                                from.additions().happen(NAME))));
        return List.of(
                Statements.when(
                        pixel(PlayfieldBlocks.IS_LIT, "row").block(),
                        pixel(PlayfieldBlocks.PIXEL, "row")
                                .set(PlayfieldBlocks.PEN, PlayfieldBlocks.Pen.CLEAR)
                                .block(),
                        pixel(PlayfieldBlocks.PIXEL, "floor").block(),
                        Statements.change(variable("floor"), -1)),
                Statements.either(
                        Sums.compare(get("row"), LogicBlocks.Comparison.GREATER, get("top")),
                        List.of(Statements.change(variable("row"), -1)),
                        nextColumn));
    }

    private Draft pixel(BlockType type, String row) {
        return from.to(type).put(PlayfieldBlocks.COLUMN, get("column")).put(PlayfieldBlocks.ROW, get(row));
    }

    private Variable isOn() {
        return from.additions().flag("pixels are " + NAME);
    }

    private Block get(String what) {
        return Sums.get(variable(what));
    }

    private Variable variable(String what) {
        return from.additions().number(NAME + " " + what);
    }
}
