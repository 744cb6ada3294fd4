package dev.woodgrain.codegen.generator.program;

/** A value that can also be assigned to. */
public sealed interface Place extends Value permits Cell, Place.Item {
    /** The cell that an assignment changes. */
    Cell cell();

    /** One byte of a list. Nothing here checks the index. */
    record Item(Cell cell, Value index) implements Place {
        @Override
        public Item map(Rewriter rewriter) {
            return new Item(cell, rewriter.value(index));
        }
    }
}
