package dev.woodgrain.ide.play;

import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Tv;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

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
        BufferedImage image = new BufferedImage(Picture.WIDTH * pixelWidth, height, BufferedImage.TYPE_INT_RGB);
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, colourAt.applyAsInt(x / pixelWidth, y));
            }
        }
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            ImageIO.write(image, "png", out);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
