package dev.woodgrain.ide.document;

import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.History;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * The project being edited, with its history, its selection and its problems. A window has one for its whole life.
 * Views observe it and send it edits, on the JavaFX thread, and never talk to each other.
 */
public final class Document {
    private final ObjectProperty<History> history;
    private final ObjectProperty<Project> project;
    private final ObjectProperty<Map<Id, List<Problem>>> problemsByBlock = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Optional<Id>> selectedBlock = new SimpleObjectProperty<>(Optional.empty());
    private final List<Runnable> openListeners = new ArrayList<>();
    private final List<Consumer<Id>> revealListeners = new ArrayList<>();

    public Document(Project first) {
        history = new SimpleObjectProperty<>(History.startingAt(first));
        project = new SimpleObjectProperty<>(first);
    }

    public Project project() {
        return project.get();
    }

    public ObservableValue<Project> projectProperty() {
        return project;
    }

    public ObservableValue<History> historyProperty() {
        return history;
    }

    public void apply(Edit edit) {
        moveTo(history.get().apply(edit));
    }

    public void undo() {
        moveTo(history.get().undo());
    }

    public void redo() {
        moveTo(history.get().redo());
    }

    /** Puts another project in this one's place, with a history of its own. */
    public void open(Project opened) {
        selectedBlock.set(Optional.empty());
        showProblems(List.of());
        moveTo(History.startingAt(opened));
        openListeners.forEach(Runnable::run);
    }

    /** Tells a view when another project has been opened, so that it can start from the top. */
    public void onOpen(Runnable listener) {
        openListeners.add(listener);
    }

    /** The latest build's problems. A build lags behind the edits, so a block may be gone by now. */
    public ObservableValue<Map<Id, List<Problem>>> problemsByBlock() {
        return problemsByBlock;
    }

    public void showProblems(List<Problem> problems) {
        Map<Id, List<Problem>> byBlock = new LinkedHashMap<>();
        for (Problem problem : problems) {
            problem.block()
                    .ifPresent(id -> byBlock.computeIfAbsent(id, key -> new ArrayList<>())
                            .add(problem));
        }
        problemsByBlock.set(byBlock);
    }

    /** The block that the user last picked, in whichever view. */
    public ObjectProperty<Optional<Id>> selectedBlock() {
        return selectedBlock;
    }

    /** Selects a block, and asks the views to bring it into sight. */
    public void reveal(Id block) {
        selectedBlock.set(Optional.of(block));
        revealListeners.forEach(listener -> listener.accept(block));
    }

    public void onReveal(Consumer<Id> listener) {
        revealListeners.add(listener);
    }

    private void moveTo(History next) {
        history.set(next);
        project.set(next.project());
    }
}
