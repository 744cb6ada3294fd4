package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;

/** Copies the rows of a {@code playfield:} block from ROM to the playfield's RAM. */
final class Playfields {
    private final Context context;
    private final Output out;
    private final Pictures pictures;
    private final PlayfieldMemory memory;
    private final Map<Integer, List<RowDictionary>> dictionaries = new HashMap<>();

    Playfields(Context context, Pictures pictures) {
        this.pictures = pictures;
        this.context = context;
        this.out = context.out();
        this.memory = context.kernel().playfield();
    }

    void compile(Graphics.Playfield block) {
        int excess = block.rows().size() - memory.rows();
        if (excess > 0) {
            context.faults()
                    .warning(
                            block.span(),
                            "The playfield has " + memory.rows() + " rows, so the last " + excess
                                    + " of these are left out.",
                            context.isDpcPlus() ? "Remove them." : "Remove them, or raise \"pfres\".");
        }
        List<List<Operand>> rows = rowsOf(block);
        if (rows.isEmpty()) {
            return;
        }
        if (context.isDpcPlus()) {
            pictures.show(
                    Graphic.Kind.PLAYFIELD,
                    List.of(),
                    IntStream.range(0, memory.bytesPerRow())
                            .boxed()
                            .flatMap(column -> rows.stream().map(row -> row.get(column)))
                            .toList());
            return;
        }
        Optional<RowDictionary> dictionary = dictionaries.computeIfAbsent(out.bank(), this::dictionariesFor).stream()
                .filter(candidate -> candidate.has(rows) && context.liberties().mayCall(out.source()))
                .findFirst();
        if (dictionary.isPresent()) {
            dictionary.get().copy(rows, context);
        } else {
            copyPlainly(rows.stream().flatMap(List::stream).toList());
        }
    }

    /** Whether any of the playfields so far would be smaller with a subroutine. */
    boolean wantsCalls() {
        return dictionaries.values().stream().anyMatch(ofBank -> !ofBank.isEmpty());
    }

    private List<RowDictionary> dictionariesFor(int bank) {
        return RowDictionary.covering(context.program().outline().placed(Graphics.Playfield.class).stream()
                .filter(placed -> placed.bank() == bank)
                .map(placed -> rowsOf(placed.node()))
                .filter(rows -> !rows.isEmpty())
                .distinct()
                .toList());
    }

    private void copyPlainly(List<Operand> bytes) {
        Operand playfield = context.names().forWriting(context.names().kernelVariable("playfield"));
        String table = out.newMark("playfield");
        String loop = out.newMark("copy");
        out.add(LDX, bytes.size() - 1);
        out.mark(loop);
        out.add(LDA, Operand.unknown(Operand.Kind.ROM, table), Index.X);
        out.add(STA, playfield, Index.X);
        out.add(DEX);
        out.jump(When.PLUS, loop);
        out.inAppendix(out.bank(), () -> out.add(new Data(List.of(table), bytes)));
    }

    private List<List<Operand>> rowsOf(Graphics.Playfield block) {
        return block.rows().stream()
                .limit(memory.rows())
                .map(row -> IntStream.range(0, memory.bytesPerRow())
                        .mapToObj(i -> byteOf(row, i))
                        .toList())
                .toList();
    }

    /** The first and third bytes of a row have their leftmost pixel in bit 7, the others in bit 0. */
    private static Operand byteOf(String row, int index) {
        int bits = 0;
        for (int pixel = 0; pixel < 8; pixel++) {
            if (row.startsWith("X", index * 8 + pixel)) {
                bits |= index % 2 == 0 ? 0x80 >> pixel : 1 << pixel;
            }
        }
        return Operand.mask(bits);
    }
}
