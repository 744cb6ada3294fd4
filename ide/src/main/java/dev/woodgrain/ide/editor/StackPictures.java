package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.paint.BlockPainter;
import dev.woodgrain.ide.paint.Studio;
import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.image.PixelFormat;
import javafx.scene.paint.Color;
import javax.imageio.ImageIO;

/** Makes a PNG of the selected stack, on a clear background. */
final class StackPictures {
    /** Twice the size on the screen, to stay sharp in print and on dense displays. */
    private static final double ZOOM = 2;
    /** A longer side than this, in pixels, is more than many graphics cards can hold. */
    private static final double LONGEST_SIDE = 8000;

    private static final double MARGIN = 4;

    private StackPictures() {}

    static void register(Workbench bench, Consumer<byte[]> saver) {
        bench.handleWithSubject(Action.SAVE_PICTURE, block -> {
            Stack stack =
                    BlockTree.find(bench.project(), block.id()).orElseThrow().stack();
            saver.accept(
                    png(bench.canvas().measurer().pile(stack), bench.canvas().studio()));
        });
    }

    private static byte[] png(Pile pile, Studio studio) {
        Area area = pile.area().grown(MARGIN);
        double zoom = Math.min(ZOOM, LONGEST_SIDE / Math.max(area.width(), area.height()));
        SnapshotParameters clear = new SnapshotParameters();
        clear.setFill(Color.TRANSPARENT);
        Image image =
                BlockPainter.picture(List.of(pile), area, zoom, studio, false).snapshot(clear, null);
        int width = (int) image.getWidth();
        int height = (int) image.getHeight();
        int[] pixels = new int[width * height];
        image.getPixelReader().getPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
        BufferedImage copy = new BufferedImage(width, height, BufferedImage.TYPE_INT_ARGB);
        copy.setRGB(0, 0, width, height, pixels, 0, width);
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try {
            ImageIO.write(copy, "png", bytes);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
