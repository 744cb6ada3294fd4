package dev.woodgrain.ide.form;

import java.util.List;
import java.util.function.Function;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;

/** A row of joined buttons, of which one is always down. */
public final class Pills {
    private Pills() {}

    public static <T> HBox of(List<T> choices, Function<T, String> label, ObjectProperty<T> chosen) {
        HBox row = new HBox();
        for (T choice : choices) {
            ToggleButton pill = new ToggleButton(label.apply(choice));
            int place = row.getChildren().size();
            if (choices.size() > 1) {
                pill.getStyleClass()
                        .add(place == 0 ? "left-pill" : place == choices.size() - 1 ? "right-pill" : "center-pill");
            }
            pill.setOnAction(event -> {
                pill.setSelected(true);
                chosen.set(choice);
            });
            chosen.subscribe(now -> pill.setSelected(now.equals(choice)));
            row.getChildren().add(pill);
        }
        row.getStyleClass().add("pills");
        row.setMinWidth(Region.USE_PREF_SIZE);
        return row;
    }
}
