package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Plays each ROM in {@code src/test/resources/roms} here and in Stella. To add one, see {@code sweep.h}. A comment
 * {@code ; probe: paddles} names its controller, and each {@code ; input: ...} is a line of its input script.
 */
class TestRomsTest {
    private static final Path SOURCES = Peer.ROOT.resolve("emulator-2600/src/test/resources/roms");

    /** Three for each of the sweep's eight variants. */
    private static final int FRAMES = 24;

    static List<String> sources() throws IOException {
        try (Stream<Path> files = Files.list(SOURCES)) {
            return files.map(file -> file.getFileName().toString())
                    .filter(name -> name.endsWith(".asm"))
                    .sorted()
                    .toList();
        }
    }

    @ParameterizedTest
    @MethodSource("sources")
    void everyPixelAndByteIsAsInStella(String name, @TempDir Path folder) throws Exception {
        Path source = SOURCES.resolve(name);
        Peer.run(
                folder,
                List.of(Peer.DASM.require().toString(), source.toString(), "-f3", "-I" + SOURCES, "-otest.bin"));
        String controller = comments(source, "; probe: ").stream().findFirst().orElse("joystick");
        Session session = new Session(
                Files.readAllBytes(folder.resolve("test.bin")),
                FRAMES,
                Controller.valueOf(controller.toUpperCase(Locale.ROOT)),
                String.join("\n", comments(source, "; input: ")));

        Set<String> distinctFiles =
                Set.copyOf(session.assertAgreesWithStella(folder).values());

        assertThat(distinctFiles.size()).as("the sweep moves on").isGreaterThan(FRAMES);
    }

    private static List<String> comments(Path source, String prefix) throws IOException {
        return Files.readAllLines(source).stream()
                .filter(line -> line.startsWith(prefix))
                .map(line -> line.substring(prefix.length()))
                .toList();
    }
}
