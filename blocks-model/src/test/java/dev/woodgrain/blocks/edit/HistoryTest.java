package dev.woodgrain.blocks.edit;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import java.util.List;
import org.junit.jupiter.api.Test;

class HistoryTest {
    private final History start = History.startingAt(Project.EMPTY);

    @Test
    void undoAndRedoWalkThroughTheEditsByName() {
        History edited = start.apply(naming("lives")).apply(naming("coins"));

        History undone = edited.undo();

        assertThat(undone.project().variables()).extracting(Variable::name).containsExactly("lives");
        assertThat(undone.undoName()).contains("name lives");
        assertThat(undone.redoName()).contains("name coins");
        assertThat(undone.redo().project()).isEqualTo(edited.project());
    }

    @Test
    void anEditAfterAnUndoLeavesNothingToRedo() {
        assertThat(start.apply(naming("lives")).undo().apply(naming("coins")).redoName())
                .isEmpty();
    }

    @Test
    void anEditThatChangesNothingIsNoStep() {
        History undone = start.apply(naming("lives")).undo();

        assertThat(undone.apply(new Edit("nothing", project -> project.withStacks(List.of()))))
                .isSameAs(undone);
    }

    @Test
    void undoingMoreThanWasDoneStopsAtTheFirstProject() {
        History history = start;
        for (int i = 0; i < 10_000; i++) {
            history = history.apply(naming("v" + i));
        }
        for (int i = 0; i < 10_001; i++) {
            history = history.undo();
        }

        assertThat(history.project()).isEqualTo(Project.EMPTY);
    }

    private static Edit naming(String name) {
        return new Edit(
                "name " + name, project -> project.withVariables(List.of(Variable.of(name, Variable.Kind.NUMBER))));
    }
}
