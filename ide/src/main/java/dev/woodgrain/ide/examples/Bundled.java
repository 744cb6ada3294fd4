package dev.woodgrain.ide.examples;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Locale;
import java.util.Optional;

/** The files of the examples module. They are read from inside the program, so they cannot be saved over. */
final class Bundled {
    private Bundled() {}

    /** The file in a folder that is named after a constant: {@code games/maze-chase.woodgrain}. */
    static Optional<URL> find(String folder, Enum<?> example, String extension) {
        String name = example.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return Optional.ofNullable(
                Bundled.class.getResource("/dev/woodgrain/examples/" + folder + "/" + name + extension));
    }

    static Project read(String folder, Enum<?> example) {
        try (InputStream in =
                find(folder, example, ProjectFiles.EXTENSION).orElseThrow().openStream()) {
            return ProjectFiles.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
