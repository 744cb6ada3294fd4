package dev.woodgrain.blocks;

import dev.woodgrain.blocks.file.AtomicFile;
import dev.woodgrain.blocks.file.FormatFault;
import dev.woodgrain.blocks.file.ProjectReader;
import dev.woodgrain.blocks.file.ProjectWriter;
import dev.woodgrain.blocks.project.Project;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;

/** Opens and saves {@code .woodgrain} files. */
public final class ProjectFiles {
    public static final String EXTENSION = ".woodgrain";

    private ProjectFiles() {}

    /**
     * Opens a project.
     *
     * @throws InvalidProjectException if the file is not a whole Woodgrain project
     * @throws IOException if it cannot be read
     */
    public static Project read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            return read(in);
        }
    }

    /** As {@link #read(Path)}. The stream is left open. */
    public static Project read(InputStream in) throws IOException {
        return parse(in.readNBytes(ProjectReader.MOST_BYTES + 1));
    }

    /**
     * Saves a project, whole or not at all.
     *
     * @throws InvalidProjectException if the project is past a limit of the format, so that it could not be opened
     */
    public static void write(Project project, Path file) throws IOException {
        byte[] bytes = ProjectWriter.write(project);
        parse(bytes);
        AtomicFile.write(file, bytes);
    }

    private static Project parse(byte[] bytes) throws InvalidProjectException {
        try {
            return ProjectReader.read(bytes);
        } catch (FormatFault fault) {
            throw new InvalidProjectException(fault);
        }
    }
}
