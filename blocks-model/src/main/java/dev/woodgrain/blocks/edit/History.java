package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Project;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * A project with the ones that undo and redo lead to. It is immutable, and has no limit, since the projects share
 * all that an edit left alone.
 */
public final class History {
    /** The project on the far side of an edit, and the steps beyond that. */
    private record Step(
            String editName, Project project, @Nullable Step next) {}

    private final Project project;
    private final @Nullable Step past;
    private final @Nullable Step future;

    private History(Project project, @Nullable Step past, @Nullable Step future) {
        this.project = project;
        this.past = past;
        this.future = future;
    }

    public static History startingAt(Project project) {
        return new History(project, null, null);
    }

    public Project project() {
        return project;
    }

    /** An edit that changes nothing is no step, and leaves redo as it was. */
    public History apply(Edit edit) {
        return apply(edit, UnaryOperator.identity());
    }

    /** The same, with a further change to the edit's result that is part of the same step. */
    public History apply(Edit edit, UnaryOperator<Project> afterwards) {
        Project changed = afterwards.apply(edit.applyTo(project));
        return changed.equals(project) ? this : new History(changed, new Step(edit.name(), project, past), null);
    }

    public History undo() {
        return past == null ? this : new History(past.project, past.next, new Step(past.editName, project, future));
    }

    public History redo() {
        return future == null
                ? this
                : new History(future.project, new Step(future.editName, project, past), future.next);
    }

    /** The name of the edit that undo would take back. */
    public Optional<String> undoName() {
        return Optional.ofNullable(past).map(Step::editName);
    }

    public Optional<String> redoName() {
        return Optional.ofNullable(future).map(Step::editName);
    }
}
