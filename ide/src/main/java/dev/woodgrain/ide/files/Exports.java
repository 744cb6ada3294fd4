package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.file.AtomicFile;
import dev.woodgrain.codegen.generator.ExportedBasic;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.Map;

/** Writes what has been built, each file whole or not at all. */
public final class Exports {
    private Exports() {}

    /** Whether this is a {@code .bas} file with somebody's own work in it. */
    public static boolean isHandWritten(Path file) throws FileFault {
        if (!FileKind.BASIC.isKindOf(file) || !Files.isRegularFile(file)) {
            return false;
        }
        String text = SourceText.decode("", GameFiles.readBytes(file)).text();
        return !text.isBlank() && !ExportedBasic.isUnchanged(text);
    }

    /** Copies a file to the first free name of {@code NAME.bak}, {@code NAME.2.bak} and so on. */
    public static Path keepCopyOf(Path file) throws FileFault {
        Path copy = Path.of(file + ".bak");
        for (int number = 2; Files.exists(copy); number++) {
            copy = Path.of(file + "." + number + ".bak");
        }
        write(Map.of(copy, GameFiles.readBytes(file)));
        return copy;
    }

    /** Writes none of the files unless there is a place for each. */
    public static void write(Map<Path, byte[]> files) throws FileFault {
        for (Path file : files.keySet()) {
            checkPlaceFor(file);
        }
        for (Map.Entry<Path, byte[]> file : files.entrySet()) {
            try {
                AtomicFile.write(file.getKey(), file.getValue());
            } catch (IOException e) {
                throw FileFault.writing(file.getKey(), e);
            }
        }
    }

    /** With those that it is in. */
    public static void makeFolder(Path folder) throws FileFault {
        try {
            if (!Files.isDirectory(folder)) {
                Files.createDirectories(folder);
            }
        } catch (FileAlreadyExistsException e) {
            throw new FileFault(folder, Words.of("file.not-a-folder"));
        } catch (IOException e) {
            throw FileFault.writing(folder, e);
        }
    }

    private static void checkPlaceFor(Path file) throws FileFault {
        boolean exists = Files.exists(file);
        if (exists && !Files.isRegularFile(file)) {
            throw new FileFault(file, Words.of(Files.isDirectory(file) ? "file.folder" : "file.device"));
        }
        Path folder = file.toAbsolutePath().resolveSibling("");
        if (!Files.isDirectory(folder)) {
            throw FileFault.writing(file, new NoSuchFileException(folder.toString()));
        }
        if (!Files.isWritable(exists ? file : folder)) {
            throw FileFault.writing(file, new AccessDeniedException(file.toString()));
        }
    }
}
