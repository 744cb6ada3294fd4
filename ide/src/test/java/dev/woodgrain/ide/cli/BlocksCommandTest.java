package dev.woodgrain.ide.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.woodgrain.blocks.catalogue.Catalogue;
import java.io.IOException;
import org.junit.jupiter.api.Test;

class BlocksCommandTest {
    @Test
    void everyTypeIsListedWithItsCategoryLabelAndHelp() throws IOException {
        JsonNode blocks = new ObjectMapper().readTree(Run.of("blocks", "--json").out());

        assertThat(blocks).hasSameSizeAs(Catalogue.types()).allSatisfy(block -> {
            assertThat(block.fieldNames()).toIterable().containsExactly("type", "category", "label", "help");
            assertThat(block).allSatisfy(value -> assertThat(value.asText()).isNotBlank());
        });
    }

    @Test
    void withoutJsonTheListIsForPeople() {
        assertThat(Run.of("blocks").out()).startsWith("Events").containsPattern("loops.wait +wait \\d+ frames");
    }
}
