package dev.woodgrain.emulator.cartridge;

import java.nio.charset.StandardCharsets;
import java.util.regex.Pattern;

/**
 * A game that can send its scores to a server. Here it is always offline: what it sends goes nowhere, and its two
 * registers for the answer read as empty.
 */
final class PlusRom {
    static final int ANSWER = 0xFF2;
    static final int ANSWER_LENGTH = 0xFF3;

    private static final int NMI_VECTOR_FROM_END = 6;
    private static final Pattern PATH_AND_HOST = Pattern.compile("[!-~]*\\x00[-\\w]+\\.[-.\\w]+\\x00");

    private PlusRom() {}

    /** The 6507 has no use for the NMI vector, so such a game points it at the server's address. */
    static boolean isOne(byte[] rom) {
        String bytes = new String(rom, StandardCharsets.ISO_8859_1);
        int vector = rom.length - NMI_VECTOR_FROM_END;
        int start = (bytes.charAt(vector) | bytes.charAt(vector + 1) << 8) - Cartridge.BANK_SIZE;
        return start >= 0
                && start < rom.length
                && PATH_AND_HOST.matcher(bytes).region(start, rom.length).lookingAt();
    }
}
