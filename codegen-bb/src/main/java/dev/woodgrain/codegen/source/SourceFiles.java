package dev.woodgrain.codegen.source;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.Optional;

/** Reads programs, and the files that they include, from the disk. */
public final class SourceFiles {
    private static final int MOST_BYTES = 16 << 20;

    private SourceFiles() {}

    public static byte[] read(Path file) throws IOException {
        try (InputStream in = Files.newInputStream(file)) {
            byte[] bytes = in.readNBytes(MOST_BYTES + 1);
            if (bytes.length > MOST_BYTES) {
                throw new IOException(
                        "This file is larger than " + (MOST_BYTES >> 20) + " MB, the limit for a program.");
            }
            return bytes;
        }
    }

    /** The folder that a program lies in. */
    public static SourceFolder beside(Path program) {
        return path -> {
            try {
                // Programs written on Windows use its separator.
                Path file = program.resolveSibling(path.replace('\\', '/'));
                return Files.isRegularFile(file) ? Optional.of(read(file)) : Optional.empty();
            } catch (IOException | InvalidPathException e) {
                return Optional.empty();
            }
        };
    }
}
