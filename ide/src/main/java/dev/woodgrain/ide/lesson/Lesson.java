package dev.woodgrain.ide.lesson;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.desk.Desk;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.editor.BlockEditor;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** Guides the user through the first game. It only watches the document, so the editor works as it always does. */
public final class Lesson {
    private final Document document;
    private final Actions actions;
    private final Desk desk;
    private final Prompts prompts;
    private final Signpost signpost;
    private final LessonBar bar;
    private final BooleanProperty running = new SimpleBooleanProperty();
    private final BooleanProperty finished = new SimpleBooleanProperty();
    private String lastTask = "";

    public Lesson(TabPlace.Shared shared, BlockEditor editor) {
        document = shared.document();
        actions = shared.actions();
        desk = shared.desk();
        prompts = shared.dialogs();
        signpost = new Signpost(editor);
        Button showMe = Parts.button("lesson.show-me", "mdi2e-eye-outline", this::showMe);
        Button play = Parts.button("lesson.play", Action.PLAY.icon(), () -> actions.run(Action.PLAY));
        StackPane helper = new StackPane(Parts.shownWhile(finished.not(), showMe), Parts.shownWhile(finished, play));
        helper.setMinWidth(Region.USE_PREF_SIZE);
        bar = new LessonBar(
                helper,
                Parts.tool("lesson.restart", Action.RESTART.icon(), this::beginAfresh),
                Parts.tool("lesson.leave", "mdi2c-close", this::leave));
        Parts.shownWhile(running, bar);
        running.subscribe(now -> follow());
        // A half-made step, such as a fall that is not yet the ghost's, would leave the robot off the screen.
        document.inspection().editsRestart().bind(running);
        // Later, when it is known whether this was an edit or another game being opened.
        document.projectProperty().subscribe((before, now) -> Platform.runLater(this::follow));
        document.onOpen(() -> running.set(false));
    }

    /** Takes no room while the lesson is not running. */
    public Node bar() {
        return bar;
    }

    /** Goes on in the open game if it is the lesson's, or else in a recent one that is not finished, or begins. */
    public void takeUp() {
        if (CatchGame.is(document.project())) {
            run();
            return;
        }
        Optional<Path> saved =
                desk.recentFiles().stream().filter(Lesson::isUnfinished).findFirst();
        if (saved.isEmpty()) {
            beginAfresh();
        } else if (desk.open(saved.get())) {
            run();
        }
    }

    private void beginAfresh() {
        if (desk.startWith(CatchGame.blank())) {
            run();
        }
    }

    private void run() {
        running.set(true);
        showMe();
    }

    private void leave() {
        running.set(false);
        if (!finished.get()) {
            prompts.mention(Words.of("lesson.come-back"));
        }
    }

    private void showMe() {
        actions.run(Action.SHOW_ACTIONS);
        follow();
        signpost.bringIntoView();
    }

    private void follow() {
        if (!running.get()) {
            signpost.pointAt(Optional.empty());
            return;
        }
        Progress progress = new Progress(document.project());
        finished.set(progress.step().isEmpty());
        bar.show(progress);
        Optional<Hint> hint = progress.hint();
        signpost.pointAt(hint);
        // The view is left alone while the user tries out something else.
        String task = hint.map(Hint::sentence).orElse("");
        if (!task.equals(lastTask)) {
            lastTask = task;
            signpost.bringIntoView();
        }
    }

    private static boolean isUnfinished(Path file) {
        try {
            return FileKind.PROJECT.isKindOf(file)
                    && GameFiles.read(file) instanceof Game.Blocks game
                    && CatchGame.is(game.project())
                    && new Progress(game.project()).step().isPresent();
        } catch (FileFault goneOrDamaged) {
            return false;
        }
    }
}
