package dev.woodgrain.ide.play;

import java.awt.image.BufferedImage;
import java.awt.image.DataBuffer;
import java.awt.image.IndexColorModel;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import javax.imageio.IIOImage;
import javax.imageio.ImageIO;
import javax.imageio.ImageTypeSpecifier;
import javax.imageio.ImageWriter;
import javax.imageio.metadata.IIOMetadata;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageOutputStream;
import javax.imageio.stream.MemoryCacheImageOutputStream;

/** A recording that becomes an animated GIF. It keeps every second frame, since viewers play no GIF at 60 a second. */
public final class Film {
    public static final int MOST_SECONDS = 30;

    private static final int PALETTE_SIZE = 256;
    private static final String GIF_METADATA = "javax_imageio_gif_image_1.0";
    private static final byte[] LOOP_FOR_EVER = {1, 0, 0};

    private final List<Picture> stills = new ArrayList<>();
    private int framesSeen;

    /** Returns false once the film is full. */
    public synchronized boolean add(Picture picture) {
        if (framesSeen >= MOST_SECONDS * picture.framesPerSecond()) {
            return false;
        }
        if (framesSeen++ % 2 == 0) {
            stills.add(picture);
        }
        return true;
    }

    public synchronized boolean isEmpty() {
        return stills.isEmpty();
    }

    public byte[] gif() {
        List<Picture> all;
        synchronized (this) {
            all = List.copyOf(stills);
        }
        ImageWriter writer = ImageIO.getImageWritersByFormatName("gif").next();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ImageOutputStream out = new MemoryCacheImageOutputStream(bytes)) {
            writer.setOutput(out);
            writer.prepareWriteSequence(null);
            for (int i = 0; i < all.size(); i++) {
                BufferedImage image = indexed(all.get(i));
                int rate = all.get(i).framesPerSecond();
                // Delays are whole hundredths of a second, so at 60 Hz they go 3, 3, 4.
                int delay = 200 * (i + 1) / rate - 200 * i / rate;
                writer.writeToSequence(new IIOImage(image, null, timing(writer, image, delay, i == 0)), null);
            }
            writer.endWriteSequence();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** The console has 128 colours. Only a blend can make more than a GIF's 256, and the rest then share the last. */
    private static BufferedImage indexed(Picture picture) {
        int width = Picture.WIDTH * Photo.PIXEL_WIDTH;
        int height = picture.height() * Photo.PIXEL_HEIGHT;
        Map<Integer, Integer> places = new HashMap<>();
        int[] palette = new int[PALETTE_SIZE];
        byte[] pixels = new byte[width * height];
        for (int y = 0; y < height; y++) {
            for (int x = 0; x < Picture.WIDTH; x++) {
                int colour = picture.argbAt(x, y / Photo.PIXEL_HEIGHT);
                int place = places.computeIfAbsent(colour, unseen -> Math.min(places.size(), PALETTE_SIZE - 1));
                palette[place] = colour;
                int start = y * width + x * Photo.PIXEL_WIDTH;
                Arrays.fill(pixels, start, start + Photo.PIXEL_WIDTH, (byte) place);
            }
        }
        IndexColorModel colours =
                new IndexColorModel(Byte.SIZE, PALETTE_SIZE, palette, 0, false, -1, DataBuffer.TYPE_BYTE);
        BufferedImage image = new BufferedImage(width, height, BufferedImage.TYPE_BYTE_INDEXED, colours);
        image.getRaster().setDataElements(0, 0, width, height, pixels);
        return image;
    }

    private static IIOMetadata timing(ImageWriter writer, BufferedImage image, int delay, boolean isFirst)
            throws IOException {
        IIOMetadata metadata = writer.getDefaultImageMetadata(new ImageTypeSpecifier(image), null);
        IIOMetadataNode root = (IIOMetadataNode) metadata.getAsTree(GIF_METADATA);
        ((IIOMetadataNode) root.getElementsByTagName("GraphicControlExtension").item(0))
                .setAttribute("delayTime", Integer.toString(delay));
        if (isFirst) {
            IIOMetadataNode loop = new IIOMetadataNode("ApplicationExtension");
            loop.setAttribute("applicationID", "NETSCAPE");
            loop.setAttribute("authenticationCode", "2.0");
            loop.setUserObject(LOOP_FOR_EVER);
            root.appendChild(new IIOMetadataNode("ApplicationExtensions")).appendChild(loop);
        }
        metadata.setFromTree(GIF_METADATA, root);
        return metadata;
    }
}
