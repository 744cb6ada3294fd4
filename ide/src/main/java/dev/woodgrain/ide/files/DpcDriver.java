package dev.woodgrain.ide.files;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import dev.woodgrain.codegen.Build;
import dev.woodgrain.emulator.CartridgeType;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;

/**
 * The Harmony cartridge's own code, with which a DPC+ ROM begins. It is not ours to ship and emulators do not run it,
 * so a build leaves its place empty, for the user's copy.
 */
public final class DpcDriver {
    private static final int SIZE = 3072;

    private final byte[] code;

    private DpcDriver(byte[] code) {
        this.code = code;
    }

    public static DpcDriver read(Path file) throws FileFault {
        byte[] code = GameFiles.readBytes(file);
        if (code.length != SIZE || !new String(code, ISO_8859_1).contains(CartridgeType.DPC_PLUS.label())) {
            throw new FileFault(file, Words.of("file.not-a-driver", SIZE));
        }
        return new DpcDriver(code);
    }

    public static boolean isNeededBy(Build build) {
        return build.budget().orElseThrow().cartridge().equals(CartridgeType.DPC_PLUS.label());
    }

    /** The build's ROM, with the driver in its place if it has one. */
    public byte[] fittedTo(Build build) {
        byte[] rom = build.rom().orElseThrow();
        if (isNeededBy(build)) {
            System.arraycopy(code, 0, rom, 0, SIZE);
        }
        return rom;
    }
}
