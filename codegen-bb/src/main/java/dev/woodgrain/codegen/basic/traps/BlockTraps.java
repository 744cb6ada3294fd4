package dev.woodgrain.codegen.basic.traps;

import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Outline;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** The lines within blocks that stock batari Basic cannot read. */
final class BlockTraps {
    private static final int LONGEST_ROW = 198;
    private static final int DEEPEST_INDENT = 39;
    private static final int LISTS_IN_A_TABLE = 4;
    private static final Pattern MISREAD_ASSEMBLY =
            Pattern.compile("(?i:\\s+subroutine\\b.*)|(end|\\d).*|[^;]*\"[^\"]*;.*\".*");

    private final Written written;
    private final Faults faults;

    BlockTraps(Written written) {
        this.written = written;
        this.faults = written.faults();
    }

    void find() {
        for (Inclusion.Asm block : blocks(Inclusion.Asm.class)) {
            refuse(
                    block,
                    row -> row.length() > LONGEST_ROW
                            || MISREAD_ASSEMBLY.matcher(row).matches(),
                    "this line of assembly",
                    "Move the block to a file, and \"inline\" that.");
        }
        for (Table table : blocks(Table.class)) {
            refuse(
                    table,
                    row -> row.length() > LONGEST_ROW || row.matches("[^\\s;].*|\\s+rem\\b.*"),
                    "this line of a table",
                    "Indent each line, keep it short, and start comments with \";\".");
        }
        for (Graphics.Playfield block : blocks(Graphics.Playfield.class)) {
            refuse(block, String::isBlank, "an empty line in a playfield", "Remove it.");
        }
        for (Graphics.Player block : blocks(Graphics.Player.class)) {
            refuse(
                    block,
                    row -> row.length() - row.stripLeading().length() > DEEPEST_INDENT,
                    "a row that is indented so far",
                    "Indent it by two spaces.");
        }
        checkRowLists();
    }

    /** Those of macros are left out, since each call would have them read again. */
    private <T> List<T> blocks(Class<T> kind) {
        return written.program().outline().placed(kind).stream()
                .filter(placed -> placed.scope() == 0)
                .map(Outline.Placed::node)
                .toList();
    }

    private void refuse(Statement block, Predicate<String> isBad, String what, String remedy) {
        for (int number = block.span().line() + 1; number <= written.lineCount(); number++) {
            String row = written.line(number);
            if (row.strip().matches("(?i)end\\b.*")) {
                return;
            }
            if (isBad.test(row)) {
                faults.stockRefuses(written.spanOfLine(number), what, remedy);
                return;
            }
        }
    }

    private void checkRowLists() {
        if (written.program().settings().isDpcPlus()) {
            return;
        }
        List<Graphics.Rows> lists = written.all(Graphics.Rows.class).stream()
                .filter(block -> block.kind() == Graphics.Kind.PLAYFIELD_COLOURS)
                .toList();
        for (int i = 0; i < lists.size(); i++) {
            if (i % LISTS_IN_A_TABLE > 0
                    && lists.get(i).rows().size() > lists.get(i - 1).rows().size()) {
                faults.stockRefuses(
                        lists.get(i).span(), "more colours than in the block before", "Make all equally long.");
            }
        }
    }
}
