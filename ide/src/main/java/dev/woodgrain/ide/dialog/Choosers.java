package dev.woodgrain.ide.dialog;

import dev.woodgrain.ide.files.FileKind;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;

/** Lets the user pick a file. The system's own dialogs cannot run without a display, so tests bring theirs. */
public interface Choosers {
    /** With no kinds, any file can be picked. */
    Optional<Path> toOpen(String title, List<FileKind> kinds, Path folder);

    /** The user has agreed to replace the very file that is returned, if it exists. */
    Optional<Path> toSave(String title, FileKind kind, Path suggestion);
}
