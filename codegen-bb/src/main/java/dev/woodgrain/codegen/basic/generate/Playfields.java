package dev.woodgrain.codegen.basic.generate;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.DEX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.LDX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.STA;

import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op.Data;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.When;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.syntax.Graphics;
import java.util.List;
import java.util.stream.IntStream;

/** Copies the rows of a {@code playfield:} block from ROM to the playfield's RAM. */
final class Playfields {
    private final Context context;
    private final Output out;

    Playfields(Context context) {
        this.context = context;
        this.out = context.out();
    }

    void compile(Graphics.Playfield block) {
        PlayfieldMemory memory = context.kernel().playfield();
        List<String> rows = block.rows();
        if (rows.size() > memory.rows()) {
            context.faults()
                    .warning(
                            block.span(),
                            "The playfield has " + memory.rows() + " rows, so the last " + (rows.size() - memory.rows())
                                    + " of these are left out.",
                            "Remove them, or raise \"pfres\".");
            rows = rows.subList(0, memory.rows());
        }
        if (rows.isEmpty()) {
            return;
        }
        List<Operand> bytes = rows.stream()
                .flatMap(row -> IntStream.range(0, memory.bytesPerRow()).mapToObj(i -> byteOf(row, i)))
                .toList();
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
