package dev.woodgrain.blocks.edit;

import static dev.woodgrain.blocks.Samples.make;
import static dev.woodgrain.blocks.catalogue.SubroutineBlocks.ARGUMENTS;
import static dev.woodgrain.blocks.catalogue.SubroutineBlocks.PARAMETER;
import static dev.woodgrain.blocks.catalogue.SubroutineBlocks.PARAMETERS;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.Samples;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import java.util.List;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;

class SignaturesTest {
    private final Block hat = PARAMETERS
            .withCount(make(SubroutineBlocks.DEFINE), 2)
            .withField("parameter1", "x")
            .withField("parameter2", "y");
    private final Subroutine subroutine = Subroutine.definedBy(hat).findFirst().orElseThrow();
    private final Block readsY =
            PARAMETER.pointedAt(subroutine.parameters().get(1), make(SubroutineBlocks.GET_PARAMETER));
    private final Block call = ARGUMENTS
            .withCount(SubroutineBlocks.SUBROUTINE.pointedAt(subroutine, make(SubroutineBlocks.CALL)), 2)
            .withField("argument1", "10")
            .withInput("argument2", readsY);
    private final Project project = Samples.stackOf(hat, call);

    @Test
    void aNewParameterGivesEveryCallASocket() {
        Project after = edited(old -> BlockEdits.addArm(old, hat.id(), PARAMETERS));

        assertThat(after.parameters()).extracting(Parameter::name).containsExactly("x", "y", "number");
        assertThat(ARGUMENTS.count(after.stacks().get(0).blocks().get(1))).isEqualTo(3);
    }

    @Test
    void removingAParameterKeepsTheLaterArgumentsAndReadersWithTheirOwn() {
        Project after = edited(old -> BlockEdits.removeArm(old, hat.id(), PARAMETERS, 1));

        Block shorter = after.stacks().get(0).blocks().get(1);
        assertThat(ARGUMENTS.count(shorter)).isEqualTo(1);
        assertThat(PARAMETER.shown(shorter.input("argument1").orElseThrow(), after))
                .isEqualTo("y");
    }

    @Test
    void aDuplicatedDefinitionReadsItsOwnParameters() {
        List<Block> copies = Clipping.copies(List.of(hat, call), project);

        assertThat(PARAMETER.in(copies.get(1).input("argument2").orElseThrow()))
                .isEqualTo(Parameter.idOf(copies.get(0).id(), 2));
    }

    @Test
    void aCallCanBeCopiedOutOfTheSubroutineThatItCalls() {
        String copied =
                Clipping.of(project, List.of(new Stack(0, 0, List.of(call)))).toText();

        assertThat(Clipping.fromText(copied).orElseThrow().into(Project.EMPTY).subroutines())
                .hasSize(1);
    }

    private Project edited(UnaryOperator<Project> change) {
        return new Edit("test", change).applyTo(project);
    }
}
