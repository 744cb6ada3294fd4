package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.source.Damage;
import dev.woodgrain.codegen.source.SourceFault;
import java.io.IOException;
import java.nio.file.Files;
import java.util.List;
import java.util.Random;
import java.util.function.IntFunction;
import org.assertj.core.api.InstanceOfAssertFactories;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What the whole compiler says of bad programs. The parser's own messages are in its tests. */
class ErrorsTest {
    private static final String FOR_EVER = "\nloop\n drawscreen\n goto loop\n";

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '~', quoteCharacter = '`', textBlock = """
            dim speed = a ¶ sped = 1                          ~ 2:2  ~ Did you mean "speed"?
            a = player0X                                      ~ 1:6  ~ Did you mean "player0x"?
            goto lop                                          ~ 1:7  ~ Did you mean "loop"?
            drawscren                                         ~ 1:2  ~ Did you mean 'drawscreen'?
            set romsiz 8k                                     ~ 1:6  ~ Did you mean "romsize"?
            set kernel_options pfcolor                        ~ 1:21 ~ Did you mean "pfcolors"?
            set kernel_options playercolors                   ~ 1:2  ~ The nearest set that works
            a = 1 ¶loop                                       ~ 3:1  ~ already on line 2
            dim x1 = a ¶ dim x1 = b                           ~ 2:6  ~ already declared on line 1
            const one = two ¶ const two = one                 ~ 2:14 ~ by way of itself
            data tt ¶ 1, 256 ¶end                             ~ 2:5  ~ does not fit in a byte
            data tt ¶ 1 ¶end ¶ tt[0] = 2                      ~ 4:2  ~ cannot be changed
            bank 2                                            ~ 1:2  ~ only one bank
            const pfres = 32                                  ~ 1:16 ~ need a Superchip
            player2: ¶ 1 ¶end                                 ~ 1:2  ~ set kernel DPC+
            inline gone.asm                                   ~ 1:2  ~ no file called "gone.asm"
            asm ¶ lda #1 ¶ sta nowhere ¶end                   ~ 3:2  ~ 'nowhere' is not defined
            callmacro nothing 1                               ~ 1:12 ~ no macro called "nothing"
            data tt ¶ 1 ¶end ¶ const far = tt + 300 ¶ a = far ~ 5:2  ~ does not fit in a byte
            """)
    void anErrorHasItsPlaceCauseAndRemedy(String lines, String place, String words) {
        List<SourceFault> errors =
                Game.compile(" " + lines.replace('¶', '\n') + FOR_EVER).errors();

        assertThat(errors).hasSize(1);
        assertThat(errors.get(0).span()).hasToString("game.bas:" + place);
        assertThat(errors.get(0).cause() + " " + errors.get(0).remedy()).contains(words);
    }

    @Test
    void oneRunFindsErrorsOfSyntaxAndOfNames() {
        Compilation compilation = Game.compile(" a = = 1\n b = nothing\n goto nowhere\n c = 300" + FOR_EVER);

        assertThat(compilation.errors()).map(error -> error.span().line()).containsExactly(1, 2, 3, 4);
    }

    @Test
    void anOverfullBankSaysByHowMuchAndWhatIsLargest() {
        IntFunction<String> program =
                bytes -> " set romsize 8k\n sdata tune = x\n" + " 1\n".repeat(bytes) + "end" + FOR_EVER;
        int free = Game.of(program.apply(100)).program().sizes().banks().get(0).bytesFree();

        assertThat(Game.compile(program.apply(100 + free)).errors()).isEmpty();
        assertThat(Game.compile(program.apply(107 + free)).errors())
                .singleElement()
                .extracting(SourceFault::cause, InstanceOfAssertFactories.STRING)
                .startsWith("Bank 1 is 7 bytes too large. Its largest parts are the table \"tune\" on line 2");
    }

    @Test
    void damagedProgramsBuildOrGiveErrorsInTheirOwnTerms() throws IOException {
        Random random = new Random(2600);
        int built = 0;
        for (String name : ConformanceTest.cases()) {
            String program = Files.readString(ConformanceTest.sourceOf(name));
            for (int round = 0; round < Integer.getInteger("woodgrain.rounds", 12); round++) {
                String damaged = Damage.to(program, random);
                Compilation compilation = Game.compile(damaged);
                long lines = damaged.lines().count();

                assertThat(compilation.faults())
                        .as(damaged)
                        .allMatch(fault -> fault.span().line() >= 1
                                && fault.span().line() <= lines
                                && !fault.remedy().isEmpty());
                assertThat(compilation.program().isPresent())
                        .isEqualTo(compilation.errors().isEmpty());
                if (!damaged.contains("asm")) {
                    assertThat(compilation.errors())
                            .as(damaged)
                            .noneMatch(error -> error.cause().matches(".*(cannot be worked out\\.|suit the kernel).*"));
                }
                built += compilation.program().isPresent() ? 1 : 0;
            }
        }
        assertThat(built).isGreaterThan(50);
    }
}
