package dev.woodgrain.blocks.file;

import dev.woodgrain.blocks.project.Id;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.PosixFileAttributeView;

/** Writes a file so that a crash or a full disk leaves either all of the old contents or all of the new. */
public final class AtomicFile {
    private AtomicFile() {}

    public static void write(Path file, byte[] bytes) throws IOException {
        boolean replacing = Files.exists(file);
        // Through a link, it is the file at the far end that the user means.
        Path target = replacing ? file.toRealPath() : file.toAbsolutePath();
        if (replacing && !(Files.isRegularFile(target) && Files.isWritable(target))) {
            throw new AccessDeniedException(file.toString());
        }
        Path draft = target.resolveSibling(".woodgrain-" + Id.fresh() + ".tmp");
        try {
            Files.write(draft, bytes, StandardOpenOption.CREATE_NEW, StandardOpenOption.WRITE, StandardOpenOption.SYNC);
            if (replacing && Files.getFileAttributeView(target, PosixFileAttributeView.class) != null) {
                Files.setPosixFilePermissions(draft, Files.getPosixFilePermissions(target));
            }
            Files.move(draft, target, StandardCopyOption.ATOMIC_MOVE);
        } finally {
            Files.deleteIfExists(draft);
        }
    }
}
