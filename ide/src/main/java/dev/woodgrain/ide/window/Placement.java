package dev.woodgrain.ide.window;

import dev.woodgrain.ide.settings.Settings;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.DoubleProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.control.SplitPane;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** Remembers the window's size and the preview's width, and fits them to the display that is there now. */
final class Placement {
    private static final double SMALLEST_WIDTH = 900;
    private static final double SMALLEST_HEIGHT = 560;
    private static final double USUAL_WIDTH = 1640;
    private static final double USUAL_HEIGHT = 920;
    private static final double TITLE_BAR = 32;

    /** The picture is then 480 or 320 wide, so that each of the console's 160 pixels is as wide as the next. */
    private static final double WIDE_PREVIEW = 536;

    private static final double NARROW_PREVIEW = 376;
    private static final double ROOM_FOR_A_WIDE_PREVIEW = 1500;

    /** As the style sheet has it. */
    private static final double DIVIDER = 4;

    /** Under some window managers, JavaFX lets a program's first window fall back to this just after it opens. */
    private static final double GTK_DEFAULT_WIDTH = 200;

    private Placement() {}

    static void restore(Stage stage, SplitPane halves, Region preview, Settings settings) {
        Rectangle2D display = Screen.getPrimary().getVisualBounds();
        DoubleProperty width = settings.number("window.width", USUAL_WIDTH);
        DoubleProperty height = settings.number("window.height", USUAL_HEIGHT);
        BooleanProperty maximised = settings.flag("window.maximised", false);
        Region root = (Region) stage.getScene().getRoot();
        root.setPrefSize(
                Math.min(Math.max(width.get(), SMALLEST_WIDTH), display.getWidth()),
                Math.min(Math.max(height.get(), SMALLEST_HEIGHT), display.getHeight() - TITLE_BAR));
        stage.getScene().widthProperty().addListener((observed, before, now) -> {
            if (now.doubleValue() <= GTK_DEFAULT_WIDTH) {
                Platform.runLater(stage::sizeToScene);
            }
        });
        stage.setMaximized(maximised.get());
        maximised.bind(stage.maximizedProperty());
        follow(stage, stage.getScene().widthProperty(), width);
        follow(stage, stage.getScene().heightProperty(), height);

        DoubleProperty previewWidth = settings.number(
                "window.preview-width", root.getPrefWidth() >= ROOM_FOR_A_WIDE_PREVIEW ? WIDE_PREVIEW : NARROW_PREVIEW);
        preview.setMinWidth(NARROW_PREVIEW);
        // The divider is a fraction of the window, but it is the preview's width that should stay when that changes.
        halves.widthProperty()
                .addListener((observed, before, whole) ->
                        halves.setDividerPositions(1 - (previewWidth.get() + DIVIDER / 2) / whole.doubleValue()));
        halves.addEventFilter(MouseEvent.MOUSE_RELEASED, event -> previewWidth.set(preview.getWidth()));
    }

    private static void follow(Stage stage, ObservableValue<Number> size, DoubleProperty remembered) {
        size.addListener((observed, before, now) -> {
            if (!stage.isMaximized()) {
                remembered.setValue(now);
            }
        });
    }
}
