package dev.woodgrain.emulator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.peers.Peer;
import dev.woodgrain.recording.InputScript;
import dev.woodgrain.recording.Playback;
import dev.woodgrain.recording.RecordedFrame;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.zip.CRC32;

/** The first frames of a ROM under some input, recorded by our console or by Stella as file names and their texts. */
record Session(byte[] rom, int frames, Controller controller, String script) {
    Session(byte[] rom, int frames) {
        this(rom, frames, Controller.JOYSTICK, "");
    }

    Map<String, String> ours() throws Exception {
        Playback playback = new Playback(
                Console.of(rom, Options.AUTOMATIC.withControllers(controller)), InputScript.parse(script, controller));
        Map<String, String> files = new LinkedHashMap<>();
        for (int number = 1; number <= frames; number++) {
            RecordedFrame frame = playback.record(number);
            files.put("frame-" + number + ".tia", frame.tiaText());
            files.put("frame-" + number + ".ram", frame.ramText());
        }
        return files;
    }

    /** Fails at the first line that differs, and returns Stella's files. */
    Map<String, String> assertAgreesWithStella(Path folder) throws Exception {
        probe(folder);
        Map<String, String> stellas = new LinkedHashMap<>();
        for (Map.Entry<String, String> file : ours().entrySet()) {
            stellas.put(file.getKey(), Files.readString(folder.resolve(file.getKey())));
            List<String> expected = stellas.get(file.getKey()).lines().toList();
            List<String> actual = file.getValue().lines().toList();
            assertThat(actual.size()).as("lines of %s", file.getKey()).isEqualTo(expected.size());
            for (int line = 0; line < expected.size(); line++) {
                assertThat(actual.get(line))
                        .as("%s, row %d", file.getKey(), line)
                        .isEqualTo(expected.get(line));
            }
        }
        return stellas;
    }

    static String checksum(Map<String, String> files) {
        CRC32 checksum = new CRC32();
        files.values().forEach(text -> checksum.update(text.getBytes(StandardCharsets.US_ASCII)));
        return Long.toHexString(checksum.getValue());
    }

    private void probe(Path folder) throws Exception {
        Peer.STELLA.require();
        // Stella's own trial of the standard leaves traces in registers that a ROM never sets, so it is told.
        String tv = Console.of(rom).tv().name().toLowerCase(Locale.ROOT);
        Files.write(folder.resolve("rom.bin"), rom);
        Files.writeString(folder.resolve("input.txt"), script);
        String numbers =
                IntStream.rangeClosed(1, frames).mapToObj(String::valueOf).collect(Collectors.joining(","));
        Peer.run(
                folder,
                List.of(
                        Peer.ROOT.resolve("tools/stella-probe").toString(),
                        "rom.bin",
                        "--frames=" + numbers,
                        "--input=input.txt",
                        "--controller=" + controller.name().toLowerCase(Locale.ROOT),
                        "--tv=" + tv,
                        "--out=."));
    }
}
