package dev.woodgrain.ide.files;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.file.AtomicFile;
import dev.woodgrain.codegen.source.SourceFiles;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.Path;

/** Opens and saves games, whichever kind of file they are in. */
public final class GameFiles {
    private GameFiles() {}

    public static Game read(Path file) throws FileFault {
        if (FileKind.VCS_GAME_MAKER.isKindOf(file)) {
            throw new FileFault(file, Words.of("import.first"));
        }
        if (!FileKind.PROJECT.isKindOf(file)) {
            return readBasic(file);
        }
        try {
            return new Game.Blocks(ProjectFiles.read(file));
        } catch (IOException e) {
            throw FileFault.reading(file, e);
        }
    }

    /** The contents of a small file, such as a ROM. */
    public static byte[] readBytes(Path file) throws FileFault {
        try {
            return SourceFiles.read(file);
        } catch (IOException e) {
            throw FileFault.reading(file, e);
        }
    }

    /** Saves whole or not at all. */
    public static void write(Game game, Path file) throws FileFault {
        try {
            if (game instanceof Game.Blocks blocks) {
                ProjectFiles.write(blocks.project(), file);
            } else if (game instanceof Game.Basic basic) {
                AtomicFile.write(file, basic.text().getBytes(UTF_8));
            }
        } catch (IOException e) {
            throw FileFault.writing(file, e);
        }
    }

    private static Game readBasic(Path file) throws FileFault {
        String text = SourceText.decode("", readBytes(file)).text();
        if (!FileKind.BASIC.isKindOf(file)) {
            throw new FileFault(file, Words.of(FileKind.ROM.isKindOf(file) ? "file.already-a-rom" : "file.foreign"));
        }
        if (text.indexOf('\0') >= 0) {
            throw new FileFault(file, Words.of("file.not-text"));
        }
        return new Game.Basic(text, file);
    }
}
