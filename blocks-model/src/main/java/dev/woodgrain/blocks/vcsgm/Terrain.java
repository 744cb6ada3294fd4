package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.MathBlocks;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Variable;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;

/** Spells random ground out as a subroutine. It draws a run of pixels inwards from each place along one side. */
record Terrain(Source from, Side side) {
    private static final String IS_DONE = "background_generate_terrain_done";
    private static final String WHEN_DONE = "background_when_terrain_done";

    enum Side {
        BOTTOM,
        TOP,
        LEFT,
        RIGHT;

        boolean isLevel() {
            return this == BOTTOM || this == TOP;
        }
    }

    static void register(Rules rules) {
        rules.add(
                "background_generate_terrain",
                from -> new Terrain(from, Side.values()[from.indexOf("SIDE", "BOTTOM", "TOP", "LEFT", "RIGHT")])
                        .start());
        rules.add(IS_DONE, from -> from.is(isDone(from)));
        rules.add(WHEN_DONE, from -> from.is(Statements.when(isDone(from), from.body("DO"))));
    }

    private static Block isDone(Source from) {
        return from.additions().hasJustHappened(nameOf(from.field("WHICH", "ALL")));
    }

    private static String nameOf(String which) {
        return which.toLowerCase(Locale.ROOT) + " terrain";
    }

    private Draft start() {
        boolean isPlain =
                Stream.of("OVER", "CAVES").allMatch(socket -> from.fixed(socket).orElse(1) == 0);
        return from.is(Statements.set(variable("least"), Sums.atMost(from.number("MIN", 3), deepest())))
                .differs(!isPlain, "The terrain has no overhangs or caves.")
                .then(List.of(
                        Statements.set(variable("most"), Sums.atMost(from.number("MAX", 6), deepest())),
                        Statements.set(variable("step"), Sums.dividedBy(Sums.plus(from.number("ROUGH", 2), 1), 2)),
                        from.additions().call(nameOf(side.name()), this::draw)));
    }

    private List<Block> draw() {
        Variable depth = variable("depth");
        Variable place = variable("place");
        Block least = Sums.get(variable("least"));
        Block most = Sums.get(variable("most"));
        Block step = Sums.get(variable("step"));
        List<Block> blocks = new ArrayList<>(List.of(
                Statements.set(depth, Sums.random(least, most)),
                Statements.set(place, 0),
                Statements.repeatWhile(
                        Sums.compare(
                                Sums.get(place),
                                LogicBlocks.Comparison.LESS,
                                side.isLevel() ? Playfield.WIDTH : rows()),
                        run(Sums.get(place), Sums.get(depth)),
                        Statements.change(place, 1),
                        // The step is taken off last, so that no number is ever below 0.
                        Statements.set(
                                depth,
                                Sums.of(
                                        Sums.get(depth),
                                        MathBlocks.Operator.ADD,
                                        Sums.random(Sums.of(0), Sums.times(step, 2)))),
                        Statements.either(
                                Sums.compare(
                                        Sums.get(depth),
                                        LogicBlocks.Comparison.LESS,
                                        Sums.of(least, MathBlocks.Operator.ADD, step)),
                                List.of(Statements.set(depth, least)),
                                List.of(Statements.set(
                                        depth, Sums.of(Sums.get(depth), MathBlocks.Operator.SUBTRACT, step)))),
                        Statements.when(
                                Sums.compare(Sums.get(depth), LogicBlocks.Comparison.GREATER, most),
                                Statements.set(depth, most)))));
        if (from.census().uses(IS_DONE) || from.census().uses(WHEN_DONE)) {
            Stream.of("ALL", side.name())
                    .forEach(which -> blocks.add(from.additions().happen(nameOf(which))));
        }
        return blocks;
    }

    private Block run(Block place, Block depth) {
        Block start = side == Side.TOP || side == Side.LEFT
                ? Sums.of(0)
                : Sums.of(Sums.of(deepest()), MathBlocks.Operator.SUBTRACT, depth);
        return from.to(PlayfieldBlocks.LINE)
                .set(PlayfieldBlocks.RUN, side.isLevel() ? PlayfieldBlocks.Run.DOWN : PlayfieldBlocks.Run.RIGHT)
                .put(PlayfieldBlocks.COLUMN, side.isLevel() ? place : start)
                .put(PlayfieldBlocks.ROW, side.isLevel() ? start : place)
                .put(PlayfieldBlocks.LENGTH, depth)
                .block();
    }

    private int deepest() {
        return side.isLevel() ? rows() : Playfield.WIDTH;
    }

    private int rows() {
        return from.stock().options().playfieldRows();
    }

    private Variable variable(String what) {
        return from.additions().number("terrain " + what);
    }
}
