package dev.woodgrain.ide.desk;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.woodgrain.blocks.file.AtomicFile;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.GameFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * A folder that holds one window's unsaved work. The window keeps a lock on it, which the system lets go of if the
 * program dies; so a draft that can be locked has been left behind by a crash.
 */
final class Draft implements AutoCloseable {
    private static final String LOCK = "lock";
    private static final String ORIGIN = "origin.txt";
    private static final Pattern CHECKSUM_AND_FILE = Pattern.compile("(-?\\d{1,10}) (.+)", Pattern.DOTALL);

    /** A game, and the file that it was opened from or last saved to. */
    record Work(Game game, Optional<Home> home) {}

    private final Path folder;
    private final FileChannel lock;

    private Draft(Path folder, FileChannel lock) {
        this.folder = folder;
        this.lock = lock;
    }

    static Draft create(Path root) throws IOException {
        Path folder = Files.createDirectories(root.resolve(UUID.randomUUID().toString()));
        return claim(folder).orElseThrow(() -> new IOException(folder.toString()));
    }

    /** The folders under a root, newest first, whether they are in use or not. */
    static List<Path> foldersIn(Path root) {
        File[] folders = root.toFile().listFiles(File::isDirectory);
        return Stream.of(folders == null ? new File[0] : folders)
                .sorted(Comparator.comparingLong(File::lastModified).reversed())
                .map(File::toPath)
                .toList();
    }

    /** Takes a draft over, unless a window is using it. */
    static Optional<Draft> claim(Path folder) {
        try {
            FileChannel channel = FileChannel.open(folder.resolve(LOCK), CREATE, WRITE);
            if (channel.tryLock() != null) {
                return Optional.of(new Draft(folder, channel));
            }
            channel.close();
            return Optional.empty();
        } catch (IOException | OverlappingFileLockException inUse) {
            return Optional.empty();
        }
    }

    void write(Work work) throws IOException, FileFault {
        AtomicFile.write(
                folder.resolve(ORIGIN),
                work.home()
                        .map(home -> home.checksum() + " " + home.file())
                        .orElse("")
                        .getBytes(UTF_8));
        boolean isBasic = work.game() instanceof Game.Basic;
        GameFiles.write(work.game(), file(isBasic ? FileKind.BASIC : FileKind.PROJECT));
        Files.deleteIfExists(file(isBasic ? FileKind.PROJECT : FileKind.BASIC));
    }

    Optional<Work> read() throws IOException, FileFault {
        Optional<Path> kept = Stream.of(FileKind.PROJECT, FileKind.BASIC)
                .map(this::file)
                .filter(Files::exists)
                .findFirst();
        if (kept.isEmpty()) {
            return Optional.empty();
        }
        Optional<Home> home = Optional.of(CHECKSUM_AND_FILE.matcher(Files.readString(folder.resolve(ORIGIN))))
                .filter(Matcher::matches)
                .map(origin -> new Home(Path.of(origin.group(2)), Long.parseLong(origin.group(1))));
        return Optional.of(new Work(GameFiles.read(kept.get()), home));
    }

    Instant time() {
        return Instant.ofEpochMilli(folder.resolve(ORIGIN).toFile().lastModified());
    }

    void discard() {
        close();
        File[] files = folder.toFile().listFiles();
        Stream.of(files == null ? new File[0] : files).forEach(File::delete);
        folder.toFile().delete();
    }

    /** Lets go of the draft, and leaves it to be offered at the next start. */
    @Override
    public void close() {
        try {
            lock.close();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Path file(FileKind kind) {
        return folder.resolve(kind.named("unsaved"));
    }
}
