package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.files.Png;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.paint.BlockPainter;
import dev.woodgrain.ide.paint.Studio;
import java.util.List;
import java.util.function.Consumer;
import javafx.scene.SnapshotParameters;
import javafx.scene.image.Image;
import javafx.scene.paint.Color;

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
        return Png.withAlpha((int) image.getWidth(), (int) image.getHeight(), image.getPixelReader()::getArgb);
    }
}
