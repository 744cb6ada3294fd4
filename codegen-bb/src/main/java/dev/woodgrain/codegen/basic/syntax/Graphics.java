package dev.woodgrain.codegen.basic.syntax;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;

/** A block of rows that takes effect when control passes it. Rows are assembler expressions, in the order written. */
public sealed interface Graphics extends Statement {
    List<?> rows();

    /** {@code player0:}, or {@code player1-3:} for the players from first to last. */
    record Player(int first, int last, List<Expression> rows, SourceSpan span) implements Graphics {
        public Player {
            rows = List.copyOf(rows);
        }
    }

    /** {@code player0color:}, or {@code player1-3color:}. */
    record PlayerColours(int first, int last, List<Expression> rows, SourceSpan span) implements Graphics {
        public PlayerColours {
            rows = List.copyOf(rows);
        }
    }

    /** {@code playfield:}. Whatever was written, rows hold {@code X} and {@code .} and keep their length. */
    record Playfield(List<String> rows, SourceSpan span) implements Graphics {
        public Playfield {
            rows = List.copyOf(rows);
        }
    }

    /** Any other block with a byte on each row. */
    record Rows(Kind kind, List<Expression> rows, SourceSpan span) implements Graphics {
        public Rows {
            rows = List.copyOf(rows);
        }
    }

    /** What the bytes of a {@link Rows} block are. */
    enum Kind {
        PLAYFIELD_COLOURS("pfcolors"),
        PLAYFIELD_HEIGHTS("pfheights"),
        BACKGROUND_COLOURS("bkcolors"),
        SCORE_COLOURS("scorecolors"),
        LIVES("lives");

        private final String keyword;

        Kind(String keyword) {
            this.keyword = keyword;
        }

        /** The word before the colon. */
        public String keyword() {
            return keyword;
        }
    }
}
