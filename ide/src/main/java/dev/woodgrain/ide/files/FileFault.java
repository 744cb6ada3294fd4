package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.InvalidProjectException;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Objects;

/** A file that could not be read, built or written. The message is one line: the place, a cause and a remedy. */
public final class FileFault extends Exception {
    private static final long serialVersionUID = 1;

    private final String place;
    private final String sentences;

    public FileFault(Path file, String sentences) {
        this(file.toString(), sentences);
    }

    public FileFault(String place, String sentences) {
        super(place + ": " + sentences);
        this.place = place;
        this.sentences = sentences;
    }

    public static FileFault reading(Path file, IOException cause) {
        if (cause instanceof InvalidProjectException invalid) {
            return new FileFault(file + ":" + invalid.line() + ":" + invalid.column(), reason(invalid));
        }
        if (cause instanceof NoSuchFileException) {
            return new FileFault(file, Words.of("file.missing"));
        }
        return new FileFault(
                file, Files.isDirectory(file) ? Words.of("file.folder") : Words.of("file.unreadable", reason(cause)));
    }

    public static FileFault writing(Path file, IOException cause) {
        return new FileFault(
                file,
                cause instanceof InvalidProjectException ? reason(cause) : Words.of("file.unwritable", reason(cause)));
    }

    /** The file, with a line and a column where the fault has them. */
    public String place() {
        return place;
    }

    public String sentences() {
        return sentences;
    }

    private static String reason(IOException cause) {
        if (cause instanceof AccessDeniedException) {
            return Words.of("file.reason.denied");
        }
        if (cause instanceof FileSystemException system) {
            return Objects.requireNonNullElse(system.getReason(), Words.of("file.reason.no-folder"));
        }
        return String.valueOf(cause.getMessage());
    }

    @Override
    public String getMessage() {
        return Objects.requireNonNull(super.getMessage());
    }
}
