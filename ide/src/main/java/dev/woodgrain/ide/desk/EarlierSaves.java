package dev.woodgrain.ide.desk;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.blocks.file.AtomicFile;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.GameFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;

/** Copies of what each file held when it was opened or saved, kept in Woodgrain's own folder. */
public final class EarlierSaves {
    static final int MOST_KEPT = 20;

    /** One copy, which is named for the millisecond at which it was made. */
    public record Copy(Path file) {
        public Instant time() {
            return Instant.ofEpochMilli(Long.parseLong(FileKind.stem(file)));
        }

        /** Empty if the copy is itself damaged. */
        Optional<Game> game() {
            try {
                return Optional.of(GameFiles.read(file));
            } catch (FileFault damaged) {
                return Optional.empty();
            }
        }
    }

    private final Path root;

    EarlierSaves(Path root) {
        this.root = root;
    }

    /** Newest first. */
    List<Copy> of(Path file) {
        try (Stream<Path> copies = Files.list(folderFor(file))) {
            return copies.filter(copy -> FileKind.stem(copy).matches("\\d{1,18}"))
                    .map(Copy::new)
                    .sorted(Comparator.comparing(Copy::time).reversed())
                    .toList();
        } catch (IOException noneYet) {
            return List.of();
        }
    }

    /** Returns whether there is now a copy of the file as it stands. */
    boolean keep(Path file) {
        try {
            List<Copy> copies = of(file);
            if (!copies.isEmpty() && Files.mismatch(copies.get(0).file(), file) < 0) {
                return true;
            }
            long newest = copies.isEmpty() ? 0 : copies.get(0).time().toEpochMilli();
            FileKind kind = FileKind.BASIC.isKindOf(file) ? FileKind.BASIC : FileKind.PROJECT;
            String name = kind.named(Long.toString(Math.max(newest + 1, System.currentTimeMillis())));
            AtomicFile.write(Files.createDirectories(folderFor(file)).resolve(name), Files.readAllBytes(file));
            for (Copy old : copies.stream().skip(MOST_KEPT - 1).toList()) {
                Files.deleteIfExists(old.file());
            }
            return true;
        } catch (IOException e) {
            return false;
        }
    }

    private Path folderFor(Path file) {
        String path = file.toAbsolutePath().normalize().toString();
        return root.resolve(UUID.nameUUIDFromBytes(path.getBytes(UTF_8)).toString());
    }
}
