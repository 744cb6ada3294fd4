package dev.woodgrain.blocks.project;

import java.util.List;

/** The kind of television that a game is built for. A project's colours are always those of NTSC. */
public enum Television {
    NTSC,
    /** 312 lines, 50 times a second. */
    PAL,
    /** PAL's colours with NTSC's timing. */
    PAL60;

    /** For each NTSC hue, the PAL hue that looks most like it. */
    private static final List<Integer> PAL_HUES = List.of(0, 2, 2, 4, 6, 8, 10, 12, 13, 11, 9, 7, 5, 3, 3, 2);

    private static final int BRIGHTNESS_BITS = 4;

    /** The byte that shows a project's colour on this television. */
    public int colour(int ntsc) {
        return this == NTSC ? ntsc : PAL_HUES.get(ntsc >> BRIGHTNESS_BITS & 0xF) << BRIGHTNESS_BITS | (ntsc & 0xF);
    }
}
