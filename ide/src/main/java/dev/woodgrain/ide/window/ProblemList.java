package dev.woodgrain.ide.window;

import dev.woodgrain.blocks.catalogue.Wording;
import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.words.Words;
import java.io.File;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.Tooltip;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/**
 * The latest build's errors, then its warnings, each with its remedy and a way to its place. Hidden if there are none.
 */
final class ProblemList extends ScrollPane {
    private static final int MOST_SHOWN = 50;
    private static final double WIDEST_PLACE = 220;

    private final Document document;
    private final Consumer<Diagnostic> goTo;
    private final VBox rows = new VBox();
    private final BooleanProperty fixable = new SimpleBooleanProperty();
    private List<Diagnostic> shown = List.of();
    private int next;

    ProblemList(Document document, Actions actions, Consumer<Diagnostic> goTo) {
        this.document = document;
        this.goTo = goTo;
        setId("problems");
        setContent(rows);
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("problems");
        managedProperty().bind(visibleProperty());
        rows.heightProperty().subscribe(height -> setPrefViewportHeight(height.doubleValue()));
        document.latestBuild()
                .subscribe(
                        built -> show(built.map(it -> it.build().diagnostics()).orElse(List.of())));
        actions.handle(Action.NEXT_PROBLEM, visibleProperty(), () -> goTo.accept(shown.get(next++ % shown.size())));
        actions.handle(Action.FIX_PROBLEM, fixable, () -> nearestFix().ifPresent(document::apply));
    }

    private void show(List<Diagnostic> all) {
        // An if with four empty sockets need not say the same thing four times.
        Set<List<Object>> said = new HashSet<>();
        List<Diagnostic> diagnostics = all.stream()
                .filter(each -> said.add(List.of(Problem.of(each), each.position())))
                .toList();
        shown = diagnostics.stream()
                .sorted(Comparator.comparing(diagnostic -> !diagnostic.isError()))
                .limit(MOST_SHOWN)
                .toList();
        next = 0;
        rows.getChildren().setAll(shown.stream().map(this::row).toList());
        if (diagnostics.size() > shown.size()) {
            rows.getChildren().add(new Label(Words.of("problems.more", diagnostics.size() - shown.size())));
        }
        setVisible(!shown.isEmpty());
        fixable.set(nearestFix().isPresent());
    }

    private Node row(Diagnostic diagnostic) {
        Label text = new Label(
                Problem.of(diagnostic).message(),
                new FontIcon(diagnostic.isError() ? "mdi2a-alert-circle" : "mdi2a-alert"));
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        text.setOnMouseClicked(event -> goTo.accept(diagnostic));
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox row = new HBox(text);
        diagnostic.fix().ifPresent(fix -> row.getChildren().add(button(fix)));
        placeOf(diagnostic).ifPresent(place -> {
            Hyperlink link = new Hyperlink(place);
            link.setMnemonicParsing(false);
            link.setMaxWidth(WIDEST_PLACE);
            link.setMinWidth(WIDEST_PLACE / 2);
            link.setOnAction(event -> goTo.accept(diagnostic));
            row.getChildren().add(link);
        });
        row.getStyleClass().addAll("problem", diagnostic.isError() ? "error" : "warning");
        return row;
    }

    private Node button(Edit fix) {
        Button button = new Button(fix.name(), new FontIcon(Action.FIX_PROBLEM.icon()));
        button.getStyleClass().addAll("fix", "small");
        button.setMnemonicParsing(false);
        button.setMinWidth(USE_PREF_SIZE);
        button.setTooltip(new Tooltip(Action.FIX_PROBLEM.hint()));
        button.setFocusTraversable(false);
        button.setOnAction(event -> document.apply(fix));
        return button;
    }

    /** That of the selected block, or else the first that there is. */
    private Optional<Edit> nearestFix() {
        Optional<String> selected = document.selectedBlock().get().map(Id::value);
        return shown.stream()
                .sorted(Comparator.comparing(diagnostic -> !diagnostic.blockId().equals(selected)))
                .flatMap(diagnostic -> diagnostic.fix().stream())
                .findFirst();
    }

    private Optional<String> placeOf(Diagnostic diagnostic) {
        return diagnostic
                .span()
                .map(span -> Words.of("problems.line", new File(span.file()).getName(), Integer.toString(span.line())))
                .or(() -> Problem.of(diagnostic)
                        .block()
                        .flatMap(id -> BlockTree.block(document.project(), id))
                        .map(block -> Wording.of(block, document.project())));
    }
}
