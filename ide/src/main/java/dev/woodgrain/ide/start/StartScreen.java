package dev.woodgrain.ide.start;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.desk.Desk;
import dev.woodgrain.ide.examples.ExampleGame;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.theme.Logo;
import dev.woodgrain.ide.theme.StyleSheets;
import dev.woodgrain.ide.theme.Veneer;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.image.ImageView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.ColumnConstraints;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Covers the window with the ways to begin: a new game, a recent one, an example or the lesson. */
public final class StartScreen extends BorderPane {
    private static final int COLUMNS = 4;
    private static final int MOST_RECENT = 7;

    /** The keys of all others would work on the game behind, unseen. */
    private static final Set<Action> BEHIND = EnumSet.complementOf(EnumSet.of(Action.NEW, Action.OPEN, Action.QUIT));

    private final Desk desk;
    private final Actions actions;
    private final Consumer<Path> opener;

    public StartScreen(Desk desk, Actions actions, Consumer<Path> opener) {
        this.desk = desk;
        this.actions = actions;
        this.opener = opener;
        setId("start");
        setVisible(false);
        getStylesheets().add(StyleSheets.beside(StartScreen.class, "start"));
        addEventHandler(KeyEvent.KEY_PRESSED, this::press);
    }

    public void show() {
        Button fresh = Parts.styled(button("new", Action.NEW), "fire-button");
        setTop(banner());
        setLeft(Parts.styled(
                new VBox(heading("start.own"), fresh, button("open", Action.OPEN), heading("start.recent"), recent()),
                "start-own"));
        ScrollPane games = new ScrollPane(Parts.styled(new VBox(heading("start.games"), tiles()), "start-games"));
        games.setFitToWidth(true);
        games.setFocusTraversable(false);
        setCenter(games);
        setVisible(true);
        fresh.requestFocus();
    }

    public void hide() {
        setVisible(false);
    }

    private Node banner() {
        Button leave = new Button(Words.of("start.leave", desk.name().getValue()), new FontIcon("mdi2c-close"));
        leave.setId("start-leave");
        leave.setMnemonicParsing(false);
        leave.setOnAction(event -> hide());
        Node tagline = Parts.styled(new Label(Words.of("start.tagline")), "tagline");
        HBox brand = Parts.styled(new HBox(new ImageView(Logo.icon(4)), Logo.name(4), tagline), "brand");
        HBox wood = Parts.styled(new HBox(brand, Parts.spring(), leave), "start-wood");
        wood.setBackground(Veneer.background(0));
        return Parts.styled(new VBox(Parts.styled(new Region(), "ribs"), wood), "start-banner");
    }

    private Node recent() {
        VBox list = Parts.styled(new VBox(), "start-recent");
        desk.recentFiles().stream()
                .filter(Files::exists)
                .limit(MOST_RECENT)
                .forEach(file -> list.getChildren().add(recentFile(file)));
        if (list.getChildren().isEmpty()) {
            Label none = Parts.styled(new Label(Words.of("start.recent.none")), "start-aside");
            none.setWrapText(true);
            list.getChildren().add(none);
        }
        return list;
    }

    private Node recentFile(Path file) {
        Label folder = Parts.styled(new Label(String.valueOf(file.getParent())), "start-aside");
        folder.setTextOverrun(OverrunStyle.LEADING_ELLIPSIS);
        Button button = new Button("", new VBox(Parts.styled(new Label(FileKind.stem(file)), "recent-name"), folder));
        button.setAccessibleText(FileKind.stem(file));
        button.setTooltip(new Tooltip(file.toString()));
        button.setOnAction(event -> opener.accept(file));
        return button;
    }

    private Node tiles() {
        List<Tile> tiles = new ArrayList<>();
        tiles.add(Tile.ofLesson(() -> {
            hide();
            actions.run(Action.FIRST_LESSON);
        }));
        Stream.of(ExampleGame.values()).forEach(game -> tiles.add(Tile.of(game, () -> desk.startWith(game.read()))));

        GridPane grid = Parts.styled(new GridPane(), "tiles");
        ColumnConstraints share = new ColumnConstraints();
        share.setPercentWidth(100.0 / COLUMNS);
        for (int column = 0; column < COLUMNS; column++) {
            grid.getColumnConstraints().add(share);
        }
        for (int place = 0; place < tiles.size(); place++) {
            grid.add(tiles.get(place), place % COLUMNS, place / COLUMNS);
        }
        return grid;
    }

    private Button button(String id, Action action) {
        Button button = new Button(action.label(), new FontIcon(action.icon()));
        button.setId("start-" + id);
        button.setOnAction(event -> actions.run(action));
        return button;
    }

    private static Node heading(String key) {
        return Parts.styled(new Label(Words.of(key)), "start-heading");
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ESCAPE) {
            hide();
            event.consume();
        } else if (BEHIND.stream().anyMatch(action -> action.matches(event))) {
            event.consume();
        }
    }
}
