package dev.woodgrain.blocks.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Variable;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ToolboxSearchTest {
    private final Project project = StarterProject.create();

    @ParameterizedTest
    @CsvSource({
        "seek, motion.moveTo",
        "shoot, motion.fire",
        "background, playfield.setColour",
        "BOUNCE, motion.bounce",
        "bonuce, motion.bounce",
        "repaet, loops.repeat",
        "wai, loops.wait",
        "if, logic.if",
        "dice, math.random"
    })
    void theLikeliestBlockComesFirst(String query, String type) {
        assertThat(ToolboxSearch.find(project, query).get(0).type()).isEqualTo(type);
    }

    @Test
    void choicesAndNumbersInTheQueryAreFilledIn() {
        assertThat(Wording.of(ToolboxSearch.find(project, "change player 1 y 3").get(0), project))
                .isEqualTo("change player 1 y by 3");
    }

    @ParameterizedTest
    @CsvSource({
        "put player 0 at y 30, put player 0 at x 76 y 30",
        "random to 99, random from 1 to 99",
        "< 8, 0 < 8",
        "8 <, 8 < 0"
    })
    void aNumberGoesAfterTheWordThatItWasTypedAfter(String query, String block) {
        assertThat(Wording.of(ToolboxSearch.find(project, query).get(0), project))
                .isEqualTo(block);
    }

    @ParameterizedTest
    @ValueSource(strings = {"player 0 touches ball", "ball touches player 0", "y distance from missile 1 to player 0"})
    void listsOfTheSameThingsAreFilledInOrder(String query) {
        assertThat(Wording.of(ToolboxSearch.find(project, query).get(0), project))
                .isIn(query, query + " ☐ by box");
    }

    @ParameterizedTest
    @CsvSource({">= 9, 0 ≥ 9", "<= 9, 0 ≤ 9", "!= 9, 0 ≠ 9", "<> 9, 0 ≠ 9", "== 9, 0 = 9", "/ 9, 0 ÷ 9", "* 9, 0 × 9"})
    void signsAreTypedAsKeyboardsHaveThem(String query, String block) {
        assertThat(Wording.of(ToolboxSearch.find(project, query).get(0), project))
                .isEqualTo(block);
    }

    @Test
    void aNumberIsNotTakenForOneThatALabelHasElsewhere() {
        Project game = project.withVariables(List.of(Variable.of("lives", Variable.Kind.NUMBER)));

        assertThat(Wording.of(ToolboxSearch.find(game, "set lives to 4").get(0), game))
                .isEqualTo("set lives to 4");
    }

    @Test
    void nonsenseFindsNothing() {
        assertThat(ToolboxSearch.find(project, "xylophone")).isEmpty();
    }
}
