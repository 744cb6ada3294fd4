package dev.woodgrain.ide.inspector;

import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.debug.Trouble;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.words.Words;
import java.util.Optional;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;

/** Says what has gone wrong in the game, names what is to blame, and offers to go back to it. */
public final class TroubleNotice extends HBox {
    private final Document document;
    private final Label sentences = new Label();
    private final HBox culprits = new HBox();
    private Optional<Trouble> trouble = Optional.empty();

    public TroubleNotice(Document document) {
        this.document = document;
        sentences.setId("trouble-sentences");
        sentences.setWrapText(true);
        sentences.setMinHeight(USE_PREF_SIZE);
        culprits.setId("culprits");
        VBox words = new VBox(sentences, culprits);
        words.setMinWidth(0);
        setHgrow(words, Priority.ALWAYS);
        Button rewind = new Button(Words.of("notice.rewind"), new FontIcon("mdi2r-rewind"));
        rewind.setId("rewind-to-trouble");
        rewind.setMinWidth(USE_PREF_SIZE);
        rewind.setOnAction(event -> trouble.map(Inspection.Request.Rewind::new).ifPresent(document.inspection()::ask));
        Button dismiss = Parts.flat(Words.of("inspector.close"), "mdi2c-close", () -> setVisible(false));
        dismiss.setId("dismiss-trouble");
        dismiss.setFocusTraversable(true);
        getChildren().addAll(new FontIcon("mdi2a-alert"), words, rewind, dismiss);
        setId("trouble-notice");
        setVisible(false);
        managedProperty().bind(visibleProperty());
        document.inspection().sight().subscribe(this::follow);
    }

    private void follow(Optional<Sight> sight) {
        Optional<Trouble> now = sight.flatMap(Sight::trouble);
        if (now.equals(trouble)) {
            return;
        }
        trouble = now;
        setVisible(now.isPresent());
        now.ifPresent(news -> {
            GameMap map = sight.orElseThrow().map();
            sentences.setText(news.sentences());
            Label lead = new Label(Words.naming("notice", news.kind()));
            lead.setMinWidth(USE_PREF_SIZE);
            culprits.getChildren().setAll(lead);
            for (Source culprit : news.culprits()) {
                Labeled link = Links.to(culprit, Links.nameOf(culprit, map), document);
                link.setGraphic(new FontIcon("mdi2a-arrow-right-bold"));
                culprits.getChildren().add(link);
            }
        });
    }
}
