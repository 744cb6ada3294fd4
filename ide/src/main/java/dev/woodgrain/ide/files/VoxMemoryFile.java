package dev.woodgrain.ide.files;

import dev.woodgrain.blocks.file.AtomicFile;
import dev.woodgrain.emulator.vox.Eeprom;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/**
 * The AtariVox's memory between plays: 32,768 raw bytes, as Stella keeps them. A game's writes are laid over whatever
 * the file holds at the time, so neither a console that has gone back in time nor a second window undoes a save. Any
 * thread may use it.
 */
public final class VoxMemoryFile {
    private final Path file;
    private final Map<Integer, Integer> unwritten = new HashMap<>();

    public VoxMemoryFile(Path folder) {
        file = folder.resolve("atarivox_eeprom.dat");
    }

    public Path path() {
        return file;
    }

    public synchronized byte[] contents() throws FileFault {
        byte[] bytes = Files.exists(file) ? read(file) : Eeprom.blank();
        unwritten.forEach((address, value) -> bytes[address] = value.byteValue());
        return bytes;
    }

    /** Notes bytes by their addresses, for the next {@link #flush}. */
    public synchronized void store(Map<Integer, Integer> written) {
        unwritten.putAll(written);
    }

    /** A file that is not a memory is left as it is. */
    public synchronized void flush() throws FileFault {
        if (!unwritten.isEmpty()) {
            replace(contents());
        }
    }

    public synchronized void erase(int address, int length) throws FileFault {
        byte[] bytes = length == Eeprom.BYTES ? new byte[length] : contents();
        Arrays.fill(bytes, address, address + length, (byte) Eeprom.BLANK);
        replace(bytes);
    }

    public synchronized void replace(byte[] bytes) throws FileFault {
        try {
            Files.createDirectories(file.resolveSibling(""));
            AtomicFile.write(file, bytes);
            unwritten.clear();
        } catch (IOException e) {
            throw FileFault.writing(file, e);
        }
    }

    /** Reads any file of this kind, such as Stella's. */
    public static byte[] read(Path memory) throws FileFault {
        byte[] bytes = GameFiles.readBytes(memory);
        if (bytes.length != Eeprom.BYTES) {
            throw new FileFault(memory, Words.of("vox.wrong-size", bytes.length));
        }
        return bytes;
    }
}
