package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.Breakdown;
import dev.woodgrain.ide.debug.FrameCost;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.document.Inspection.HeatMap;
import dev.woodgrain.ide.form.Pills;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** What fills a frame, and the switch of the heat map. */
final class TimePage implements InspectorPage {
    private final BreakdownView view;
    private final Inspection inspection;

    TimePage(Document document) {
        inspection = document.inspection();
        view = new BreakdownView(document);
        view.offer(new HBox(
                new Label(Words.of("heat.name")),
                Pills.of(List.of(HeatMap.values()), choice -> Words.naming("heat", choice), inspection.heatMap())));
    }

    @Override
    public Node node() {
        return view;
    }

    @Override
    public void show(Sight sight) {
        if (inspection.paused().get() || !view.isPointedAt()) {
            FrameCost cost = sight.cost();
            view.show(
                    Breakdown.ofTime(cost, sight.map()),
                    sight.map(),
                    Words.of("breakdown.time", cost.total(), cost.work(), cost.spare()),
                    Math.max(1, cost.work()));
        }
    }
}
