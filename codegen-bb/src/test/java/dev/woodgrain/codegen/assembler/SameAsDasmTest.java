package dev.woodgrain.codegen.assembler;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.assembler.cpu.AddressingMode;
import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.assembler.cpu.Opcode;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Assembles the same source here and with dasm, and compares the bytes. */
class SameAsDasmTest {
    private static final String HEADER = " processor 6502\n org $F000\n";
    private static final String PART = "part .byte count\n";
    private static final List<String> SIGNS =
            List.of("+", "-", "*", "&", "|", "^", "<", ">", "<=", ">=", "==", "!=", "&&", "||", "?");

    @TempDir
    Path folder;

    @Test
    void everyDirectiveGivesTheSameBytes() throws IOException {
        assertSame(Sample.directives());
    }

    @Test
    void everyOpcodeGivesTheSameBytes() throws IOException {
        StringBuilder source = new StringBuilder(HEADER);
        for (int code = 0; code < 256; code++) {
            Opcode opcode = Opcode.of(code);
            String operand = opcode.mode() == AddressingMode.RELATIVE
                    ? "*-5"
                    : List.of("", "$12", "$1234").get(opcode.size() - 1);
            if (opcode.mnemonic() != Mnemonic.JAM) {
                source.append(
                        " %s %s\n".formatted(opcode.mnemonic(), opcode.mode().format(operand)));
            }
        }
        assertSame(source.toString());
    }

    @Test
    void randomExpressionsHaveTheSameValues() throws IOException {
        Random random = new Random(2600);
        StringBuilder source = new StringBuilder(HEADER);
        for (int line = 0; line < 1000; line++) {
            source.append(" dc.l ").append(expression(random, 3)).append('\n');
        }
        assertSame(source.toString());
    }

    @Test
    void paddingThatDependsOnLaterLabelsSettlesTheSameWay() throws IOException {
        assertSame(HEADER + """
                 ds 250
                 lda variable
                 if >table != >[table + 8]
                 echo "crosses a page"
                 endif
                 if >* != >[* + size]
                 align 256
                 endif
                table ds 8, 1
                size = * - table
                variable = $80
                 .word table
                """);
    }

    private static String expression(Random random, int depth) {
        if (depth == 0) {
            // No sign before it: dasm itself fails on one that follows a comparison.
            return String.valueOf(random.nextInt(300));
        }
        String joined = expression(random, depth - 1) + " " + SIGNS.get(random.nextInt(SIGNS.size())) + " "
                + expression(random, random.nextInt(depth));
        return random.nextInt(3) == 0 ? "[" + joined + "]" : joined;
    }

    private void assertSame(String source) throws IOException {
        Path dasm = Peer.DASM.require();
        Files.writeString(folder.resolve("test.asm"), source);
        Files.writeString(Files.createDirectory(folder.resolve("parts")).resolve("part.asm"), PART);
        Peer.run(folder, List.of(dasm.toString(), "test.asm", "-f3", "-otest.bin"));

        Assembled ours = Sample.assemble(source, Map.of("parts/part.asm", PART));

        assertThat(ours.faults()).isEmpty();
        assertThat(ours.bytes()).isEqualTo(Files.readAllBytes(folder.resolve("test.bin")));
    }
}
