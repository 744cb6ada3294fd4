package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** A statement that decides what runs next. */
public sealed interface Flow extends Statement {
    /**
     * {@code if condition then … else …}, always the last statement of its line or arm. A bare label in an arm is read
     * as a {@link Goto}. In {@code if A then S : if B then T else U}, {@code U} runs when either test fails, so both
     * nodes hold it as {@code otherwise}: the tree means what it says.
     */
    record If(Condition condition, List<Statement> then, List<Statement> otherwise, SourceSpan span) implements Flow {
        public If {
            then = List.copyOf(then);
            otherwise = List.copyOf(otherwise);
        }
    }

    /** {@code goto target bank2} */
    record Goto(Label target, OptionalInt bank, SourceSpan span) implements Flow {
        /** Whether it was written as a label alone, after {@code then} or {@code else}. */
        public boolean isBare() {
            return span.column() > 0 && span.column() == target.span().column();
        }
    }

    /** {@code gosub target bank2} */
    record Gosub(Label target, OptionalInt bank, SourceSpan span) implements Flow {}

    /** {@code return}, {@code return thisbank} or {@code return otherbank} */
    record Return(Caller caller, SourceSpan span) implements Flow {}

    /** {@code return value}, in a function. */
    record ReturnValue(Expression value, SourceSpan span) implements Flow {}

    /** {@code on index goto targets} */
    record OnGoto(Expression index, List<Label> targets, SourceSpan span) implements Flow {
        public OnGoto {
            targets = List.copyOf(targets);
        }
    }

    /** {@code on index gosub targets} */
    record OnGosub(Expression index, List<Label> targets, SourceSpan span) implements Flow {
        public OnGosub {
            targets = List.copyOf(targets);
        }
    }

    /** {@code for counter = first to last step step}. It pairs with a later {@link Next} by their order in the text. */
    record For(
            Name counter,
            Expression first,
            Expression last,
            @Nullable Expression step,
            SourceSpan span) implements Flow {}

    /** {@code next} */
    record Next(SourceSpan span) implements Flow {}

    /** {@code pop}, which forgets one return address. */
    record Pop(SourceSpan span) implements Flow {}

    /** {@code reboot} */
    record Reboot(SourceSpan span) implements Flow {}

    /**
     * {@code callmacro name arguments}
     *
     * @param expansion the macro's lines with the arguments put in, whose labels belong to this call alone; for a name
     *     that no {@code macro} above defines, one {@code asm} block that calls the assembler's macro of that name
     */
    record CallMacro(Name name, List<Expression> arguments, List<Line> expansion, SourceSpan span) implements Flow {
        public CallMacro {
            arguments = List.copyOf(arguments);
            expansion = List.copyOf(expansion);
        }
    }

    /** Which bank a {@code return} expects its caller in. */
    enum Caller {
        ANY_BANK,
        THIS_BANK,
        OTHER_BANK
    }
}
