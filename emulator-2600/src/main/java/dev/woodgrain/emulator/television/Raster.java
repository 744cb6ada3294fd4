package dev.woodgrain.emulator.television;

/** The timing of a television standard, and the band of scanlines that its screen shows. */
public enum Raster {
    SIXTY_HERTZ(60, 262, 23, 228, 3_579_575),
    FIFTY_HERTZ(50, 312, 32, 274, 3_546_894);

    /** Processor cycles in a scanline. */
    public static final int CYCLES_PER_LINE = 76;

    private final int framesPerSecond;
    private final int scanlines;
    private final int firstRow;
    private final int rows;
    private final int crystalHertz;

    Raster(int framesPerSecond, int scanlines, int firstRow, int rows, int crystalHertz) {
        this.crystalHertz = crystalHertz;
        this.framesPerSecond = framesPerSecond;
        this.scanlines = scanlines;
        this.firstRow = firstRow;
        this.rows = rows;
    }

    /**
     * The raster that a frame of this length was meant for. An odd count loses the colour on a PAL set, so in case of
     * doubt it speaks for 60 Hz.
     */
    public static Raster nearest(int scanlines) {
        int halfway = (SIXTY_HERTZ.scanlines + FIFTY_HERTZ.scanlines) / 2;
        int doubt = scanlines % 2 == 0 ? 0 : 4;
        return scanlines > halfway + doubt ? FIFTY_HERTZ : SIXTY_HERTZ;
    }

    public int framesPerSecond() {
        return framesPerSecond;
    }

    public int scanlines() {
        return scanlines;
    }

    /** The colour clock, which is three times the processor's. */
    public int crystalHertz() {
        return crystalHertz;
    }

    /** The processor's clock, taken as whole frames a second, which is within 0.3% of the crystal's rate. */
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
