package dev.woodgrain.ide.document;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Diagnostic;
import java.util.Optional;

/**
 * Something that the latest build found wrong or doubtful.
 *
 * @param isError whether it stopped the build
 * @param block the block at fault, if it is one block's doing
 */
public record Problem(boolean isError, Optional<Id> block, String cause, String remedy) {
    public static Problem of(Diagnostic diagnostic) {
        return new Problem(
                diagnostic.isError(), diagnostic.blockId().map(Id::new), diagnostic.cause(), diagnostic.remedy());
    }

    /** Empty if the build made a ROM. */
    public static Optional<Problem> firstErrorOf(Build build) {
        return build.diagnostics().stream()
                .filter(Diagnostic::isError)
                .findFirst()
                .map(Problem::of);
    }

    public String message() {
        return (cause + " " + remedy).strip();
    }
}
