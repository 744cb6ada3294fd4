package dev.woodgrain.ide.field;

import dev.woodgrain.blocks.type.Complaint;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.layout.Lettering;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.paint.Typefaces;
import dev.woodgrain.ide.words.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntConsumer;
import javafx.css.PseudoClass;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/** A text box over a field. Enter or a click elsewhere keeps the text, Escape drops it, and Tab goes on. */
final class TypingBox {
    private static final PseudoClass WRONG = PseudoClass.getPseudoClass("wrong");
    private static final double COMPLAINT_WIDTH = 260;
    private static final double MARGIN = 4;
    private static final int FEWEST_LINES = 2;
    private static final int MOST_LINES = 14;

    private final Overlay overlay;
    private final Typefaces typefaces;
    private final Opening opening;
    private final Consumer<String> keep;
    private final TextInputControl input;
    private final Label complaint = new Label();
    private final VBox companion = new VBox();
    private Function<String, Optional<Complaint>> check = text -> Optional.empty();

    /** A box of one line, or for prose one that wraps. */
    TypingBox(Overlay overlay, Typefaces typefaces, Opening opening, boolean isProse, Consumer<String> keep) {
        this.overlay = overlay;
        this.typefaces = typefaces;
        this.opening = opening;
        this.keep = keep;
        input = isProse ? new TextArea() : new TextField();
        input.setId("field-editor");
        input.setMaxWidth(Region.USE_PREF_SIZE);
        input.setStyle("-fx-font-size: " + lettering().size() * scale() + "px");
        input.textProperty().addListener((property, old, text) -> follow(text));
        input.addEventFilter(KeyEvent.KEY_PRESSED, this::press);
        complaint.getStyleClass().add("field-complaint");
        complaint.setWrapText(true);
        complaint.setMaxWidth(COMPLAINT_WIDTH);
        complaint.visibleProperty().bind(complaint.textProperty().isNotEmpty());
        complaint.managedProperty().bind(complaint.visibleProperty());
        companion.getStyleClass().add("typing-box");
        companion.setPickOnBounds(false);
        companion.getChildren().add(complaint);
    }

    void checkWith(Function<String, Optional<Complaint>> rule) {
        check = rule;
    }

    /** Lets Up and Down count, as far as the field allows. */
    void countWithArrows() {
        input.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            int step = event.getCode() == KeyCode.UP ? 1 : event.getCode() == KeyCode.DOWN ? -1 : 0;
            if (step != 0) {
                event.consume();
                int number = Numerals.parse(input.getText()).orElse(0) + step;
                boolean inHex = input.getText().startsWith("$") && number >= 0;
                String next = inHex ? Numerals.hex(number) : Integer.toString(number);
                replace(check.apply(next).isEmpty() ? next : input.getText());
            }
        });
    }

    /** Adds a picker, made from what it should call when a number is picked. */
    void offer(Function<IntConsumer, Picker> maker) {
        List<Picker> made = new ArrayList<>();
        Picker picker = maker.apply(number -> {
            replace(made.get(0).spelled(number));
            finish(0);
        });
        made.add(picker);
        companion.getChildren().add(picker.node());
        input.textProperty()
                .addListener((property, old, text) -> Numerals.parse(text).ifPresent(picker::show));
        input.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode().isArrowKey()) {
                event.consume();
                replace(picker.spelled(
                        picker.stepped(Numerals.parse(input.getText()).orElse(0), event.getCode())));
            }
        });
    }

    void open(String name, String text) {
        input.setAccessibleText(name);
        input.setText(opening.typed().isEmpty() ? text : opening.typed());
        follow(input.getText());
        overlay.showOver(input, companion, opening.area().grown(MARGIN), this::leave);
        input.requestFocus();
        if (opening.typed().isEmpty()) {
            input.selectAll();
        } else {
            input.end();
        }
    }

    private void follow(String text) {
        // While a number is only begun, it is too early to call it wrong.
        boolean begun = text.matches("\\s*[-−+]?(\\$|%|0[xXbB])?");
        complain(begun ? Optional.empty() : check.apply(text));
        if (input instanceof TextArea area) {
            area.setWrapText(true);
            area.setPrefWidth((Sizes.PROSE_WIDTH + Sizes.GUTTER) * scale());
            int lines = typefaces.wrap(text, Lettering.PROSE, Sizes.PROSE_WIDTH).size();
            area.setPrefRowCount(Math.max(FEWEST_LINES, Math.min(MOST_LINES, lines + 1)));
        } else {
            double wanted = (typefaces.width(text, Lettering.LABEL) + Sizes.FIELD) * scale();
            input.setPrefSize(
                    Math.max(opening.area().width() + 2 * MARGIN, Math.min(wanted, Sizes.PROSE_WIDTH * scale())),
                    Sizes.FIELD * scale() + 2 * MARGIN);
        }
    }

    private void complain(Optional<Complaint> wrong) {
        complaint.setText(
                wrong.map(found -> found.cause() + " " + found.remedy()).orElse(""));
        input.pseudoClassStateChanged(WRONG, wrong.isPresent());
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.ENTER && event.isShiftDown() && input instanceof TextArea) {
            input.replaceSelection("\n");
        } else if (event.getCode() == KeyCode.ENTER) {
            finish(0);
        } else if (event.getCode() == KeyCode.TAB) {
            finish(event.isShiftDown() ? -1 : 1);
        } else if (event.getCode() == KeyCode.ESCAPE) {
            overlay.close();
        } else {
            if (Action.SAVE.matches(event) || Action.SAVE_AS.matches(event)) {
                overlay.leave();
            }
            return;
        }
        event.consume();
    }

    private void finish(int tab) {
        Optional<Complaint> wrong = check.apply(input.getText());
        complain(wrong);
        if (wrong.isEmpty()) {
            overlay.leave();
            if (tab != 0) {
                opening.onTab().accept(tab);
            }
        }
    }

    private void leave() {
        check.apply(input.getText())
                .ifPresentOrElse(
                        wrong -> overlay.say(Words.of("field.kept", wrong.cause())),
                        () -> keep.accept(input.getText().strip()));
    }

    private void replace(String text) {
        input.setText(text);
        input.selectAll();
    }

    private Lettering lettering() {
        return input instanceof TextArea ? Lettering.PROSE : Lettering.LABEL;
    }

    /** However far out the view is, what is typed can be read. */
    private double scale() {
        return Math.max(0.9, opening.zoom());
    }
}
