package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.codegen.basic.syntax.Command;
import dev.woodgrain.codegen.basic.syntax.Command.Pen;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import java.util.List;

/** A step that the display kernel, or its library, carries out. */
public sealed interface KernelStep extends Step {
    /** Shows one picture. */
    record DrawScreen() implements KernelStep {}

    /** Gives a player its picture. */
    record ShowPlayer(int player, Picture picture) implements KernelStep {}

    /** Gives each row of a player a colour, the top row first. */
    record ShowPlayerColours(int player, List<Integer> colours) implements KernelStep {}

    /** Gives the kernel a colour for each row of the playfield or of the score, the top row first. */
    record ShowRows(Graphics.Kind kind, List<Integer> bytes) implements KernelStep {}

    /** Moves the standard kernel's playfield. */
    record Scroll(Command.Direction direction) implements KernelStep {}

    /** Rotates a run of DPC+ buffers up: 0 to 3 are the columns, 4 the playfield's colours and 6 the background's. */
    record ScrollBuffers(Value rows, int first, int last) implements KernelStep {
        @Override
        public Step map(Rewriter rewriter) {
            return new ScrollBuffers(rewriter.value(rows), first, last);
        }
    }

    /** Replaces the playfield's rows, from the top. */
    record ShowPlayfield(Picture picture) implements KernelStep {}

    /** Turns all playfield pixels off. */
    record ClearPlayfield() implements KernelStep {}

    /** Changes playfield pixels. The operands are the column, the row and, for a line, its last column or row. */
    record Draw(Figure figure, Pen pen, List<Value> operands) implements KernelStep {
        @Override
        public Step map(Rewriter rewriter) {
            return new Draw(figure, pen, operands.stream().map(rewriter::value).toList());
        }
    }

    /** What is drawn. */
    enum Figure {
        PIXEL,
        HORIZONTAL_LINE,
        VERTICAL_LINE
    }

    /** Sets the six digits. */
    record SetScore(int points) implements KernelStep {}

    /** Adds to the six digits; a number below 0 takes away. */
    record AddToScore(int points) implements KernelStep {}

    /** Adds the two decimal digits that are in the halves of a cell. */
    record AddDigitsToScore(Cell digits) implements KernelStep {}

    /** Forgets every call that has not returned. */
    record ForgetCalls() implements KernelStep {}
}
