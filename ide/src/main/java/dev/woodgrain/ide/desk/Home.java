package dev.woodgrain.ide.desk;

import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.zip.CRC32;
import java.util.zip.CheckedInputStream;

/**
 * The file that the open game lives in, and a checksum of what it held when Woodgrain last read or wrote it. Dates
 * would not do: they change when nothing else has, and are coarse on some disks.
 */
record Home(Path file, long checksum) {
    private static final long UNKNOWN = -1;

    static Home asItIsNow(Path file) {
        return new Home(file.toAbsolutePath().normalize(), checksumOf(file));
    }

    boolean wasChangedByOthers() {
        return Files.exists(file) && checksumOf(file) != checksum;
    }

    private static long checksumOf(Path file) {
        CRC32 sum = new CRC32();
        try (InputStream in = new CheckedInputStream(Files.newInputStream(file), sum)) {
            in.transferTo(OutputStream.nullOutputStream());
            return sum.getValue();
        } catch (IOException e) {
            return UNKNOWN;
        }
    }
}
