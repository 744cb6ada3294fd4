package dev.woodgrain.blocks.search;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.Samples;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.type.Shape;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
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

    @ParameterizedTest
    @ValueSource(strings = {"set lives to 3", "change lives by -1", "set level to 1", "set column to 2"})
    void aBlockThatIsSpelledOutComesBeforeLongerOnes(String query) {
        Project game = project.withVariables(Stream.of("aim column", "column", "lives", "level")
                .map(name -> Variable.of(name, Variable.Kind.NUMBER))
                .toList());

        assertThat(Wording.of(ToolboxSearch.find(game, query).get(0), game)).isEqualTo(query);
    }

    @ParameterizedTest
    @CsvSource({
        "make ball 2 pixels wide, make ball 2 pixels wide",
        "make missile 1 4, make missile 1 4 pixels wide",
        "fire ball angle 12 of 16 directions, angle 12 of 16 directions"
    })
    void aNumberPicksAChoiceThatStartsWithIt(String query, String words) {
        assertThat(Wording.of(ToolboxSearch.find(project, query).get(0), project))
                .contains(words);
    }

    @ParameterizedTest
    @CsvSource({"call draw 5 7, call draw left 5 top 7", "call draw top 7, call draw left 0 top 7"})
    void aCallTakesItsArguments(String query, String block) {
        Project game = Samples.stackOf(SubroutineBlocks.PARAMETERS
                .withCount(Samples.make(SubroutineBlocks.DEFINE), 2)
                .withField("name", "draw")
                .withField("parameter1", "left")
                .withField("parameter2", "top"));

        assertThat(Wording.of(ToolboxSearch.find(game, query).get(0), game)).isEqualTo(block);
    }

    @ParameterizedTest
    @CsvSource({"text, NUMBER", "clear text, STATEMENT"})
    void inASocketWhatFitsComesFirstUnlessAStatementIsSpelledOut(String query, Shape first) {
        assertThat(Joining.shapeOf(ToolboxSearch.find(project, query, Optional.of(Shape.NUMBER))
                        .get(0)))
                .isEqualTo(first);
    }

    @Test
    void theSameWordsInAnotherOrderAreAnotherBlock() {
        assertThat(Wording.of(
                        ToolboxSearch.find(project, "set player 1 animation to number")
                                .get(0),
                        project))
                .startsWith("set player 1 animation to number");
    }

    @Test
    void nonsenseFindsNothing() {
        assertThat(ToolboxSearch.find(project, "xylophone")).isEmpty();
    }
}
