package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Operator;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.basic.syntax.Table;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** Reads what a program declares, and refuses a name that is taken. Their order in the text does not matter. */
final class Declarations {
    private final Kernel kernel;
    private final Equates equates;
    private final Faults faults;
    private final Map<String, Entry> entries = new LinkedHashMap<>();
    private final List<Entry> repeats = new ArrayList<>();
    private @Nullable Expression nextAutomatic;
    private int automaticBytesLeft;

    /**
     * A declared name.
     *
     * @param value what the assembler is told that it equals; none for a label such as a table's
     * @param fraction the second byte of a fixed-point number, which for 4.4 is the first again
     */
    record Entry(
            Expression.Name name,
            Statement statement,
            int bank,
            @Nullable Expression value,
            @Nullable Expression fraction) {}

    Declarations(Outline outline, Kernel kernel, Equates equates, Faults faults) {
        this.kernel = kernel;
        this.equates = equates;
        this.faults = faults;
        outline.placed(Statement.class).forEach(placed -> read(placed.node(), placed.bank()));
        repeats.forEach(this::checkRepeat);
    }

    Map<String, Entry> entries() {
        return entries;
    }

    private void read(Statement statement, int bank) {
        if (statement instanceof Declaration.Dim dim) {
            add(new Entry(dim.name(), dim, bank, dim.address(), null));
        } else if (statement instanceof Declaration.FixedDim dim) {
            add(new Entry(dim.name(), dim, bank, dim.whole(), dim.fraction()));
        } else if (statement instanceof Declaration.Const constant) {
            add(new Entry(constant.name(), constant, bank, constant.value(), null));
        } else if (statement instanceof Declaration.Function function) {
            add(new Entry(function.name(), function, bank, null, null));
        } else if (statement instanceof Table table) {
            add(new Entry(table.name(), table, bank, null, null));
            if (table instanceof Table.Data) {
                Expression.Name name = new Expression.Name(
                        table.name().text() + "_length", table.name().span());
                Expression length = Expression.Literal.decimal(table.values().size());
                add(new Entry(name, new Declaration.Const(name, length, table.span()), bank, length, null));
            }
        } else if (statement instanceof Declaration.AutodimRange range) {
            readRange(range);
        } else if (statement instanceof Declaration.Autodim autodim) {
            handOut(autodim, bank);
        }
    }

    private void readRange(Declaration.AutodimRange range) {
        OptionalInt first = equates.valueOf(range.first());
        OptionalInt last = equates.valueOf(range.last());
        if (first.isEmpty() || last.isEmpty() || last.getAsInt() < first.getAsInt()) {
            faults.error(
                    range.span(),
                    "These are not the first and last of a run of variables.",
                    "Write, for example, \"autodim init a z\".");
            return;
        }
        nextAutomatic = range.first();
        automaticBytesLeft = last.getAsInt() - first.getAsInt() + 1;
    }

    private void handOut(Declaration.Autodim autodim, int bank) {
        Expression first = nextAutomatic;
        long bytes = (autodim.storage() == Declaration.Storage.FIXED_8_8 ? 2L : 1L) * autodim.count();
        if (first == null || bytes > automaticBytesLeft) {
            faults.error(
                    autodim.span(),
                    "No variables are left for \"" + autodim.name().text() + "\".",
                    "Put a line such as \"autodim init a z\" above it, with enough variables in its range.");
            add(new Entry(autodim.name(), autodim, bank, Expression.Name.of("a"), null));
            return;
        }
        Expression fraction = switch (autodim.storage()) {
            case BYTE -> null;
            case FIXED_4_4 -> first;
            case FIXED_8_8 -> after(autodim.name(), autodim.count());
        };
        add(new Entry(autodim.name(), autodim, bank, first, fraction));
        nextAutomatic = Expression.Literal.hexadecimal(equates.valueOf(first).orElse(0) + (int) bytes);
        automaticBytesLeft -= (int) bytes;
    }

    private static Expression after(Expression address, int bytes) {
        return new Expression.Binary(Operator.ADD, address, Expression.Literal.decimal(bytes), address.span());
    }

    private void add(Entry entry) {
        String name = entry.name().text();
        if (entries.containsKey(name) || kernel.reserves(name) || name.startsWith(Kernel.PRIVATE_PREFIX)) {
            repeats.add(entry);
            return;
        }
        entries.put(name, entry);
        Expression value = entry.value();
        if (value != null) {
            equates.define(name, value);
        }
    }

    /** Saying the same thing twice is harmless, and people do. */
    private void checkRepeat(Entry entry) {
        String name = entry.name().text();
        Expression value = entry.value();
        Entry earlier = entries.get(name);
        if (value != null && (earlier == null || earlier.value() != null)) {
            OptionalInt number = equates.valueOf(value);
            if (number.isPresent() && number.equals(equates.valueOf(entry.name()))) {
                if (entry.fraction() != null) {
                    entries.put(name, entry);
                }
                return;
            }
        }
        faults.error(
                entry.name().span(),
                earlier == null
                        ? "The kernel already uses the name \"" + name + "\"."
                        : "\"" + name + "\" is already declared on line "
                                + earlier.name().span().line() + ".",
                "Choose another name, such as \"_" + name + "\".");
    }
}
