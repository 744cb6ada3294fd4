package dev.woodgrain.ide.code;

import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.function.Supplier;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import org.fxmisc.richtext.CodeArea;
import org.kordamp.ikonli.javafx.FontIcon;

/** Finds text in the listing that is showing, in any letter case. Enter and Shift+Enter step, and Escape closes. */
final class FindBar extends HBox {
    private final Supplier<Listing> showing;
    private final TextField query = new TextField();
    private final Label count = new Label();

    FindBar(Supplier<Listing> showing) {
        this.showing = showing;
        query.setId("find-in-code");
        query.setPromptText(Words.of("code.find"));
        count.setId("found-in-code");
        getChildren().addAll(new FontIcon("mdi2m-magnify"), query, count);
        getStyleClass().add("code-bar");
        managedProperty().bind(visibleProperty());
        setVisible(false);
        query.textProperty().addListener((observed, before, now) -> step(0));
        query.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    void open() {
        setVisible(true);
        query.requestFocus();
        query.selectAll();
    }

    private void pressed(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER) {
            step(event.isShiftDown() ? -1 : 1);
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE) {
            showing.get().area().requestFocus();
            setVisible(false);
            event.consume();
        }
    }

    /** Selects the match before the selection, the first from its start, or the one after that. */
    private void step(int direction) {
        CodeArea area = showing.get().area();
        List<MatchResult> matches = query.getText().isEmpty()
                ? List.of()
                : Pattern.compile(query.getText(), Pattern.LITERAL | Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE)
                        .matcher(area.getText())
                        .results()
                        .toList();
        if (matches.isEmpty()) {
            count.setText(query.getText().isEmpty() ? "" : Words.of("code.found-none"));
            return;
        }
        int from = area.getSelection().getStart() + Math.max(0, direction);
        long before = matches.stream().filter(match -> match.start() < from).count();
        int index = Math.floorMod(before + Math.min(0, direction), matches.size());
        area.selectRange(matches.get(index).start(), matches.get(index).end());
        showing.get().scrollTo(showing.get().caretLine());
        count.setText(Words.of("code.found", index + 1, matches.size()));
    }
}
