package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;

/** Something that is true or false. {@code &&} binds more tightly than {@code ||}, and both stop early. */
public sealed interface Condition extends Node {
    /** {@code left < right} */
    record Comparison(Relation relation, Expression left, Expression right, SourceSpan span) implements Condition {}

    /** A value on its own. */
    record NotZero(Expression value, SourceSpan span) implements Condition {}

    /** {@code value{bit}}, where the value is a name or an element. */
    record Bit(Expression value, Expression bit, SourceSpan span) implements Condition {}

    /** {@code joy0fire} */
    record Pressed(Input input, SourceSpan span) implements Condition {}

    /** {@code collision(first,second)} */
    record Collision(ScreenObject first, ScreenObject second, SourceSpan span) implements Condition {}

    /** {@code pfread(x,y)} */
    record PlayfieldRead(Expression x, Expression y, SourceSpan span) implements Condition {}

    /** {@code !operand} */
    record Not(Condition operand, SourceSpan span) implements Condition {}

    /** Two or more conditions joined by {@code &&}. */
    record And(List<Condition> operands, SourceSpan span) implements Condition {
        public And {
            operands = List.copyOf(operands);
        }
    }

    /** Two or more conditions joined by {@code ||}. */
    record Or(List<Condition> operands, SourceSpan span) implements Condition {
        public Or {
            operands = List.copyOf(operands);
        }
    }
}
