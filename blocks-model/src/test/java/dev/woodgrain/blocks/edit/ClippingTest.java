package dev.woodgrain.blocks.edit;

import static dev.woodgrain.blocks.Samples.make;
import static dev.woodgrain.blocks.Samples.setting;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import java.util.List;
import org.junit.jupiter.api.Test;

class ClippingTest {
    private final Variable lives = Variable.of("lives", Variable.Kind.NUMBER);
    private final Subroutine die = new Subroutine(Id.fresh(), "die");
    private final Project pictures = StarterProject.create();
    private final Stack calling =
            new Stack(0, 0, List.of(SubroutineBlocks.SUBROUTINE.pointedAt(die, make(SubroutineBlocks.CALL))));
    private final Project source = pictures.withVariables(List.of(lives, Variable.of("unused", Variable.Kind.FLAG)))
            .withStacks(List.of(
                    calling,
                    new Stack(
                            0,
                            99,
                            List.of(
                                    Names.definition(die),
                                    setting(lives),
                                    PlayerBlocks.SET_ANIMATION.create(pictures)))));
    private final Clipping clipping =
            Clipping.fromText(Clipping.of(source, List.of(calling)).toText()).orElseThrow();

    @Test
    void aCallBringsItsSubroutineAndWhatThatUsesAndNoMore() {
        Clipping.Pasted pasted = clipping.into(Project.EMPTY);

        assertThat(Names.all(pasted.project().withStacks(pasted.subroutines())))
                .extracting(Named::name)
                .containsExactly("lives", "robot", "die");
        assertThat(pasted.stacks().get(0).top().id()).isNotEqualTo(calling.top().id());
    }

    @Test
    void pastingIntoTheSameProjectBringsNothingTwice() {
        Clipping.Pasted pasted = clipping.into(source);

        assertThat(pasted.project()).isEqualTo(source);
        assertThat(pasted.subroutines()).isEmpty();
    }

    @Test
    void aVariableOfTheSameNameIsUsedOnlyIfItIsOfTheSameKind() {
        Variable own = Variable.of("lives", Variable.Kind.NUMBER);
        Clipping.Pasted shared = clipping.into(Project.EMPTY.withVariables(List.of(own)));
        Clipping.Pasted apart = clipping.into(Project.EMPTY.withVariables(List.of(Variable.list("lives", 4))));

        assertThat(VariableBlocks.VARIABLE.in(
                        shared.subroutines().get(0).blocks().get(1)))
                .isEqualTo(own.id());
        assertThat(apart.project().variables()).extracting(Variable::name).containsExactly("lives", "lives 2");
    }

    @Test
    void otherTextIsNoClipping() {
        assertThat(Clipping.fromText("hello")).isEmpty();
        assertThat(Clipping.fromText(clipping.toText().substring(0, 90))).isEmpty();
    }
}
