package dev.woodgrain.ide.window;

import dev.woodgrain.ide.desk.Rehearsal;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.logging.Level;
import java.util.logging.Logger;
import javafx.application.Platform;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** Starts JavaFX and the window, or says in one line why it cannot. */
public final class Desktop {
    /** JavaFX warns about being on the class path, where it works well. A logger must be held to keep its level. */
    private static final Logger TOOLKIT_LOG = Logger.getLogger("javafx");

    private Desktop() {}

    /** Returns when the window has closed. */
    public static void open(Optional<Path> file) throws FileFault {
        if (file.isPresent() && !Files.exists(file.get())) {
            throw new FileFault(file.get(), Words.of("file.missing"));
        }
        TOOLKIT_LOG.setLevel(Level.SEVERE);
        CompletableFuture<Void> closed = new CompletableFuture<>();
        try {
            Platform.startup(() -> {});
        } catch (RuntimeException | UnsatisfiedLinkError missing) {
            boolean noDisplay = String.valueOf(missing.getMessage()).contains("DISPLAY");
            throw new FileFault("woodgrain", Words.of(noDisplay ? "window.no-display" : "window.no-gtk"));
        }
        // JavaFX draws nothing until its start is over, so a dialog opened during it would never be seen.
        Platform.runLater(() -> show(file, closed));
        closed.join();
    }

    private static void show(Optional<Path> file, CompletableFuture<Void> closed) {
        try {
            Stage stage = new Stage();
            MainWindow window = new MainWindow(stage, Surroundings.ofThisComputer(stage));
            stage.addEventHandler(WindowEvent.WINDOW_HIDDEN, event -> closed.complete(null));
            Thread.setDefaultUncaughtExceptionHandler(window.crashReport());
            // Logging out, or Ctrl+C in the terminal, ends the program without closing the window.
            Runtime.getRuntime().addShutdownHook(new Thread(window.desk()::close));
            window.show(file);
            Rehearsal.start();
        } catch (RuntimeException | Error bug) {
            closed.completeExceptionally(bug);
        }
    }
}
