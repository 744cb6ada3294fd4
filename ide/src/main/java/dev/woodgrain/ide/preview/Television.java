package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.kordamp.ikonli.javafx.FontIcon;

/** The screen in its bezel, with captions over it. While it has the keyboard, the keys play the game. */
final class Television extends StackPane {
    private final Screen screen;

    Television(ObservableValue<Optional<Picture>> picture, PlayerInput input) {
        screen = new Screen(picture);
        getChildren().add(screen);
        Backing.of(this);
        getStyleClass().add("television");
        setAccessibleText(Words.of("preview.name"));
        setFocusTraversable(true);
        setMinSize(0, 0);
        addEventHandler(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        input.listenTo(this, screen);
        caption(
                picture.map(shown -> shown.flatMap(Picture::trouble).orElse("")),
                "trouble",
                "mdi2a-alert",
                Pos.BOTTOM_CENTER);
    }

    /** Shows a text over the picture, for as long as it is not empty. */
    void caption(ObservableValue<String> text, String id, String icon, Pos place) {
        Label caption = new Label("", new FontIcon(icon));
        caption.setId(id);
        caption.getStyleClass().add("caption");
        caption.setWrapText(true);
        caption.setMouseTransparent(true);
        caption.textProperty().bind(text);
        caption.visibleProperty().bind(caption.textProperty().isNotEmpty());
        lay(caption, place);
    }

    /** Puts something over the screen, and under the captions. */
    void cover(Node node) {
        getChildren().add(getChildren().indexOf(screen) + 1, node);
    }

    void lay(Node node, Pos place) {
        setAlignment(node, place);
        getChildren().add(node);
    }

    @Override
    public Orientation getContentBias() {
        return Orientation.HORIZONTAL;
    }

    @Override
    protected double computePrefHeight(double width) {
        double inside = Math.max(0, width - snappedLeftInset() - snappedRightInset());
        return snappedTopInset() + inside / Screen.ASPECT + snappedBottomInset();
    }

    @Override
    protected double computePrefWidth(double height) {
        return 0;
    }
}
