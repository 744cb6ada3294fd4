package dev.woodgrain.codegen.generator.writer;

import dev.woodgrain.codegen.generator.layout.Allocation;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.Comparator;

/** What the program's cells, marks and tables are called in the Basic. */
public final class Vocabulary {
    /** Woodgrain's cells can go by one name if they mean the same and live in the same place. */
    private record Alias(String words, Allocation.Home home) {}

    private record TableInBank(Value.Table table, int bank) {}

    private final Names names = new Names();
    private final Allocation allocation;

    public Vocabulary(Allocation allocation) {
        this.allocation = allocation;
        // The user's names come first, so that it is never they that get a number.
        allocation.homes().keySet().stream()
                .sorted(Comparator.comparing(Cell::owner))
                .forEach(this::of);
    }

    /** The name by which to look at a cell, wherever it is. */
    public String forReading(Cell cell) {
        return allocation.inDisplayRam().containsKey(cell)
                ? names.of(cell, cell.name())
                : of(allocation.readThrough().getOrDefault(cell, cell));
    }

    public Allocation allocation() {
        return allocation;
    }

    public String of(Cell cell) {
        return switch (cell.owner()) {
            case KERNEL -> cell.name();
            case USER, SUPERCHIP -> names.of(cell, cell.name());
            case WOODGRAIN -> {
                Allocation.Home home = allocation.homeOf(cell);
                yield cell.isNameless() && home.location().startsWith("temp")
                        ? home.location()
                        : names.of(new Alias(words(cell), home), words(cell));
            }
        };
    }

    String of(Mark mark) {
        return names.of(mark, mark.name());
    }

    /** A table can be read only from its own bank, so each bank has a copy. */
    String of(Value.Table table, int bank) {
        return names.of(new TableInBank(table, bank), table.name());
    }

    private static String words(Cell cell) {
        return cell.isNameless() ? "scratch" : cell.name();
    }
}
