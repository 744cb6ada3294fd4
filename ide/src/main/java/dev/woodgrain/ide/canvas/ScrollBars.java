package dev.woodgrain.ide.canvas;

import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Camera;
import dev.woodgrain.ide.layout.Sizes;
import java.util.List;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.control.ScrollBar;
import javafx.scene.layout.StackPane;

/** Scroll bars that follow the canvas's camera, and move it. */
public final class ScrollBars {
    private final BlockCanvas canvas;
    private final ScrollBar across = new ScrollBar();
    private final ScrollBar down = new ScrollBar();
    private boolean following;

    private ScrollBars(BlockCanvas canvas) {
        this.canvas = canvas;
    }

    /** Adds them to the pane that holds the canvas. */
    public static void add(BlockCanvas canvas, StackPane pane) {
        ScrollBars bars = new ScrollBars(canvas);
        bars.down.setOrientation(Orientation.VERTICAL);
        StackPane.setAlignment(bars.down, Pos.CENTER_RIGHT);
        StackPane.setAlignment(bars.across, Pos.BOTTOM_CENTER);
        for (ScrollBar bar : List.of(bars.across, bars.down)) {
            bar.valueProperty().addListener((property, old, value) -> bars.lead());
            pane.getChildren().add(bar);
        }
        List.of(canvas.camera(), canvas.extent(), canvas.layoutBoundsProperty())
                .forEach(source -> source.addListener((property, old, changed) -> bars.follow()));
    }

    private void lead() {
        if (!following) {
            following = true;
            canvas.camera()
                    .set(new Camera(
                            across.getValue(),
                            down.getValue(),
                            canvas.camera().get().zoom()));
            following = false;
        }
    }

    private void follow() {
        if (!following) {
            following = true;
            Area range = canvas.range();
            Area seen = canvas.seen();
            set(across, range.x(), range.width(), seen.x(), seen.width());
            set(down, range.y(), range.height(), seen.y(), seen.height());
            following = false;
        }
    }

    private static void set(ScrollBar bar, double least, double range, double value, double seen) {
        bar.setMin(least);
        bar.setMax(least + range);
        bar.setValue(value);
        bar.setVisibleAmount(range * seen / Math.max(1, range + seen));
        bar.setBlockIncrement(seen * 0.8);
        bar.setUnitIncrement(Sizes.ROW);
    }
}
