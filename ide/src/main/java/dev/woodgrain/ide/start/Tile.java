package dev.woodgrain.ide.start;

import dev.woodgrain.ide.examples.ExampleGame;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.words.Words;
import java.util.Locale;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** A large button of the start screen: a picture over a title and a line or two. */
final class Tile extends StackPane {
    private static final double PICTURE_ASPECT = 320.0 / 204;

    /** The padding at both sides of the picture. */
    private static final double MARGINS = 16;

    private final StackPane screen = Parts.styled(new StackPane(), "tile-screen");

    private Tile(String id, String title, String summary, Runnable action) {
        Button button = Parts.styled(new Button(), "tile-button");
        button.setId(id);
        button.setAccessibleText(title + ". " + summary);
        button.setMaxSize(Double.MAX_VALUE, Double.MAX_VALUE);
        button.setOnAction(event -> action.run());

        Label words = Parts.styled(new Label(summary), "tile-summary");
        words.setWrapText(true);
        screen.setMinWidth(0);
        screen.minHeightProperty().bind(widthProperty().subtract(MARGINS).divide(PICTURE_ASPECT));
        screen.prefHeightProperty().bind(screen.minHeightProperty());
        VBox face = Parts.styled(new VBox(screen, Parts.styled(new Label(title), "tile-title"), words), "tile-face");
        face.setMouseTransparent(true);
        getChildren().addAll(button, face);
        setMinWidth(0);
    }

    static Tile of(ExampleGame game, Runnable open) {
        Tile tile = new Tile("start-" + game.name().toLowerCase(Locale.ROOT), game.title(), game.summary(), open);
        ImageView picture = new ImageView(game.picture().toExternalForm());
        picture.setPreserveRatio(true);
        picture.fitWidthProperty().bind(tile.widthProperty().subtract(MARGINS + 4));
        tile.screen.getChildren().add(picture);
        return tile;
    }

    static Tile ofLesson(Runnable begin) {
        Tile tile = new Tile("start-lesson", Words.of("start.lesson"), Words.of("start.lesson.summary"), begin);
        Node invitation = new VBox(new FontIcon("mdi2s-school"), new Label(Words.of("start.lesson.invitation")));
        tile.screen.getChildren().add(Parts.styled(invitation, "invitation"));
        tile.screen.getStyleClass().add("lesson");
        return tile;
    }
}
