package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.debug.Stop;
import dev.woodgrain.ide.debug.Watched;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ScrollPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says why the game has stopped, at which block, and through which calls it came there. */
final class Whereabouts extends ScrollPane {
    private final Document document;
    private final Label sentence = new Label();
    private final VBox calls = new VBox();
    private final Button giveUp = new Button(Words.of("where.give-up"));
    private List<String> names = List.of();
    private Optional<Stop> stop = Optional.empty();

    Whereabouts(Document document) {
        this.document = document;
        sentence.setId("whereabouts");
        sentence.setWrapText(true);
        sentence.setMinHeight(USE_PREF_SIZE);
        calls.setId("calls");
        giveUp.managedProperty().bind(giveUp.visibleProperty());
        giveUp.setOnAction(event -> document.inspection().ask(new Inspection.Request.StopSearching()));
        setContent(new VBox(sentence, calls, giveUp));
        setFitToWidth(true);
        setHbarPolicy(ScrollBarPolicy.NEVER);
        getStyleClass().add("whereabouts");
    }

    void show(Sight sight) {
        sentence.setText(sentenceOf(sight));
        giveUp.setVisible(sight.search() == Sight.Search.UNDER_WAY);
        Optional<Stop> now = sight.stop().filter(any -> !giveUp.isVisible());
        List<Source> sources = now.map(Stop::calls).orElse(List.of());
        List<String> named =
                sources.stream().map(call -> Links.nameOf(call, sight.map())).toList();
        if (!now.equals(stop) || !named.equals(names)) {
            stop = now;
            names = named;
            calls.getChildren().clear();
            sources.forEach(call -> add(call, sight.map()));
        }
    }

    private void add(Source call, GameMap map) {
        Source stack = map.stackOf(call);
        Labeled link = Links.to(call, Links.nameOf(call, map), document);
        link.setGraphic(new FontIcon(
                calls.getChildren().isEmpty() ? "mdi2a-arrow-right-bold" : "mdi2s-subdirectory-arrow-right"));
        calls.getChildren().add(link);
        if (!stack.equals(call)) {
            Label within = new Label(Words.of("where.within", Links.nameOf(stack, map)));
            within.getStyleClass().add("within");
            calls.getChildren().add(within);
        }
    }

    private String sentenceOf(Sight sight) {
        String search = sight.search() == Sight.Search.NONE ? "" : Words.naming("search", sight.search());
        if (sight.search() == Sight.Search.UNDER_WAY || sight.stop().isEmpty()) {
            return search.isEmpty() ? Words.of(document.isBasic() ? "where.hint.basic" : "where.hint") : search;
        }
        Stop at = sight.stop().get();
        String reason = Words.naming(
                "where", at.reason(), at.variable().map(Watched::name).orElse(""));
        return (search + " " + reason).strip();
    }
}
