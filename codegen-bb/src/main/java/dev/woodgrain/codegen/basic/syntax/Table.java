package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.basic.syntax.Expression.Name;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;

/** Bytes in ROM under a name, each an assembler expression. */
public sealed interface Table extends Statement {
    Name name();

    List<Expression> values();

    /** {@code data name} … {@code end} */
    record Data(Name name, List<Expression> values, SourceSpan span) implements Table {
        public Data {
            values = List.copyOf(values);
        }
    }

    /** {@code sdata name = pointer} … {@code end} */
    record SequentialData(Name name, Name pointer, List<Expression> values, SourceSpan span) implements Table {
        public SequentialData {
            values = List.copyOf(values);
        }
    }
}
