package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.TextFont;
import dev.woodgrain.blocks.project.TextStyle;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.asset.Editing;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.vox.SpeechPane;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import javafx.animation.Animation.Status;
import javafx.animation.PauseTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.event.Event;
import javafx.scene.Node;
import javafx.scene.control.TextArea;
import javafx.scene.control.TextFormatter;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.BorderPane;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** A message's words and their layout, under the text minikernel's picture of them. */
final class MessageEditor extends BorderPane {
    private static final double PREVIEW_WIDTH = 512;
    /** What is typed without so long a pause is one step in the undo history. */
    private static final Duration PAUSE = Duration.millis(300);

    private final Editing<Message> editing;
    private final TextArea words = Parts.identify(new TextArea(), "text.words");
    private final PauseTransition pause = new PauseTransition(PAUSE);

    MessageEditor(Editing<Message> editing) {
        this.editing = editing;
        ObservableValue<String> layout =
                Bindings.createStringBinding(this::describe, editing.value(), editing.project());
        setCenter(Parts.page(
                new KernelView(
                        editing.place(),
                        List.of(editing.value(), editing.project()),
                        () -> Messages.showing(editing.get(), editing.project().getValue()),
                        KernelView.TEXT,
                        PREVIEW_WIDTH),
                Fields.captioned("text.words", typingBox()),
                Parts.identify(Parts.complaint(words.textProperty().map(MessageEditor::lacking)), "text.lacking"),
                Parts.row(
                        Fields.segments(
                                "text.align",
                                editing.part(Message::alignment, Message::withAlignment),
                                List.of(Message.Alignment.values()),
                                alignment -> Words.naming("text.align", alignment)),
                        Fields.tick("text.multiline", editing.part(Message::multiline, Message::withMultiline))),
                Parts.note(layout),
                new SpeechPane(editing.place(), editing)));
    }

    private Node typingBox() {
        words.setWrapText(true);
        words.setPrefRowCount(3);
        words.setTextFormatter(new TextFormatter<>(this::withinLimit));
        editing.value().subscribe(message -> {
            if (!message.text().equals(words.getText())) {
                words.setText(message.text());
                pause.stop();
            }
        });
        words.textProperty().subscribe(pause::playFromStart);
        pause.setOnFinished(event -> handOver());
        words.focusedProperty().subscribe(this::handOverIfTyping);
        words.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (Action.UNDO.matches(event) || Action.REDO.matches(event)) {
                handOverIfTyping();
                event.consume();
                Event.fireEvent(getScene(), event.copyFor(getScene(), getScene()));
            } else if (event.isShortcutDown()) {
                handOverIfTyping();
            }
        });
        return words;
    }

    private TextFormatter.@Nullable Change withinLimit(TextFormatter.Change change) {
        if (change.getControlNewText().length() <= Message.LONGEST) {
            return change;
        }
        editing.place().shared().dialogs().mention(Words.of("text.too-long", Message.LONGEST));
        return null;
    }

    private void handOverIfTyping() {
        if (pause.getStatus() == Status.RUNNING) {
            pause.stop();
            handOver();
        }
    }

    private void handOver() {
        editing.change(Words.of("text.edit.type"), message -> message.withText(words.getText()));
    }

    private String describe() {
        Message message = editing.get();
        int widest = TextStyle.of(editing.project().getValue()).widest();
        String count = Words.of("text.count", message.text().length(), Message.LONGEST);
        return count + " "
                + (message.slides(widest)
                        ? Words.of("text.slides", widest)
                        : Words.of("text.rows", message.rows(widest).size()));
    }

    private static String lacking(String text) {
        List<String> lacking = TextFont.lacking(text);
        return lacking.isEmpty()
                ? ""
                : Words.of("text.lacking", String.join(" ", lacking), TextFont.CHARACTERS.replaceAll("[\\w ]", ""));
    }
}
