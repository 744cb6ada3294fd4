package dev.woodgrain.blocks.search;

import static dev.woodgrain.blocks.Samples.collapsed;
import static dev.woodgrain.blocks.Samples.comment;
import static dev.woodgrain.blocks.Samples.repeat;
import static dev.woodgrain.blocks.Samples.setting;
import static dev.woodgrain.blocks.Samples.stackOf;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ProjectSearchTest {
    private final Variable year = Variable.of("Año", Variable.Kind.NUMBER);
    private final Block set = setting(year).withField(VariableBlocks.VALUE.key(), "42");
    private final Block loop = collapsed(repeat(set));
    private final Block noted = comment("plain").withMarks(new Block.Marks("Straße", false, false));
    private final Project project = stackOf(loop, noted).withVariables(List.of(year));

    @ParameterizedTest
    @ValueSource(strings = {"ano", "AÑO", "42", "set  ano to"})
    void labelsValuesAndNamesAreFoundInsideACollapsedBlock(String query) {
        assertThat(ProjectSearch.find(project, query)).containsExactly(set.id());
    }

    @Test
    void aNoteIsFoundAndABlankFindsNothing() {
        assertThat(ProjectSearch.find(project, "STRASSE")).containsExactly(noted.id());
        assertThat(ProjectSearch.find(project, " ")).isEmpty();
    }

    @Test
    void theCollapsedBlockRoundAMatchIsMarkedToo() {
        assertThat(ProjectSearch.withThoseThatHide(project, List.of(set.id())))
                .containsExactlyInAnyOrder(set.id(), loop.id());
    }
}
