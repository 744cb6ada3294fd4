package dev.woodgrain.codegen.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.woodgrain.codegen.source.Damage;
import dev.woodgrain.codegen.source.SourceFault;
import java.io.IOException;
import java.util.Map;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the assembler tells besides the bytes: places, names and faults. In a table, a bar starts a new line. */
class AssemblerTest {
    private static Assembled assemble(String lines) {
        return Sample.assemble(" org $F000\n" + lines.replace('|', '\n'), Map.of("self.asm", " include self.asm"));
    }

    @Test
    void eachLineIsToldWhereItsBytesWent() {
        Assembled result = Sample.assemble("""
                 mac twice
                 nop
                 nop
                 endm
                 org $1000
                 rorg $D000
                start lda $1234
                 twice
                 org $1010
                 rorg $F000
                 include part.asm
                """, Map.of("part.asm", "\n.local .byte 1, 2, 3, 4"));

        assertThat(result.placements())
                .containsExactly(
                        new Placement("test.asm", 7, 0, 0xD000, 3),
                        new Placement("test.asm", 8, 3, 0xD003, 2),
                        new Placement("part.asm", 2, 16, 0xF000, 4));
        assertThat(result.symbols()).isEqualTo(Map.of("start", 0xD000, ".local", 0xF000));
    }

    @Test
    void aFileAsWindowsSavesItGivesTheSameBytes() throws IOException {
        Map<String, String> files = Map.of("parts/part.asm", "part nop");
        String windows = "\uFEFF; caf\u00E9\r\n"
                + Sample.directives().replace("        ", "\t").replace("\n", " \r\n");

        assertThat(Sample.assemble(windows, files).bytes())
                .hasSize(4096)
                .isEqualTo(Sample.assemble(Sample.directives(), files).bytes());
    }

    @Test
    void echoPrintsOnceHoweverManyPassesThereAre() {
        assertThat(assemble(" echo \"size\", [last - *]d, 255| nop|last").echoes())
                .containsExactly("size 1 $ff");
    }

    @Test
    void severalErrorsAreFoundInOneRun() {
        assertThat(assemble(" lad 1| jmp nowhere| lda #300| jmp nowhere").faults())
                .extracting(fault -> fault.span().line(), fault -> fault.span().column())
                .containsExactly(tuple(2, 2), tuple(3, 2), tuple(4, 2));
    }

    @Test
    void labelsStayRightWhenABankOverflows() {
        Assembled result = assemble(" ds 20|full| org $F010|after nop| nop");

        assertThat(result.faults())
                .singleElement()
                .extracting(SourceFault::cause)
                .asString()
                .contains("4 bytes beyond");
        assertThat(result.symbols()).containsEntry("full", 0xF014).containsEntry("after", 0xF010);
    }

    @Test
    void aSpaceBeforeAnIndexIsWarnedOf() {
        Assembled result = assemble("x = $EB| lda $80, x");

        assertThat(result.bytes()).containsExactly(0xA5, 0x80);
        assertThat(result.faults()).singleElement().matches(fault -> !fault.isError());
    }

    @ParameterizedTest
    @CsvSource(delimiter = '#', ignoreLeadingAndTrailingWhitespace = false, quoteCharacter = '`', textBlock = """
             bne far| ds 128|far#goes 128 bytes
             stx $1234,x#no 'stx' with this kind
             lda ($80),x#starts with a round bracket
             lda ($180),y#384 does not fit
             .byte 1/0#divides by zero
             .byte 09#not a number in base 8
             .byte "open#never closed
            twice nop|twice nop#already defined
             asl a#'a' is not defined
             include lost.asm#no file 'lost.asm'
             mac m| .byte {2}| endm| m 1#does not give
             repeat 2| nop#never closed
             echo "too big"| err#It says: too big
             if last & 1| else| nop| endif|last#after 20 passes
             include self.asm#nested more than 64
             mac m| m| m| endm| m#nested more than 64
             mac m| m {1}{1}{1}| endm| m 1#add more than
             repeat 999999| repeat 999999| repend| repend#steps
             repeat 99999999| oops| repend#steps
             ds 99999999#larger than
             nop| org $7FFFFFFF| nop#larger than
            e eqm e + e| .byte e#levels of EQM
            """)
    void aFaultIsNamed(String source, String cause) {
        assertThat(assemble(source).faults())
                .anyMatch(fault -> fault.isError() && fault.cause().contains(cause));
    }

    @Test
    void deepAndLongExpressionsAreRefused() {
        assertThat(assemble(" .byte " + "[".repeat(100_000) + "| .byte 1" + "+1".repeat(100_000))
                        .faults())
                .extracting(SourceFault::cause)
                .containsExactly(
                        "This expression has more than 64 levels.", "This expression has more than 256 operators.");
    }

    @Test
    void damagedSourceGivesFaultsAndNeverAnException() throws IOException {
        Random random = new Random(6502);
        String source = Sample.directives();
        int refused = 0;
        for (int round = 0; round < 1500; round++) {
            String damaged = Damage.to(source, random);
            Assembled result = Sample.assemble(damaged, Map.of("parts/part.asm", "part nop"));
            assertThat(result.faults())
                    .allMatch(
                            fault -> fault.span().line() >= 1 && !fault.remedy().isEmpty());
            refused += result.succeeded() ? 0 : 1;
        }
        assertThat(refused).isBetween(500, 1499);
    }
}
