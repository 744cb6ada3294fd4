package dev.woodgrain.examples;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.CRC32;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The file is Catch the Coin as the first release saved it. Neither it nor the checksums may ever change. */
class FirstReleaseTest {
    /** Of each 300 pictures that the first release's own build shows. */
    private static final List<Long> CHECKSUMS = List.of(2444281231L, 2350547253L, 3495657082L, 341690113L, 3633522501L);

    @Test
    void itOpensWholeAndIsSavedBackByteForByte(@TempDir Path folder) throws IOException {
        Path saved = folder.resolve("saved.woodgrain");

        ProjectFiles.write(open(), saved);

        assertThat(saved).hasBinaryContent(bytes());
    }

    @Test
    void itPlaysAsItDid() throws IOException, UnknownCartridgeException {
        assertThat(checksums(Builder.build(open()).rom().orElseThrow())).isEqualTo(CHECKSUMS);
    }

    private static List<Long> checksums(byte[] rom) throws UnknownCartridgeException {
        Console console = Console.of(rom, Options.AUTOMATIC.withTv(Tv.NTSC));
        List<Long> checksums = new ArrayList<>();
        CRC32 checksum = new CRC32();
        for (int count = 1; count <= 1500; count++) {
            console.setControls(Controls.AT_REST
                    .with(Control.P0_FIRE, count == 20)
                    .with(count % 70 < 35 ? Control.P0_LEFT : Control.P0_RIGHT, count > 40));
            Frame frame = console.runFrame();
            byte[] picture = new byte[frame.height() * Frame.WIDTH];
            frame.copyPicture(picture);
            // The frames just after power on have no fixed length.
            checksum.update(picture, 0, count > 2 ? picture.length : 0);
            if (count % 300 == 0) {
                checksums.add(checksum.getValue());
                checksum.reset();
            }
        }
        return checksums;
    }

    private static Project open() throws IOException {
        return ProjectFiles.read(new ByteArrayInputStream(bytes()));
    }

    private static byte[] bytes() throws IOException {
        try (InputStream in = FirstReleaseTest.class.getResourceAsStream("first-release.woodgrain")) {
            return in.readAllBytes();
        }
    }
}
