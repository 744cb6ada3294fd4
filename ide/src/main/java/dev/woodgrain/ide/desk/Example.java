package dev.woodgrain.ide.desk;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.Objects;

/** The game that greets a newcomer. It is read from inside the program, so it cannot be saved over. */
final class Example {
    private static final String RESOURCE = "/dev/woodgrain/examples/games/catch-the-coin.woodgrain";

    private Example() {}

    static Project read() {
        if (Example.class.getResource(RESOURCE) == null) {
            return StarterProject.create();
        }
        try (InputStream in = Objects.requireNonNull(Example.class.getResourceAsStream(RESOURCE), RESOURCE)) {
            return ProjectFiles.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
