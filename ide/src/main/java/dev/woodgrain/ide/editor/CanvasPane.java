package dev.woodgrain.ide.editor;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.canvas.ScrollBars;
import dev.woodgrain.ide.words.Words;
import java.util.stream.Stream;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** The canvas with what floats on it: scroll bars, the find bar, the outline, zoom buttons, the bin and messages. */
final class CanvasPane extends StackPane {
    CanvasPane(Workbench bench, FindBar findBar) {
        BlockCanvas canvas = bench.canvas();
        getStyleClass().add("canvas-pane");
        setMinSize(0, 0);
        getChildren().add(canvas);
        ScrollBars.add(canvas, this);

        Label welcome = new Label(Words.of("canvas.empty"), new FontIcon("mdi2g-gesture-tap-hold"));
        welcome.getStyleClass().add("canvas-welcome");
        welcome.setMouseTransparent(true);
        welcome.visibleProperty()
                .bind(canvas.document()
                        .projectProperty()
                        .map(project -> project.stacks().isEmpty()));

        StackPane bin = new StackPane(new FontIcon(Action.DELETE.icon()));
        bin.setId("bin");
        bin.setAccessibleText(Words.of("canvas.bin"));
        Tooltip.install(bin, new Tooltip(Words.of("canvas.bin")));
        bench.dragging().addBin(bin);
        VBox buttons = new VBox();
        buttons.getStyleClass().add("canvas-buttons");
        Stream.of(Action.OUTLINE, Action.TIDY_UP, Action.ZOOM_TO_FIT, Action.ZOOM_IN, Action.ZOOM_OUT)
                .map(bench.actions()::button)
                .forEach(buttons.getChildren()::add);
        buttons.getChildren().add(bin);
        buttons.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        buttons.setPickOnBounds(false);

        getChildren().add(welcome);
        add(buttons, Pos.BOTTOM_RIGHT, new Insets(0, 16, 16, 0));
        add(findBar, Pos.TOP_RIGHT, new Insets(10, 16, 0, 10));
        add(bench.overlay().message(), Pos.BOTTOM_CENTER, new Insets(0, 72, 22, 24));
    }

    private void add(Node node, Pos corner, Insets margin) {
        setAlignment(node, corner);
        setMargin(node, margin);
        getChildren().add(node);
    }
}
