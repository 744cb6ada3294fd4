package dev.woodgrain.emulator.television;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;

/** The picture of one frame, in TIA colour values, and the row that the beam is on. */
public final class Screen {
    public static final int WIDTH = 160;

    private final Raster raster;
    private final byte[] pixels;
    private final ByteBuffer eights;
    private int line;
    private int rowStart = -1;

    /** Draws into the given array, of {@link #WIDTH} bytes for each of the raster's rows. */
    public Screen(Raster raster, byte[] pixels) {
        this.raster = raster;
        this.pixels = pixels;
        eights = ByteBuffer.wrap(pixels).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Sends the beam back to the top of a black screen. */
    public void startFrame() {
        Arrays.fill(pixels, (byte) 0);
        line = 0;
        rowStart = -1;
    }

    public void nextLine() {
        line++;
        int row = line - raster.firstRow();
        rowStart = row >= 0 && row < raster.rows() ? row * WIDTH : -1;
    }

    /** How many scanlines have begun since the frame did. */
    public int line() {
        return line;
    }

    /** Whether the beam is on the screen. Only then may pixels be set. */
    public boolean showsLine() {
        return rowStart >= 0;
    }

    /** Blacks out the beam's row. */
    public void clearLine() {
        if (showsLine()) {
            Arrays.fill(pixels, rowStart, rowStart + WIDTH, (byte) 0);
        }
    }

    public void set(int x, byte colour) {
        pixels[rowStart + x] = colour;
    }

    /** Sets eight pixels at once, from the bytes of a long. The lowest byte is the leftmost pixel. */
    public void setEight(int x, long colours) {
        eights.putLong(rowStart + x, colours);
    }

    public long eightAt(int x) {
        return eights.getLong(rowStart + x);
    }
}
