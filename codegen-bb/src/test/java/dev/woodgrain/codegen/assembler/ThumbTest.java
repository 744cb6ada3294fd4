package dev.woodgrain.codegen.assembler;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import dev.woodgrain.codegen.assembler.thumb.ThumbAssembler;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.stream.Collectors;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Encodes Thumb instructions as data, and assembles that. */
class ThumbTest {
    @Test
    void everyFormHasItsRecordedBytes() throws IOException {
        String source = Sample.read("thumb.s");
        String recorded = source.lines()
                .filter(line -> line.startsWith(" "))
                .map(line -> line.substring(line.indexOf(';') + 1).strip())
                .collect(Collectors.joining());

        Assembled result = Sample.assemble(" org 0\n" + ThumbAssembler.asData(source, 0xC00, Map.of()), Map.of());

        assertThat(HexFormat.of().formatHex(result.bytes())).isEqualTo(recorded);
    }

    @ParameterizedTest
    @ValueSource(strings = {"movs r0, #256", "ldr r0, [r1, #2]", "adds r8, #1", "beq 1000", "b lost", "push {r8}"})
    void whatCannotBeEncodedIsRefused(String instruction) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> ThumbAssembler.asData(" " + instruction, 0, Map.of()))
                .withMessageContaining(instruction);
    }
}
