package dev.woodgrain.ide.overlay;

import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.words.Words;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** A card that asks for a few lines of text, checks them as they are typed, and has a button to go ahead. */
public final class Form {
    private static final double WIDTH = 270;

    private final Overlay overlay;
    private final VBox card = new VBox();
    private final Label complaint = new Label();
    private final Button accept = new Button();
    private final Map<TextField, Function<String, Optional<String>>> checks = new LinkedHashMap<>();

    public Form(Overlay overlay, String title) {
        this.overlay = overlay;
        card.setPrefWidth(WIDTH);
        add(new Label(title), "card-title");
    }

    /**
     * Adds a line to fill in, and returns the means to read it.
     *
     * @param check what is wrong with a text, if anything
     */
    public Supplier<String> ask(String caption, String first, Function<String, Optional<String>> check) {
        TextField field = new TextField(first);
        Label label = new Label(caption);
        label.setLabelFor(field);
        add(label, "card-caption");
        card.getChildren().add(field);
        checks.put(field, check);
        field.textProperty().addListener((property, old, text) -> check());
        field.setOnAction(event -> accept.fire());
        return () -> field.getText().strip();
    }

    public void explain(String text) {
        add(new Label(text), "card-caption");
    }

    public void show(Area anchor, String verb, Runnable onAccept) {
        add(complaint, "card-complaint");
        complaint.managedProperty().bind(complaint.textProperty().isNotEmpty());
        accept.setText(verb);
        accept.getStyleClass().add("accent");
        accept.setOnAction(event -> {
            overlay.close();
            onAccept.run();
        });
        Button cancel = new Button(Words.of("canvas.cancel"));
        cancel.setOnAction(event -> overlay.close());
        HBox buttons = new HBox(cancel, accept);
        buttons.getStyleClass().add("card-buttons");
        card.getChildren().add(buttons);
        check();
        overlay.showBelow(card, anchor);
        checks.keySet().stream()
                .<Node>map(field -> field)
                .findFirst()
                .orElse(accept)
                .requestFocus();
    }

    private void check() {
        Optional<String> wrong = checks.entrySet().stream()
                .flatMap(
                        check -> check.getValue().apply(check.getKey().getText().strip()).stream())
                .findFirst();
        complaint.setText(wrong.orElse(""));
        accept.setDisable(wrong.isPresent());
    }

    private void add(Label label, String style) {
        label.getStyleClass().add(style);
        label.setWrapText(true);
        card.getChildren().add(label);
    }
}
