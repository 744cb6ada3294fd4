package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.files.Png;
import java.util.function.IntBinaryOperator;

/** A picture as an image file. Pixels are enlarged by whole numbers, so that none is wider than its neighbour. */
public final class Photo {
    static final int PIXEL_WIDTH = 4;
    static final int PIXEL_HEIGHT = 2;

    private Photo() {}

    public static byte[] png(Picture picture) {
        return encode(picture.height() * PIXEL_HEIGHT, PIXEL_WIDTH, (x, y) -> picture.argbAt(x, y / PIXEL_HEIGHT));
    }

    /** One row for each scanline, with no blend. */
    public static byte[] smallPng(Frame frame, Tv tv) {
        return encode(frame.height(), PIXEL_WIDTH / PIXEL_HEIGHT, (x, y) -> tv.rgb(frame.colourAt(x, y)));
    }

    private static byte[] encode(int height, int pixelWidth, IntBinaryOperator colourAt) {
        return Png.opaque(Picture.WIDTH * pixelWidth, height, (x, y) -> colourAt.applyAsInt(x / pixelWidth, y));
    }
}
