package dev.woodgrain.ide.dialog;

import dev.woodgrain.ide.theme.Logo;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.stream.Stream;
import javafx.animation.FadeTransition;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableBooleanValue;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.image.ImageView;
import javafx.scene.layout.Region;
import javafx.stage.Window;
import javafx.util.Duration;

/** Questions as dialogs over a window, and passing remarks as a notice inside it. */
public final class Dialogs implements Prompts {
    private static final double TEXT_WIDTH = 460;
    private static final Duration READING_TIME = Duration.seconds(4);

    private final Window owner;
    private final Label notice = new Label();
    private final FadeTransition fade = new FadeTransition(Duration.millis(400), notice);

    public Dialogs(Window owner) {
        this.owner = owner;
        notice.getStyleClass().add("notice");
        notice.setWrapText(true);
        notice.setMouseTransparent(true);
        notice.setVisible(false);
        fade.setDelay(READING_TIME);
        fade.setToValue(0);
        fade.setOnFinished(event -> notice.setVisible(false));
    }

    /** For the window to lay over its contents. */
    public Node notice() {
        return notice;
    }

    @Override
    public void mention(String text) {
        fade.stop();
        notice.setText(text);
        notice.setOpacity(1);
        notice.setVisible(true);
        fade.playFromStart();
    }

    @Override
    public Answer ask(String headline, String text, Answer... answers) {
        List<ButtonType> buttons = Stream.of(answers)
                .map(answer -> new ButtonType(Words.naming("answer", answer), roleOf(answer, answers)))
                .toList();
        Dialog<ButtonType> dialog = dialog(headline, paragraph(text));
        dialog.getDialogPane().getButtonTypes().setAll(buttons);
        return answers[dialog.showAndWait().map(buttons::indexOf).orElse(answers.length - 1)];
    }

    /** A dialog in the window's theme, as yet without buttons. */
    public Dialog<ButtonType> dialog(String headline, Node content) {
        Dialog<ButtonType> dialog = new Dialog<>();
        dialog.initOwner(owner);
        dialog.setTitle(Words.of("window.name"));
        dialog.setHeaderText(headline);
        dialog.setGraphic(new ImageView(Logo.icon(3)));
        dialog.getDialogPane().setContent(content);
        return dialog;
    }

    /** Shows a dialog with a button to go ahead and one to cancel, and waits for either. */
    public static boolean confirm(Dialog<ButtonType> dialog, String verb, ObservableBooleanValue possible) {
        ButtonType accept = new ButtonType(verb, ButtonData.OK_DONE);
        ButtonType cancel = new ButtonType(Words.naming("answer", Answer.CANCEL), ButtonData.CANCEL_CLOSE);
        dialog.getDialogPane().getButtonTypes().setAll(accept, cancel);
        Node button = dialog.getDialogPane().lookupButton(accept);
        button.setId("confirm");
        button.disableProperty().bind(Bindings.not(possible));
        return dialog.showAndWait().filter(accept::equals).isPresent();
    }

    public static Label paragraph(String text) {
        Label paragraph = new Label(text);
        paragraph.setWrapText(true);
        paragraph.setPrefWidth(TEXT_WIDTH);
        paragraph.setMinHeight(Region.USE_PREF_SIZE);
        return paragraph;
    }

    private static ButtonData roleOf(Answer answer, Answer[] all) {
        if (answer == all[0]) {
            return ButtonData.OK_DONE;
        }
        return answer == all[all.length - 1] ? ButtonData.CANCEL_CLOSE : ButtonData.LEFT;
    }
}
