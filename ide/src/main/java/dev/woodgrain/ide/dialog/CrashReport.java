package dev.woodgrain.ide.dialog;

import dev.woodgrain.ide.words.Words;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import javafx.application.Platform;
import javafx.event.ActionEvent;
import javafx.scene.control.ButtonBar.ButtonData;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.TextArea;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.layout.VBox;

/**
 * Shows an exception that nothing caught as a report to copy. The document is immutable, so it cannot be half changed.
 */
public final class CrashReport implements Thread.UncaughtExceptionHandler {
    private static final int FRAMES_THAT_TELL_FAULTS_APART = 3;

    private final Dialogs dialogs;
    private final Set<List<StackTraceElement>> reported = new HashSet<>();
    private boolean showing;

    public CrashReport(Dialogs dialogs) {
        this.dialogs = dialogs;
    }

    @Override
    public void uncaughtException(Thread thread, Throwable thrown) {
        Platform.runLater(() -> {
            List<StackTraceElement> place = Arrays.stream(thrown.getStackTrace())
                    .limit(FRAMES_THAT_TELL_FAULTS_APART)
                    .toList();
            // A fault that comes with every frame or every edit must not lock the user out of the window.
            if (!showing && reported.add(place)) {
                show(report(thread, thrown));
            } else {
                dialogs.mention(Words.of("crash.again"));
            }
        });
    }

    private void show(String report) {
        TextArea text = new TextArea(report);
        text.setEditable(false);
        text.getStyleClass().add("crash-report");
        Dialog<ButtonType> dialog = dialogs.dialog(
                Words.of("crash.headline"), new VBox(12, Dialogs.paragraph(Words.of("crash.text")), text));
        ButtonType copy = new ButtonType(Words.of("crash.copy"), ButtonData.LEFT);
        dialog.getDialogPane()
                .getButtonTypes()
                .setAll(copy, new ButtonType(Words.of("crash.go-on"), ButtonData.CANCEL_CLOSE));
        dialog.getDialogPane().lookupButton(copy).addEventFilter(ActionEvent.ACTION, event -> {
            Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, report));
            event.consume();
        });
        dialog.setOnHidden(event -> showing = false);
        showing = true;
        dialog.show();
    }

    private static String report(Thread thread, Throwable thrown) {
        StringWriter report = new StringWriter();
        report.append("Woodgrain " + CrashReport.class.getPackage().getImplementationVersion())
                .append(", Java " + Runtime.version())
                .append(", " + System.getProperty("os.name"))
                .append(", thread " + thread.getName() + "\n");
        thrown.printStackTrace(new PrintWriter(report));
        return report.toString();
    }
}
