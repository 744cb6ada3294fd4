package dev.woodgrain.ide.field;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.shape.SVGPath;

/** A dial with 0 at the top, counting clockwise. A click or a drag anywhere on it turns the needle. */
final class DirectionDial implements Picker {
    private static final double RADIUS = 84;
    private static final double MARKS_AT = 69;
    private static final double MARK = 24;
    private static final PseudoClass CHOSEN = PseudoClass.getPseudoClass("chosen");

    private final int points;
    private final StackPane face = new StackPane();
    private final StackPane card = new StackPane(face);
    private final SVGPath needle = new SVGPath();
    private final List<Label> marks = new ArrayList<>();

    DirectionDial(int points, IntConsumer onPick) {
        this.points = points;
        card.getStyleClass().add("editor-card");
        card.setMaxWidth(Region.USE_PREF_SIZE);
        face.getStyleClass().add("dial");
        face.setPrefSize(2 * RADIUS, 2 * RADIUS);
        // As long below its middle as above, so that it turns about the middle of the face.
        needle.setContent("M0-48L15-22H5V40L11 48H-11L-5 40V-22H-15Z");
        needle.getStyleClass().add("needle");
        face.getChildren().add(needle);
        for (int point = 0; point < points; point++) {
            Label mark = new Label(Integer.toString(point));
            mark.setId("direction-" + point);
            mark.setPrefSize(MARK, MARK);
            mark.setTranslateX(Math.rint(MARKS_AT * Math.sin(2 * Math.PI * point / points)));
            mark.setTranslateY(Math.rint(-MARKS_AT * Math.cos(2 * Math.PI * point / points)));
            marks.add(mark);
        }
        face.getChildren().addAll(marks);
        face.setOnMousePressed(event -> show(pointAt(event)));
        face.setOnMouseDragged(event -> show(pointAt(event)));
        face.setOnMouseReleased(event -> onPick.accept(pointAt(event)));
    }

    @Override
    public Node node() {
        return card;
    }

    @Override
    public void show(int number) {
        needle.setVisible(number >= 0 && number < points);
        needle.setRotate(360.0 * number / points);
        for (int point = 0; point < points; point++) {
            marks.get(point).pseudoClassStateChanged(CHOSEN, point == number);
        }
    }

    @Override
    public int stepped(int number, KeyCode arrow) {
        return Math.floorMod(number + (arrow == KeyCode.UP || arrow == KeyCode.RIGHT ? 1 : -1), points);
    }

    @Override
    public String spelled(int number) {
        return Integer.toString(number);
    }

    private int pointAt(MouseEvent event) {
        double turns = Math.atan2(event.getX() - RADIUS, RADIUS - event.getY()) / (2 * Math.PI);
        return Math.floorMod(Math.round(turns * points), points);
    }
}
