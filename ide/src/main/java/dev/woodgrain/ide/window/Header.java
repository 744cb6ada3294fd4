package dev.woodgrain.ide.window;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.desk.Desk;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.theme.Logo;
import dev.woodgrain.ide.theme.Veneer;
import dev.woodgrain.ide.words.Words;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuBar;
import javafx.scene.image.ImageView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The top of the window, made like the console: black ribs with the menus, over walnut with the tabs. */
final class Header extends VBox {
    private static final double ICON_SIZE = 32;
    /** In a narrower window, the tabs need the room. */
    private static final double ROOM_FOR_THE_NAME = 1400;

    Header(MenuBar menus, Node tabs, Desk desk, Actions actions) {
        Label name = new Label();
        name.textProperty().bind(desk.name());
        name.getStyleClass().add("game-name");
        Label unsaved = Parts.shownWhile(desk.unsaved(), new Label(Words.of("window.unsaved")));
        unsaved.getStyleClass().add("unsaved");
        HBox plastic = new HBox(menus, Parts.styled(Parts.spring(), "ribs"), name, unsaved);
        plastic.getStyleClass().add("plastic");

        ImageView icon = new ImageView(Logo.icon(4));
        icon.setFitWidth(ICON_SIZE);
        icon.setFitHeight(ICON_SIZE);
        HBox brand =
                new HBox(icon, Parts.shownWhile(widthProperty().greaterThanOrEqualTo(ROOM_FOR_THE_NAME), Logo.name(2)));
        brand.getStyleClass().add("brand");
        Button export = actions.button(Action.EXPORT_ROM);
        export.setText(Words.of("window.export"));
        export.getStyleClass().add("fire-button");
        HBox.setHgrow(tabs, Priority.ALWAYS);
        HBox wood = new HBox(brand, tabs);
        wood.getChildren()
                .addAll(
                        actions.button(Action.UNDO),
                        actions.button(Action.REDO),
                        actions.button(Action.NEW),
                        actions.button(Action.OPEN),
                        actions.button(Action.SAVE),
                        export);
        wood.getStyleClass().add("wood");
        wood.setBackground(Veneer.background(0));
        getChildren().addAll(plastic, wood);
        getStyleClass().add("window-header");
    }
}
