package dev.woodgrain.recording;

import dev.woodgrain.emulator.Frame;
import java.util.HexFormat;
import java.util.List;

/** A frame's picture, and the 128 bytes of RAM at its end. */
public record RecordedFrame(long number, List<Integer> ram, int scanlines, Frame picture) {
    private static final int RAM_START = 0x80;
    private static final int BYTES_PER_LINE = 16;
    private static final HexFormat HEX = HexFormat.ofDelimiter(" ");

    /** The byte at an address from $80 to $FF. */
    public int peek(int address) {
        return ram.get(address - RAM_START);
    }

    /** The contents of {@code frame-N.ram}. */
    public String ramText() {
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < ram.size(); start += BYTES_PER_LINE) {
            text.append(HEX.toHexDigits((byte) (RAM_START + start))).append(':');
            for (int value : ram.subList(start, start + BYTES_PER_LINE)) {
                text.append(' ').append(HEX.toHexDigits((byte) value));
            }
            text.append('\n');
        }
        return text.append("scanlines: ").append(scanlines).append('\n').toString();
    }

    /** The contents of {@code frame-N.tia}. */
    public String tiaText() {
        byte[] pixels = new byte[Frame.WIDTH * picture.height()];
        picture.copyPicture(pixels);
        StringBuilder text = new StringBuilder();
        for (int start = 0; start < pixels.length; start += Frame.WIDTH) {
            HEX.formatHex(text, pixels, start, start + Frame.WIDTH).append('\n');
        }
        return text.toString();
    }
}
