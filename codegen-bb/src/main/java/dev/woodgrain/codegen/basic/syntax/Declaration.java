package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;

/** A statement that names something or chooses an option, and does nothing when control passes it. */
public sealed interface Declaration extends Statement {
    /** {@code dim name = address}, with an assembler expression. */
    record Dim(Name name, Expression address, SourceSpan span) implements Declaration {}

    /** {@code dim name = whole.fraction}: 4.4 if both are the same name, otherwise 8.8. */
    record FixedDim(Name name, Name whole, Name fraction, SourceSpan span) implements Declaration {}

    /** {@code const name = value}, with an assembler expression. */
    record Const(Name name, Expression value, SourceSpan span) implements Declaration {}

    /** {@code autodim init first last} */
    record AutodimRange(Expression first, Expression last, SourceSpan span) implements Declaration {}

    /** {@code autodim byte name count}; the count is 1 where none is written. */
    record Autodim(Storage storage, Name name, int count, SourceSpan span) implements Declaration {}

    /** {@code def name=text}. The parser has already replaced the name in later lines. */
    record Def(Name name, String text, SourceSpan span) implements Declaration {}

    /** {@code set option values}, split at spaces: {@code 8kSC}, {@code DPC+}, {@code collision(player1,playfield)}. */
    record Setting(Name option, List<Name> values, SourceSpan span) implements Declaration {
        public Setting {
            values = List.copyOf(values);
        }
    }

    /** {@code bank number} */
    record Bank(int number, SourceSpan span) implements Declaration {}

    /** {@code vblank}: the routine that follows runs before each picture. */
    record Vblank(SourceSpan span) implements Declaration {}

    /** {@code function name} … {@code end} */
    record Function(Name name, List<Line> body, SourceSpan span) implements Declaration {
        public Function {
            body = List.copyOf(body);
        }
    }

    /** {@code macro name} … {@code end}, with its body as text. Each call holds its own expansion. */
    record Macro(Name name, List<String> body, SourceSpan span) implements Declaration {
        public Macro {
            body = List.copyOf(body);
        }
    }

    /** What {@code autodim} hands out. */
    enum Storage {
        BYTE("byte"),
        FIXED_8_8("8.8"),
        FIXED_4_4("4.4");

        private final String keyword;

        Storage(String keyword) {
            this.keyword = keyword;
        }

        public String keyword() {
            return keyword;
        }
    }
}
