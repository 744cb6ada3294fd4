package dev.woodgrain.emulator.television;

/** The timing of a television standard, and the band of scanlines that its screen shows. */
public enum Raster {
    SIXTY_HERTZ(60, 262, 23, 228),
    FIFTY_HERTZ(50, 312, 32, 274);

    /** Processor cycles in a scanline. */
    public static final int CYCLES_PER_LINE = 76;

    private final int framesPerSecond;
    private final int scanlines;
    private final int firstRow;
    private final int rows;

    Raster(int framesPerSecond, int scanlines, int firstRow, int rows) {
        this.framesPerSecond = framesPerSecond;
        this.scanlines = scanlines;
        this.firstRow = firstRow;
        this.rows = rows;
    }

    public int framesPerSecond() {
        return framesPerSecond;
    }

    public int scanlines() {
        return scanlines;
    }

    /** The processor's clock, taken as whole frames a second, which is within 0.2% of the crystal's rate. */
    public int cyclesPerSecond() {
        return framesPerSecond * scanlines * CYCLES_PER_LINE;
    }

    /** The first scanline on the screen, counted from the end of VSYNC. */
    public int firstRow() {
        return firstRow;
    }

    public int rows() {
        return rows;
    }
}
