package dev.woodgrain.ide.manual;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.layout.Measurer;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.paint.BlockPainter;
import dev.woodgrain.ide.paint.Studio;
import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;

/** Paints single blocks as the editor does, in sixteen colours each so that the files are small. */
final class BlockPictures {
    private static final int COLOURS = 16;
    private static final int BITS = 4;
    private static final double WIDEST = 760;
    /** Colours that are closer than this in red, green and blue together count as one. */
    private static final int ALIKE = 36;

    private final Studio studio = new Studio();
    private final Measurer measurer = new Measurer(studio.typefaces(), WIDEST);

    BlockPictures(Project project) {
        measurer.useNamesOf(project);
    }

    BufferedImage of(Block block) {
        Pile pile = measurer.pile(new Stack(0, 0, List.of(block)));
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        Image image = BlockPainter.picture(List.of(pile), pile.area().grown(1), 1, studio, false)
                .snapshot(clear, null);
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        List<Integer> palette = paletteOf(pixels);
        BufferedImage small = new BufferedImage(
                width,
                height,
                BufferedImage.TYPE_BYTE_BINARY,
                new IndexColorModel(
                        BITS,
                        palette.size(),
                        palette.stream().mapToInt(colour -> colour).toArray(),
                        0,
                        true,
                        -1,
                        0));
        small.getRaster()
                .setPixels(
                        0,
                        0,
                        width,
                        height,
                        IntStream.of(pixels)
                                .map(pixel -> nearest(palette, pixel))
                                .toArray());
        return small;
    }

    /** The commonest colours that are unlike each other. */
    private static List<Integer> paletteOf(int[] pixels) {
        Map<Integer, Long> counts = IntStream.of(pixels)
                .boxed()
                .collect(Collectors.groupingBy(pixel -> pixel, TreeMap::new, Collectors.counting()));
        List<Integer> palette = new ArrayList<>();
        counts.keySet().stream()
                .sorted(Comparator.comparing(counts::get).reversed())
                .forEachOrdered(colour -> {
                    if (palette.size() < COLOURS
                            && palette.stream().allMatch(taken -> distance(taken, colour) > ALIKE)) {
                        palette.add(colour);
                    }
                });
        return palette;
    }

    private static int nearest(List<Integer> palette, int pixel) {
        return palette.indexOf(Collections.min(palette, Comparator.comparingInt(colour -> distance(colour, pixel))));
    }

    private static int distance(int one, int other) {
        return IntStream.of(0, 8, 16, 24)
                .map(shift -> Math.abs((one >> shift & 0xFF) - (other >> shift & 0xFF)))
                .sum();
    }
}
