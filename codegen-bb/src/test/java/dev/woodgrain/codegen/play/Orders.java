package dev.woodgrain.codegen.play;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Variable;
import java.util.ArrayList;
import java.util.List;

/** Lets a test run blocks in a playing game, one at a time, when it chooses to. */
public final class Orders {
    private final Variable order;
    private final List<Block> blocks = new ArrayList<>();

    public Orders(Sketch sketch) {
        order = sketch.number("order");
    }

    /** The number at which the block runs. */
    public int add(Block block) {
        blocks.add(Blocks.when(Blocks.is(order, "=", blocks.size() + 1), List.of(Blocks.set(order, 0), block)));
        return blocks.size();
    }

    /** What to put under an update. */
    public Block[] blocks() {
        return blocks.toArray(Block[]::new);
    }

    /** Runs the block after the next picture, and plays the one after that. */
    public Playthrough give(int number, Playthrough game) {
        game.poke("order", 0, number);
        return game.play(2);
    }
}
