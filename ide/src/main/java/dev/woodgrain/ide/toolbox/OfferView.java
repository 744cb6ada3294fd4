package dev.woodgrain.ide.toolbox;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Measurer;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.overlay.HelpCard;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.paint.BlockPainter;
import dev.woodgrain.ide.paint.Studio;
import java.util.List;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.Cursor;
import javafx.scene.canvas.Canvas;
import javafx.scene.layout.HBox;

/** One block in the flyout, to be dragged out, or clicked to add it at the cursor. */
final class OfferView extends HBox {
    /** Blocks are a little smaller here than on the canvas, so that more of them are seen. */
    static final double SCALE = 0.88;

    private static final double MARGIN = 2;

    private final Block block;
    private final Canvas picture;
    private final double scale;
    private Runnable painting;

    OfferView(Block block, Measurer measurer, Studio studio, double width, Toolbox.Host host) {
        this.block = block;
        Pile pile = measurer.pile(new Stack(0, 0, List.of(block)));
        Area area = new Area(
                        0,
                        0,
                        pile.column().width(),
                        pile.column().height()
                                + (pile.column().boxes().get(0).shape().isValue() ? 0 : Sizes.NOTCH_DEPTH))
                .grown(MARGIN);
        scale = Math.min(SCALE, width / area.width());
        picture = new Canvas(Math.ceil(area.width() * scale), Math.ceil(area.height() * scale));
        painting = () -> BlockPainter.paintOn(picture, List.of(pile), area, scale, studio, false);
        getStyleClass().add("offer");
        getChildren().add(picture);
        setAccessibleRole(AccessibleRole.BUTTON);
        setAccessibleHelp(HelpCard.helpFor(block));
        picture.setCursor(Cursor.OPEN_HAND);
        Taking.install(
                picture,
                () -> host.add(block),
                (pressedAt, scenePoint) ->
                        host.drag(block, pressedAt.multiply(1 / scale).subtract(MARGIN, MARGIN), scenePoint));
    }

    Block block() {
        return block;
    }

    /** There are hundreds, so each stays blank until it first comes into view. */
    void paintOnce() {
        painting.run();
        painting = () -> {};
    }

    /** Where the block is in the scene. */
    Area area() {
        return Overlay.areaOf(picture);
    }

    /** A point of the screen just inside the block's top left corner. */
    Point2D grip(Point2D inBlock) {
        return picture.localToScreen(inBlock.add(MARGIN, MARGIN).multiply(scale));
    }
}
