package dev.woodgrain.ide.pixel;

import dev.woodgrain.emulator.Tv;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.files.Png;
import dev.woodgrain.ide.words.Words;
import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;

/** The pixels of a PNG file, each as 0xRRGGBB or {@link #CLEAR}. */
public final class Bitmap {
    public static final int CLEAR = -1;
    static final int LONGEST_SIDE = 4096;

    private static final int OPAQUE = 0xFF000000;

    private final int width;
    private final int height;
    private final int[] colours;

    private Bitmap(int width, int height, int[] colours) {
        this.width = width;
        this.height = height;
        this.colours = colours;
    }

    public static Bitmap read(Path file) throws FileFault {
        ImageReader reader = ImageIO.getImageReadersByFormatName("png").next();
        try (ImageInputStream in =
                new MemoryCacheImageInputStream(new ByteArrayInputStream(GameFiles.readBytes(file)))) {
            reader.setInput(in, true, true);
            // From the header, before any memory is spent on the pixels.
            if (Math.max(reader.getWidth(0), reader.getHeight(0)) > LONGEST_SIDE) {
                throw new FileFault(
                        file, Words.of("import.too-large", reader.getWidth(0), reader.getHeight(0), LONGEST_SIDE));
            }
            return of(reader.read(0));
        } catch (IOException e) {
            throw new FileFault(file, Words.of("import.not-png"));
        } finally {
            reader.dispose();
        }
    }

    /** Drawings side by side, a pixel for a pixel, on a clear background. */
    public static Bitmap sheet(List<Drawing> frames, int ink) {
        int each = frames.get(0).width();
        int width = each * frames.size();
        int[] colours = new int[width * frames.get(0).height()];
        Arrays.setAll(colours, index -> {
            Drawing frame = frames.get(index % width / each);
            Pixel pixel = new Pixel(index % each, index / width);
            return frame.isLit(pixel) ? Tv.NTSC.rgb(frame.colourOf(pixel.y()).orElse(ink)) : CLEAR;
        });
        return new Bitmap(width, frames.get(0).height(), colours);
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Outside the picture, it is clear. */
    public int colourAt(int x, int y) {
        return x >= 0 && x < width && y >= 0 && y < height ? colours[y * width + x] : CLEAR;
    }

    public int argbAt(int x, int y) {
        return colourAt(x, y) == CLEAR ? 0 : OPAQUE | colourAt(x, y);
    }

    public byte[] png() {
        return Png.withAlpha(width, height, this::argbAt);
    }

    private static Bitmap of(BufferedImage image) {
        int width = image.getWidth();
        int[] argb = image.getRGB(0, 0, width, image.getHeight(), null, 0, width);
        // Java takes a grey file's levels to be linear, and would make them lighter than any paint program shows them.
        boolean isGrey = image.getColorModel().getColorSpace().getType() == ColorSpace.TYPE_GRAY;
        int toEightBits = image.getColorModel().getComponentSize(0) - Byte.SIZE;
        Arrays.setAll(argb, index -> {
            if (argb[index] >>> 24 < 0x80) {
                return CLEAR;
            }
            return isGrey
                    ? 0x010101 * (image.getRaster().getSample(index % width, index / width, 0) >> toEightBits)
                    : argb[index] & ~OPAQUE;
        });
        return new Bitmap(width, image.getHeight(), argb);
    }
}
