package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Watched;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.IntSummaryStatistics;
import java.util.List;
import javafx.css.PseudoClass;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Control;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.shape.Polyline;
import org.kordamp.ikonli.javafx.FontIcon;

/** One variable: its value, which can be changed during a pause, its last few seconds, and two ways to catch it. */
final class WatchRow extends HBox {
    private static final PseudoClass LIT = PseudoClass.getPseudoClass("lit");
    private static final double PLOT_WIDTH = 52;
    private static final double PLOT_HEIGHT = 16;

    private final Watched variable;
    private final Inspection inspection;
    private final TextField number = new TextField();
    private final CheckBox flag = new CheckBox();
    private final Button items = new Button();
    private final Polyline plot = new Polyline();
    private final ToggleButton guard = new ToggleButton();
    private String held = "";

    /** The last argument shows or hides the items of a list. */
    WatchRow(Watched variable, Inspection inspection, Runnable toggleItems) {
        this.variable = variable;
        this.inspection = inspection;
        Label name = new Label(variable.name());
        name.getStyleClass().add("name");
        name.setTooltip(new Tooltip(variable.name()));
        getChildren().add(name);
        switch (variable.kind()) {
            case LIST -> addItems(toggleItems);
            case FLAG -> addValue(flag);
            default -> addValue(number);
        }
        number.setOnAction(event -> commit());
        number.focusedProperty().addListener((observed, was, is) -> commit());
        flag.setOnAction(event -> write(flag.isSelected() ? 1 : 0));
        guard.setOnAction(event -> inspection.toggleGuard(variable.key()));
        Button whoSet = new Button();
        whoSet.setOnAction(event -> inspection.ask(new Inspection.Request.FindWhoSet(variable.key())));
        getChildren().addAll(dress(guard, Action.STOP_ON_CHANGE, "guard"), dress(whoSet, Action.WHO_SET, "who-set"));
        setId("watch-" + variable.name().replace(' ', '-'));
        getStyleClass().add("watch-row");
        followSwitches();
    }

    /** Whether it will do for a variable of the same name, in another build. */
    boolean suits(Watched other) {
        return other.kind() == variable.kind() && other.largest() == variable.largest();
    }

    void show(List<Integer> values, List<Integer> past) {
        String text = variable.describe(values);
        // What is being typed stays, until the game has something else to say.
        if (!text.equals(held)) {
            held = text;
            number.setText(text);
            flag.setText(text);
            items.setText(text);
        }
        flag.setSelected(values.get(0) != 0);
        IntSummaryStatistics range = past.stream().mapToInt(Integer::intValue).summaryStatistics();
        List<Double> points = new ArrayList<>();
        for (int i = 0; i < past.size(); i++) {
            int span = range.getMax() - range.getMin();
            points.add(PLOT_WIDTH * (Sight.MOST_SAMPLES - past.size() + i) / Sight.MOST_SAMPLES);
            points.add(PLOT_HEIGHT * (span == 0 ? 0.5 : (range.getMax() - past.get(i)) / (double) span));
        }
        if (!points.equals(plot.getPoints())) {
            plot.getPoints().setAll(points);
        }
    }

    /** Marks it as the variable that the game has stopped for. */
    void light(boolean isLit) {
        pseudoClassStateChanged(LIT, isLit);
    }

    void followSwitches() {
        guard.setSelected(inspection.guards().getValue().contains(variable.key()));
        number.setEditable(inspection.paused().get());
        flag.setDisable(!inspection.paused().get());
    }

    private void addValue(Control value) {
        value.getStyleClass().add("value");
        value.setAccessibleText(variable.name());
        plot.getStyleClass().add("plot");
        plot.setManaged(false);
        Pane paper = new Pane(plot);
        paper.setMinSize(PLOT_WIDTH, PLOT_HEIGHT);
        paper.setMaxSize(PLOT_WIDTH, PLOT_HEIGHT);
        getChildren().addAll(value, paper);
    }

    private void addItems(Runnable toggleItems) {
        items.setGraphic(new FontIcon("mdi2u-unfold-more-horizontal"));
        items.setTooltip(new Tooltip(Words.of("watch.items")));
        items.getStyleClass().addAll("items", "flat");
        items.setOnAction(event -> toggleItems.run());
        getChildren().add(items);
    }

    /** Anything but a number that fits is put back as it was. */
    private void commit() {
        String typed = number.getText().strip();
        number.setText(held);
        if (!typed.equals(held) && typed.matches("\\d{1,6}") && Integer.parseInt(typed) <= variable.largest()) {
            write(Integer.parseInt(typed));
        }
    }

    private void write(int value) {
        inspection.ask(new Inspection.Request.Write(variable.key(), value));
    }

    private static ButtonBase dress(ButtonBase button, Action action, String styleClass) {
        button.setGraphic(new FontIcon(action.icon()));
        button.setTooltip(new Tooltip(action.label()));
        button.setAccessibleText(action.label());
        button.getStyleClass().addAll("flat", styleClass);
        return button;
    }
}
