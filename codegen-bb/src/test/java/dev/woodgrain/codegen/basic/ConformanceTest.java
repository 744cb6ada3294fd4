package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.peers.Peer;
import dev.woodgrain.recording.InputScript;
import dev.woodgrain.recording.Playback;
import dev.woodgrain.recording.RecordedFrame;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Builds each program in {@code conformance} and plays it, comparing as that folder's README says. */
class ConformanceTest {
    private static final Path CASES = Peer.ROOT.resolve("codegen-bb/conformance");

    static List<String> cases() throws IOException {
        try (Stream<Path> folders = Files.list(CASES)) {
            return folders.filter(Files::isDirectory)
                    .map(folder -> folder.getFileName().toString())
                    .sorted()
                    .toList();
        }
    }

    static Path sourceOf(String name) {
        return CASES.resolve(name).resolve(name + ".bas");
    }

    @ParameterizedTest
    @MethodSource("cases")
    void theExportedAssemblyBuildsToTheSameBytesInDasm(String name, @TempDir Path folder) throws IOException {
        String dasm = Peer.DASM.require().toString();
        CompiledProgram program = Game.of(Files.readString(sourceOf(name))).program();
        Files.writeString(folder.resolve("game.asm"), program.assembly());

        Peer.run(folder, List.of(dasm, "game.asm", "-f3", "-ogame.bin"));

        assertThat(folder.resolve("game.bin")).hasBinaryContent(program.rom());
    }

    @ParameterizedTest
    @MethodSource("cases")
    void playsAsRecordedFromStockBatariBasic(String name) throws Exception {
        playAndCompare(name, CompileOptions.DEFAULT);
    }

    @ParameterizedTest
    @MethodSource("cases")
    void playsTheSameWithoutTheOptimiser(String name) throws Exception {
        playAndCompare(name, new CompileOptions(false));
    }

    private static void playAndCompare(String name, CompileOptions options) throws Exception {
        Path folder = CASES.resolve(name);
        JsonNode expected =
                new ObjectMapper().readTree(folder.resolve("expected.json").toFile());
        SourceText source = SourceText.decode(name + ".bas", Files.readAllBytes(folder.resolve(name + ".bas")));

        Compilation compilation = BasicCompiler.compile(source, SourceFolder.EMPTY, options);

        assertThat(compilation.errors()).isEmpty();
        CompiledProgram program = compilation.program().orElseThrow();
        assertThat(program.cartridge()).isEqualTo(expected.get("cartridge").asText());
        assertThat(program.rom()).hasSize(expected.get("cartridgeBytes").asInt());
        Playback playback = playback(program, folder, expected);
        for (JsonNode frame : expected.get("frames")) {
            RecordedFrame played = playback.record(frame.get("frame").asInt());
            compareMemory(played, frame, expected.get("addresses"));
            if (frame.has("pictureRows")) {
                comparePicture(played, frame, folder.resolve("frame-" + played.number() + ".tia"));
            }
        }
    }

    private static Playback playback(CompiledProgram program, Path folder, JsonNode expected) throws Exception {
        Controller controller =
                Controller.valueOf(expected.get("controller").asText().toUpperCase(Locale.ROOT));
        Tv tv = expected.get("frames").get(0).get("scanlines").asInt() > 300 ? Tv.PAL : Tv.NTSC;
        Path input = folder.resolve("input.txt");
        return new Playback(
                Console.of(program.rom(), Options.AUTOMATIC.withTv(tv).withControllers(controller)),
                Files.exists(input) ? InputScript.parse(Files.readString(input), controller) : InputScript.NONE);
    }

    private static void compareMemory(RecordedFrame played, JsonNode frame, JsonNode addresses) {
        Map<String, Integer> wanted = new TreeMap<>();
        Map<String, Integer> found = new TreeMap<>();
        for (Map.Entry<String, JsonNode> variable : frame.get("variables").properties()) {
            wanted.put(variable.getKey(), variable.getValue().asInt());
            found.put(
                    variable.getKey(),
                    played.peek(addresses.get(variable.getKey()).asInt()));
        }
        int score = addresses.get("score").asInt();
        assertThat(found).as("variables in frame %d", played.number()).containsExactlyEntriesOf(wanted);
        assertThat(played.peek(score) << 16 | played.peek(score + 1) << 8 | played.peek(score + 2))
                .as("score in frame %d", played.number())
                .isEqualTo(Integer.parseInt(frame.get("score").asText(), 16));
        assertThat(played.scanlines())
                .as("scanlines of frame %d", played.number())
                .isEqualTo(frame.get("scanlines").asInt());
    }

    private static void comparePicture(RecordedFrame played, JsonNode frame, Path recorded) throws IOException {
        List<String> wanted = Files.readAllLines(recorded);
        List<String> found = played.tiaText().lines().toList();
        for (int row = 0; row < wanted.size(); row++) {
            String[] wantedPixels = wanted.get(row).split(" ");
            String[] foundPixels = found.get(row).split(" ");
            for (int x = 0; x < wantedPixels.length; x++) {
                boolean compared = isIn(frame.path("pictureRows"), row)
                        || (isIn(frame.path("scoreRows"), row) && !isIn(frame.path("scoreColumns"), x));
                if (compared && !foundPixels[x].equals(wantedPixels[x])) {
                    assertThat(foundPixels[x])
                            .as("pixel %d of row %d in frame %d", x, row, played.number())
                            .isEqualTo(wantedPixels[x]);
                }
            }
        }
    }

    private static boolean isIn(JsonNode range, int value) {
        return range.size() == 2
                && value >= range.get(0).asInt()
                && value <= range.get(1).asInt();
    }
}
