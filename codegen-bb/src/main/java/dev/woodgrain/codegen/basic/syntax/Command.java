package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** A statement that the kernel carries out. */
public sealed interface Command extends Statement {
    /** {@code drawscreen} */
    record DrawScreen(SourceSpan span) implements Command {}

    /** {@code rerand} */
    record Rerand(SourceSpan span) implements Command {}

    /** {@code pfpixel x y pen} */
    record Pixel(Expression x, Expression y, Pen pen, SourceSpan span) implements Command {}

    /** {@code pfhline x y lastX pen} */
    record HorizontalLine(Expression x, Expression y, Expression lastX, Pen pen, SourceSpan span) implements Command {}

    /** {@code pfvline x y lastY pen} */
    record VerticalLine(Expression x, Expression y, Expression lastY, Pen pen, SourceSpan span) implements Command {}

    /** {@code pfclear}, with or without a byte to fill with. */
    record Clear(@Nullable Expression fill, SourceSpan span) implements Command {}

    /** {@code pfscroll direction}, on the standard kernel. */
    record Scroll(Direction direction, SourceSpan span) implements Command {}

    /** {@code pfscroll rows}, or with both {@code first last}, on DPC+. */
    record ScrollBy(
            Expression rows,
            @Nullable Expression first,
            @Nullable Expression last,
            SourceSpan span) implements Command {}

    /** {@code push a b c}, on DPC+. The parser spells out a range such as {@code a-c}. */
    record Push(List<Expression.Name> variables, SourceSpan span) implements Command {
        public Push {
            variables = List.copyOf(variables);
        }
    }

    /** {@code pull a b c}, on DPC+: the variables as written, to be filled last first. */
    record Pull(List<Expression.Name> variables, SourceSpan span) implements Command {
        public Pull {
            variables = List.copyOf(variables);
        }
    }

    /** {@code stack position}, on DPC+. */
    record Stack(Expression position, SourceSpan span) implements Command {}

    /** What drawing does to a pixel. */
    enum Pen {
        ON,
        OFF,
        FLIP;

        public String keyword() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** Where the standard kernel's playfield moves. */
    enum Direction {
        LEFT,
        RIGHT,
        UP,
        DOWN,
        UP_UP,
        DOWN_DOWN;

        public String keyword() {
            return name().replace("_", "").toLowerCase(Locale.ROOT);
        }
    }
}
