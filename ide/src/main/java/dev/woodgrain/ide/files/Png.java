package dev.woodgrain.ide.files;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.function.IntBinaryOperator;
import javax.imageio.ImageIO;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** Makes the bytes of a PNG file, from the colour at each x and y. */
public final class Png {
    private Png() {}

    public static byte[] opaque(int width, int height, IntBinaryOperator rgbAt) {
        return encode(new BufferedImage(width, height, BufferedImage.TYPE_INT_RGB), rgbAt);
    }

    public static byte[] withAlpha(int width, int height, IntBinaryOperator argbAt) {
        return encode(new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB), argbAt);
    }

    private static byte[] encode(BufferedImage image, IntBinaryOperator colourAt) {
        for (int y = 0; y < image.getHeight(); y++) {
            for (int x = 0; x < image.getWidth(); x++) {
                image.setRGB(x, y, colourAt.applyAsInt(x, y));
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
