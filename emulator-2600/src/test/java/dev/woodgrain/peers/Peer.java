package dev.woodgrain.peers;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;

/**
 * What tests compare Woodgrain against. A test whose peer is absent is skipped, and says so, unless the peer is named
 * in {@code $WOODGRAIN_REQUIRE}: then it fails.
 */
public enum Peer {
    STELLA("put stella on the PATH"),
    DASM("put dasm on the PATH"),
    REFERENCE("point $WOODGRAIN_REFERENCE at the folder that holds cpu-6502"),
    BB("point $bB at a batari Basic 1.9 installation");

    /** The root of the checkout. */
    public static final Path ROOT = Path.of(System.getProperty("woodgrain.root"));

    private static final int TIME_LIMIT_SECONDS = 300;

    private final String howToGet;

    Peer(String howToGet) {
        this.howToGet = howToGet;
    }

    /** The peer's program or folder. */
    public Path require() {
        Optional<Path> found = find();
        String name = name().toLowerCase(Locale.ROOT);
        if (List.of(System.getenv().getOrDefault("WOODGRAIN_REQUIRE", "").split(","))
                .contains(name)) {
            assertThat(found).as("%s is required: %s", name, howToGet).isPresent();
        }
        assumeTrue(found.isPresent(), () -> "Skipped without " + name + ": " + howToGet);
        return found.orElseThrow();
    }

    /** Runs a program in a folder and returns what it printed. The test fails if the program does. */
    public static String run(Path folder, List<String> command) {
        try {
            Path log = Files.createTempFile("peer", ".log");
            Process process = new ProcessBuilder(command)
                    .directory(folder.toFile())
                    .redirectErrorStream(true)
                    .redirectOutput(log.toFile())
                    .start();
            boolean ended = process.waitFor(TIME_LIMIT_SECONDS, TimeUnit.SECONDS);
            process.descendants().forEach(ProcessHandle::destroyForcibly);
            process.destroyForcibly();
            String output = Files.readString(log, StandardCharsets.ISO_8859_1);
            Files.delete(log);
            assertThat(ended && process.exitValue() == 0)
                    .as("%s succeeds, but printed:%n%s", command, output)
                    .isTrue();
            return output;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        } catch (InterruptedException e) {
            throw new IllegalStateException(e);
        }
    }

    /** For a test that does more when the peer is there. */
    public Optional<Path> find() {
        return switch (this) {
            case STELLA -> onPath("stella");
            case DASM -> onPath("dasm");
            case REFERENCE -> folderIn("WOODGRAIN_REFERENCE");
            case BB -> folderIn("bB");
        };
    }

    private static Optional<Path> onPath(String program) {
        return Stream.of(System.getenv("PATH").split(File.pathSeparator))
                .map(folder -> Path.of(folder, program))
                .filter(Files::isExecutable)
                .findFirst();
    }

    private static Optional<Path> folderIn(String variable) {
        return Optional.ofNullable(System.getenv(variable)).map(Path::of).filter(Files::isDirectory);
    }
}
