package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.search.ProjectSearch;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;

/** Finds placed blocks, counts them, lights them up and steps through them. It keeps up with edits. */
final class FindBar extends HBox {
    private static final PseudoClass NONE_FOUND = PseudoClass.getPseudoClass("none-found");

    private final BlockCanvas canvas;
    private final TextField text = new TextField();
    private final Label count = new Label();
    private List<Id> matches = List.of();
    private int index = -1;
    /** What the user asked the uses of, until they type something else. */
    private Optional<Id> usesOf = Optional.empty();

    FindBar(BlockCanvas canvas) {
        this.canvas = canvas;
        getStyleClass().addAll("editor-card", "block-find-bar");
        setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        setVisible(false);
        text.setId("find-text");
        text.setPromptText(Action.FIND.label());
        text.setAccessibleText(Action.FIND.label());
        text.textProperty().addListener((property, old, typed) -> {
            usesOf = Optional.empty();
            searchAfresh();
        });
        count.setId("find-count");
        getChildren()
                .addAll(
                        text,
                        count,
                        Parts.flat(Words.of("canvas.find.previous"), "mdi2c-chevron-up", () -> step(-1)),
                        Parts.flat(Words.of("canvas.find.next"), "mdi2c-chevron-down", () -> step(1)),
                        Parts.flat(Words.of("canvas.find.close"), "mdi2c-close", this::close));
        text.addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, KeyCode.ENTER));
        canvas.addEventFilter(KeyEvent.KEY_PRESSED, event -> press(event, KeyCode.F3));
        canvas.document().projectProperty().addListener((property, old, changed) -> keepUp());
        canvas.document().onOpen(() -> setVisible(false));
        visibleProperty().addListener((property, was, is) -> keepUp());
    }

    void open() {
        setVisible(true);
        text.requestFocus();
        text.selectAll();
    }

    void showUses(Named named) {
        text.setText(named.name());
        usesOf = Optional.of(named.id());
        open();
        searchAfresh();
    }

    private void close() {
        setVisible(false);
        canvas.requestFocus();
    }

    private void press(KeyEvent event, KeyCode stepper) {
        if (!isVisible()) {
            return;
        }
        if (event.getCode() == stepper || event.getCode() == KeyCode.F3) {
            step(event.isShiftDown() ? -1 : 1);
            event.consume();
        } else if (event.getCode() == KeyCode.ESCAPE && !canvas.isCarrying()) {
            close();
            event.consume();
        }
    }

    private void searchAfresh() {
        search();
        index = -1;
        step(1);
    }

    /** After an edit the count is right again, but the view stays where the user is working. */
    private void keepUp() {
        Optional<Id> current = index < 0 ? Optional.empty() : Optional.of(matches.get(index));
        search();
        index = current.map(matches::indexOf)
                .filter(found -> found >= 0)
                .orElse(Math.min(Math.max(index, 0), matches.size() - 1));
        showCount();
    }

    private void search() {
        Project project = canvas.document().project();
        matches = usesOf.filter(any -> isVisible())
                .map(id -> Names.uses(project, id).stream().map(Block::id).toList())
                .orElseGet(() -> ProjectSearch.find(project, isVisible() ? text.getText() : ""));
        canvas.showFound(ProjectSearch.withThoseThatHide(project, matches));
    }

    private void step(int way) {
        if (!matches.isEmpty()) {
            index = Math.floorMod(index + way, matches.size());
            canvas.reveal(matches.get(index));
        }
        showCount();
    }

    private void showCount() {
        boolean noneFound = matches.isEmpty() && !text.getText().isBlank();
        String counted =
                Words.of(usesOf.isPresent() ? "canvas.find.uses" : "canvas.find.count", index + 1, matches.size());
        count.setText(noneFound ? Words.of("canvas.find.none") : matches.isEmpty() ? "" : counted);
        text.setAccessibleHelp(count.getText());
        pseudoClassStateChanged(NONE_FOUND, noneFound);
    }
}
