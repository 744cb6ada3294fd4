package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Stop;
import dev.woodgrain.ide.debug.Watched;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Inspection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;

/** Where the game stands, beside what its variables and sprites hold. */
final class WatchPage implements InspectorPage {
    private static final double ROW_WIDTH = 284;

    private final Inspection inspection;
    private final Whereabouts whereabouts;
    private final FlowPane rows = new FlowPane();
    private final HBox page;
    private final Set<Watched.Key> openLists = new HashSet<>();
    private final Map<Watched.Key, WatchRow> shown = new LinkedHashMap<>();
    private List<Watched> variables = List.of();

    WatchPage(Document document) {
        inspection = document.inspection();
        whereabouts = new Whereabouts(document);
        rows.getStyleClass().add("watch-rows");
        ScrollPane scrolling = new ScrollPane(rows);
        scrolling.setFitToWidth(true);
        scrolling.setHbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scrolling.setMinWidth(ROW_WIDTH);
        scrolling.setPrefWidth(ROW_WIDTH);
        HBox.setHgrow(scrolling, Priority.ALWAYS);
        page = new HBox(whereabouts, scrolling);
        inspection.guards().subscribe(guards -> shown.values().forEach(WatchRow::followSwitches));
        inspection.paused().subscribe(paused -> shown.values().forEach(WatchRow::followSwitches));
    }

    @Override
    public Node node() {
        return page;
    }

    @Override
    public void show(Sight sight) {
        whereabouts.show(sight);
        List<Watched> now =
                sight.readings().stream().map(Sight.Reading::variable).toList();
        if (!now.equals(variables)) {
            variables = now;
            layOut();
        }
        Optional<Watched.Key> culprit = sight.stop().flatMap(Stop::variable).map(Watched::key);
        shown.forEach((key, row) -> row.light(culprit.equals(Optional.of(key))));
        for (int i = 0; i < variables.size(); i++) {
            int column = i;
            List<Integer> values = sight.readings().get(i).values();
            Watched variable = variables.get(i);
            rowOf(variable)
                    .show(
                            values,
                            sight.samples().stream()
                                    .map(sample -> sample.get(column))
                                    .toList());
            List<Watched> items = itemsShownOf(variable);
            for (int item = 0; item < items.size(); item++) {
                rowOf(items.get(item)).show(List.of(values.get(item)), List.of());
            }
        }
    }

    private void layOut() {
        Map<Watched.Key, WatchRow> old = Map.copyOf(shown);
        shown.clear();
        variables.stream()
                .flatMap(variable -> Stream.concat(Stream.of(variable), itemsShownOf(variable).stream()))
                .forEach(variable -> shown.put(
                        variable.key(),
                        Optional.ofNullable(old.get(variable.key()))
                                .filter(row -> row.suits(variable))
                                .orElseGet(() -> new WatchRow(variable, inspection, () -> toggle(variable)))));
        rows.getChildren().setAll(shown.values());
    }

    private void toggle(Watched list) {
        if (!openLists.remove(list.key())) {
            openLists.add(list.key());
        }
        layOut();
        inspection.sight().get().ifPresent(this::show);
    }

    private List<Watched> itemsShownOf(Watched variable) {
        return openLists.contains(variable.key()) ? variable.items() : List.of();
    }

    private WatchRow rowOf(Watched variable) {
        return Objects.requireNonNull(shown.get(variable.key()));
    }
}
