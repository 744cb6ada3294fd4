package dev.woodgrain.ide.screens;

import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.theme.StyleSheets;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A tab that holds two others, with a switch between them. */
final class Sections implements Tab {
    private final IntegerProperty open = new SimpleIntegerProperty();
    private final BorderPane root = new BorderPane();
    private final List<Tab> tabs = new ArrayList<>();

    /** The switch's words are under {@code KEY.0} and {@code KEY.1}. */
    Sections(TabPlace place, String key, List<Function<TabPlace, Tab>> makers) {
        HBox bar = Parts.styled(new HBox(), "section-bar");
        for (Function<TabPlace, Tab> maker : makers) {
            int index = tabs.size();
            ToggleButton button = Parts.identify(new ToggleButton(Words.of(key + "." + index)), key + "." + index);
            open.subscribe(now -> button.setSelected(now.intValue() == index));
            button.setOnAction(event -> {
                open.set(index);
                button.setSelected(true);
            });
            bar.getChildren().add(button);
            ObservableValue<Boolean> showing = Bindings.createBooleanBinding(
                    () -> place.showing().getValue() && open.get() == index, place.showing(), open);
            tabs.add(maker.apply(new TabPlace(place.shared(), showing, () -> {
                place.comeToFront().run();
                open.set(index);
            })));
        }
        root.setTop(Parts.styled(bar, "segments"));
        root.setMinSize(0, 0);
        root.getStylesheets().add(styleSheet());
        open.subscribe(index -> root.setCenter(tabs.get(index.intValue()).node()));
    }

    static String styleSheet() {
        return StyleSheets.beside(Sections.class, "screens");
    }

    @Override
    public Region node() {
        return root;
    }

    @Override
    public void requestFocus() {
        tabs.get(open.get()).requestFocus();
    }
}
