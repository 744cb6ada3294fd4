package dev.woodgrain.emulator;

import dev.woodgrain.emulator.television.Palette;
import dev.woodgrain.emulator.television.Raster;

/** A television standard: its timing and its colours. */
public enum Tv {
    NTSC(Raster.SIXTY_HERTZ, Palette.NTSC),
    PAL(Raster.FIFTY_HERTZ, Palette.PAL),
    /** PAL colours at NTSC's timing. It is never chosen automatically, since such a ROM looks like any NTSC one. */
    PAL60(Raster.SIXTY_HERTZ, Palette.PAL);

    private final Raster raster;
    private final Palette palette;

    Tv(Raster raster, Palette palette) {
        this.raster = raster;
        this.palette = palette;
    }

    /** The scanlines in a correct frame: 262 or 312. */
    public int scanlines() {
        return raster.scanlines();
    }

    /** How many correct frames the console makes in a second: 60 or 50. */
    public int framesPerSecond() {
        return raster.framesPerSecond();
    }

    /** How a TIA colour value (0 to 255) looks on this television, as 0xRRGGBB. */
    public int rgb(int colour) {
        return palette.rgb(colour);
    }

    Raster raster() {
        return raster;
    }
}
