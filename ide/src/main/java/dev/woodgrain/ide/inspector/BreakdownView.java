package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.Breakdown;
import dev.woodgrain.ide.debug.Breakdown.Part;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import org.jspecify.annotations.Nullable;

/** The parts of a total, the largest first, and beside them the blocks of the chosen stack. Each leads to its place. */
final class BreakdownView extends BorderPane {
    private final Document document;
    private final Label summary = new Label();
    private final ListView<Row> parts = new ListView<>();
    private final ListView<Row> details = new ListView<>();
    private final HBox heading = new HBox(summary);
    private List<Row> rows = List.of();
    private Optional<Source> chosen = Optional.empty();
    private boolean isFilling;

    /** The share is of the largest in its list. */
    private record Row(Source source, String name, int amount, double share, List<Row> details) {}

    BreakdownView(Document document) {
        this.document = document;
        summary.setId("breakdown-total");
        summary.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(summary, Priority.ALWAYS);
        heading.getStyleClass().add("breakdown-heading");
        parts.setId("parts");
        details.setId("details");
        details.setPlaceholder(new Label(Words.of("breakdown.choose")));
        for (ListView<Row> list : List.of(parts, details)) {
            list.setCellFactory(view -> new Cell());
            list.setPrefSize(0, 0);
            list.getSelectionModel().selectedItemProperty().addListener((observed, before, row) -> {
                if (row != null && !isFilling) {
                    choose(row, list == parts);
                }
            });
            HBox.setHgrow(list, Priority.ALWAYS);
        }
        details.managedProperty().bind(details.visibleProperty());
        setTop(heading);
        setCenter(new HBox(parts, details));
        getStyleClass().add("breakdown");
    }

    /** Puts controls to the right of the summary. */
    void offer(Node... controls) {
        heading.getChildren().setAll(summary);
        heading.getChildren().addAll(controls);
    }

    /** Whether the rows had better hold still. */
    boolean isPointedAt() {
        return parts.isHover() || details.isHover();
    }

    void show(Breakdown breakdown, GameMap map, String sentence) {
        show(breakdown, map, sentence, Integer.MAX_VALUE);
    }

    /** A part of more than the last argument has a full bar, so that it does not dwarf the others. */
    void show(Breakdown breakdown, GameMap map, String sentence, int fullBar) {
        summary.setText(sentence);
        List<Row> now = rowsOf(breakdown.parts(), map, fullBar);
        if (!now.equals(rows)) {
            rows = now;
            isFilling = true;
            parts.getItems().setAll(rows);
            Optional<Row> same = rows.stream()
                    .filter(row -> chosen.equals(Optional.of(row.source())))
                    .findFirst();
            parts.getSelectionModel().clearSelection();
            same.ifPresent(parts.getSelectionModel()::select);
            details.getItems().setAll(same.map(Row::details).orElse(List.of()));
            details.setVisible(rows.stream().anyMatch(row -> !row.details().isEmpty()));
            isFilling = false;
        }
    }

    private void choose(Row row, boolean isPart) {
        if (isPart) {
            chosen = Optional.of(row.source());
            details.getSelectionModel().clearSelection();
            details.getItems().setAll(row.details());
        }
        document.reveal(row.source());
    }

    private static List<Row> rowsOf(List<Part> all, GameMap map, int fullBar) {
        return all.stream()
                .map(part -> new Row(
                        part.source(),
                        Links.nameOf(part.source(), map),
                        part.amount(),
                        Math.min(
                                1,
                                part.amount()
                                        / (double) Math.min(fullBar, all.get(0).amount())),
                        rowsOf(part.details(), map, fullBar)))
                .toList();
    }

    private static final class Cell extends ListCell<Row> {
        private final ProgressBar bar = new ProgressBar(0);
        private final Label amount = new Label();
        private final HBox figures = new HBox(amount, bar);

        Cell() {
            figures.getStyleClass().add("figures");
            setPrefWidth(0);
        }

        @Override
        protected void updateItem(@Nullable Row row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null || empty ? null : row.name());
            setGraphic(row == null || empty ? null : figures);
            if (row != null) {
                amount.setText(Words.of("breakdown.amount", row.amount()));
                bar.setProgress(row.share());
            }
        }
    }
}
