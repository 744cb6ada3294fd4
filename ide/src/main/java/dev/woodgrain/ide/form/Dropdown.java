package dev.woodgrain.ide.form;

import dev.woodgrain.blocks.project.Picture;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.paint.Thumbnails;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import org.jspecify.annotations.Nullable;

/** A button that shows a choice, and drops the others down. */
final class Dropdown<T> extends MenuButton {
    private static final double THUMBNAIL_WIDTH = 30;
    private static final double THUMBNAIL_HEIGHT = 20;

    private final ObservableValue<T> value;
    private final Supplier<List<T>> choices;
    private final Function<T, String> label;
    private final Consumer<T> onChoose;
    private Function<T, Optional<Picture>> thumbnail = choice -> Optional.empty();

    Dropdown(ObservableValue<T> value, Supplier<List<T>> choices, Function<T, String> label, Consumer<T> onChoose) {
        this.value = value;
        this.choices = choices;
        this.label = label;
        this.onChoose = onChoose;
        getStyleClass().add("dropdown");
        setMnemonicParsing(false);
        value.subscribe(now -> refresh());
    }

    void illustrateWith(Function<T, Optional<Picture>> pictures) {
        thumbnail = pictures;
        refresh();
    }

    void refresh() {
        setText(Ruler.shorten(label.apply(value.getValue()), Menus.LONGEST_NAME));
        setGraphic(pictureOf(value.getValue()));
    }

    @Override
    public void show() {
        getItems().setAll(choices.get().stream().map(this::item).toList());
        super.show();
    }

    private MenuItem item(T choice) {
        CheckMenuItem item =
                new CheckMenuItem(Ruler.shorten(label.apply(choice), Menus.LONGEST_NAME), pictureOf(choice));
        item.setMnemonicParsing(false);
        item.setSelected(choice.equals(value.getValue()));
        item.setOnAction(event -> onChoose.accept(choice));
        return item;
    }

    private @Nullable Node pictureOf(T choice) {
        return thumbnail
                .apply(choice)
                .map(picture -> Thumbnails.of(picture, THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT))
                .orElse(null);
    }
}
