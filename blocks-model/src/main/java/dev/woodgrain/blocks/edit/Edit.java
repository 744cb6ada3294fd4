package dev.woodgrain.blocks.edit;

import dev.woodgrain.blocks.project.Project;
import java.util.function.UnaryOperator;

/**
 * One step that the user can undo.
 *
 * @param name what the Edit menu shows after "Undo", such as "move block"
 */
public record Edit(String name, UnaryOperator<Project> change) {
    public Project applyTo(Project project) {
        return Signatures.fitReaders(Signatures.fitCalls(change.apply(project)));
    }
}
