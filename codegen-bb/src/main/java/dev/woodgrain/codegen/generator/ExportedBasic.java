package dev.woodgrain.codegen.generator;

import dev.woodgrain.codegen.source.SourceText;
import java.nio.charset.StandardCharsets;
import java.util.Locale;
import java.util.zip.CRC32;

/** Seals generated Basic with a checksum, so that an export can tell its own file from one that the user changed. */
public final class ExportedBasic {
    private static final String SEAL =
            " ; Woodgrain asks before it replaces this file if it has been edited. Checksum: ";

    private ExportedBasic() {}

    /** Whether the text is just as Woodgrain generated it, line ends and byte order mark aside. */
    public static boolean isUnchanged(String text) {
        String plain = new SourceText("", text).text().replace("\r\n", "\n");
        int sealStart = plain.lastIndexOf(SEAL);
        return sealStart >= 0 && sealed(plain.substring(0, sealStart)).strip().equals(plain.strip());
    }

    static String sealed(String basic) {
        CRC32 checksum = new CRC32();
        checksum.update(basic.getBytes(StandardCharsets.UTF_8));
        return basic + SEAL + String.format(Locale.ROOT, "%08X", checksum.getValue()) + "\n";
    }
}
