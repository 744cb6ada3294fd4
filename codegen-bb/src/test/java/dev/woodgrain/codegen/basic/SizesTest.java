package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SizesTest {
    private static final String FOR_EVER = "\nloop\n drawscreen\n goto loop\n";

    @Test
    void theGamesAreSmallerThanStockBatariBasicMakesThem() throws IOException {
        int ours = 0;
        int stock = 0;
        for (String name : ConformanceTest.cases()) {
            Path source = ConformanceTest.sourceOf(name);
            if (name.startsWith("game-")) {
                JsonNode recorded = new ObjectMapper()
                        .readTree(source.resolveSibling("expected.json").toFile());
                Sizes sizes = Game.of(Files.readString(source)).program().sizes();
                assertThat(sizes.programBytes())
                        .as(name)
                        .isLessThan(recorded.get("programBytes").asInt());
                assertThat(sizes.romBytesFree())
                        .as(name)
                        .isGreaterThan(recorded.get("romBytesFree").asInt());
                ours += sizes.programBytes();
                stock += recorded.get("programBytes").asInt();
            }
        }
        assertThat((double) ours / stock).isLessThanOrEqualTo(0.85);
    }

    @Test
    void anEmptyGameLeavesMoreFreeThanStocks() {
        assertThat(Game.of(FOR_EVER).program().sizes().romBytesFree()).isGreaterThanOrEqualTo(2873);
    }

    @Test
    void aRoutineIsLinkedOnlyIfItIsUsed() {
        assertThat(Game.of(" pfpixel a b on" + FOR_EVER).program().symbols())
                .containsKey("wg_pixel_on")
                .doesNotContainKeys("wg_pixel_off", "wg_scroll_up", "wg_multiply_1", "wg_random_1");
    }

    @Test
    void aRoutineThatStandsInForCodeInLineCounts() {
        int called = Game.of(" a = rand" + FOR_EVER).program().sizes().programBytes();
        int inLine = Game.of(" set optimization inlinerand\n a = rand" + FOR_EVER)
                .program()
                .sizes()
                .programBytes();

        assertThat(inLine - called).isEqualTo(10);
    }

    @ParameterizedTest
    @CsvSource({"'', 24", "set romsize 8kSC, 152", "set kernel DPC+, 33"})
    void theVariablesLeftDependOnTheCartridge(String setting, int free) {
        Sizes sizes = Game.of(" " + setting + "\n a = b" + FOR_EVER).program().sizes();

        assertThat(sizes.ramBytesUsed()).isEqualTo(2);
        assertThat(sizes.ramBytesFree()).isEqualTo(free);
    }
}
