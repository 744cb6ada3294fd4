package dev.woodgrain.ide.examples;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Objects;

/** The files of the examples module. They are read from inside the program, so they cannot be saved over. */
final class Bundled {
    private Bundled() {}

    /** The file in a folder that is named after a constant: {@code games/maze-chase.woodgrain}. */
    static URL find(String folder, Enum<?> example, String extension) {
        String path = "/dev/woodgrain/examples/" + folder + "/" + Words.keyOf(example) + extension;
        return Objects.requireNonNull(Bundled.class.getResource(path), path);
    }

    static Project read(String folder, Enum<?> example) {
        try (InputStream in = find(folder, example, ProjectFiles.EXTENSION).openStream()) {
            return ProjectFiles.read(in);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
