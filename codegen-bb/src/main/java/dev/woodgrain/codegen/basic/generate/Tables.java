package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Meaning;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.syntax.Table;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** {@code data} and {@code sdata}. A table that is read from another bank gets a copy there. */
final class Tables {
    private static final int REACH_OF_AN_INDEX = 256;

    private final CheckedProgram program;
    private final Output out;
    private final Set<String> copies = new HashSet<>();
    private @Nullable Op endOfLastTable;

    Tables(CheckedProgram program, Output out) {
        this.program = program;
        this.out = out;
    }

    /** A table stays where it is written, since assembly just above may have chosen its address. */
    void place(Table.Data table) {
        if (table.values().size() > REACH_OF_AN_INDEX
                && !program.assembly().mentions(table.name().text())) {
            program.faults()
                    .warning(
                            table.span(),
                            "An index reaches only 256 bytes of this table.",
                            "Split it, or use \"sdata\".");
        }
        Op before = out.last().orElse(null);
        if (before instanceof Verbatim && program.settings().hasBareTables()) {
            out.add(data(table.name().text(), table));
            return;
        }
        Op end;
        if (before != null && before.equals(endOfLastTable)) {
            out.removeLast();
            end = before;
        } else {
            String past = out.newMark("past");
            out.jump(past);
            end = new Mark(past);
        }
        out.add(data(table.name().text(), table));
        out.add(end);
        endOfLastTable = end;
    }

    void rewind(Table.SequentialData table, Operand pointer) {
        String name = table.name().text();
        out.store(Operand.unknown(Operand.Kind.NUMBER, "<" + name), pointer);
        out.store(Operand.unknown(Operand.Kind.NUMBER, ">" + name), pointer.plus(1));
        out.inAppendix(out.bank(), () -> out.add(data(name, table)));
    }

    /** Where the code now being compiled reads a table. */
    Operand addressOf(Meaning.Bytes bytes, SourceSpan use) {
        String name = bytes.table().name().text();
        if (bytes.bank() == out.bank()) {
            return Operand.unknown(Operand.Kind.ROM, name);
        }
        program.faults()
                .stockDiffers(
                        use,
                        "a table that is in another bank (" + bytes.bank() + ")",
                        "Put a copy of it, under another name, in bank " + out.bank() + ".");
        String copy = Kernel.PRIVATE_PREFIX + name + "_in_bank_" + out.bank();
        if (copies.add(copy)) {
            out.inAppendix(out.bank(), () -> out.add(data(copy, bytes.table())));
        }
        return Operand.unknown(Operand.Kind.ROM, copy);
    }

    private Data data(String name, Table table) {
        return new Data(
                List.of(name),
                table.values().stream().map(program.names()::byteOf).toList());
    }
}
