package dev.woodgrain.ide.preview;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.debug.Debugger;
import dev.woodgrain.ide.debug.Sight;
import dev.woodgrain.ide.debug.Stop;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.Dialogs;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Inspection;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.play.Emulation;
import dev.woodgrain.ide.play.Picture;
import dev.woodgrain.ide.play.Status;
import dev.woodgrain.ide.words.Words;
import java.nio.charset.StandardCharsets;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.application.Platform;
import javafx.beans.value.ObservableValue;

/** Passes what the views ask of the running game to the emulator's thread, and what is seen there back to them. */
final class Debugging {
    private final Document document;
    private final Inspection inspection;
    private final Emulation emulation;
    private final ObservableValue<Optional<Status>> status;
    private boolean isEchoOfEmulator;

    Debugging(Document document, Emulation emulation, Feed feed) {
        this.document = document;
        this.emulation = emulation;
        inspection = document.inspection();
        status = feed.picture().map(picture -> picture.map(Picture::status));
        status.subscribe(now -> show(now.flatMap(Status::sight)));
        inspection.interests().subscribe(emulation::attendTo);
        inspection.onRequest(this::carryOut);
        inspection.paused().subscribe(paused -> {
            if (!isEchoOfEmulator) {
                emulation.setPaused(paused);
            }
        });
        feed.onPause(paused -> {
            // Sent back, it could arrive after the next stop, and undo that.
            isEchoOfEmulator = true;
            inspection.paused().set(paused);
            isEchoOfEmulator = false;
        });
    }

    void handle(Actions actions, Dialogs dialogs, BiConsumer<FileKind, byte[]> saver) {
        ObservableValue<Boolean> hasGame = status.map(Optional::isPresent);
        ObservableValue<Boolean> hasMap = inspection.sight().map(Optional::isPresent);
        actions.toggle(Action.LOOK_INSIDE, inspection.open());
        actions.handle(Action.STEP, () -> pauseAnd(emulation::step));
        actions.handle(
                Action.FRAME_BACK, hasGame, () -> status.getValue().ifPresent(now -> goToFrame(now.frame() - 1)));
        actions.handle(Action.STEP_BLOCK, hasMap, () -> step(Debugger.Stride.BLOCK));
        actions.handle(Action.STEP_OVER, hasMap, () -> step(Debugger.Stride.OVER));
        actions.handle(Action.STEP_OUT, hasMap, () -> step(Debugger.Stride.OUT));
        actions.handle(Action.STEP_BACK, hasMap, () -> pauseAnd(emulation::stepBack));
        actions.handle(
                Action.REMOVE_STOPS,
                inspection
                        .interests()
                        .map(now ->
                                !now.breakpoints().isEmpty() || !now.guards().isEmpty()),
                inspection::removeAllStops);
        actions.handle(
                Action.SAVE_SCRIPT,
                hasGame,
                () -> emulation.writeScript(script -> Platform.runLater(() -> {
                    if (script.isExact()
                            || dialogs.ask(
                                            Words.of("script.inexact"),
                                            Words.of("script.inexact.why"),
                                            Answer.SAVE,
                                            Answer.CANCEL)
                                    == Answer.SAVE) {
                        saver.accept(FileKind.SCRIPT, script.text().getBytes(StandardCharsets.UTF_8));
                    }
                })));
    }

    ObservableValue<Optional<Status>> status() {
        return status;
    }

    void goToFrame(long frame) {
        pauseAnd(() -> emulation.goToFrame(frame));
    }

    private void step(Debugger.Stride stride) {
        pauseAnd(() -> emulation.step(stride));
    }

    private void pauseAnd(Runnable deed) {
        inspection.paused().set(true);
        deed.run();
    }

    private void carryOut(Inspection.Request request) {
        if (request instanceof Inspection.Request.Write write) {
            emulation.write(write.variable(), write.value());
        } else if (request instanceof Inspection.Request.FindWhoSet find) {
            inspection.show(Inspection.Page.WATCH);
            pauseAnd(() -> emulation.findWhoSet(find.variable()));
        } else if (request instanceof Inspection.Request.Rewind rewind) {
            pauseAnd(() -> emulation.goTo(rewind.trouble()));
        } else {
            emulation.stopSearching();
        }
    }

    private void show(Optional<Sight> sight) {
        Optional<Stop> before = inspection.sight().get().flatMap(Sight::stop);
        inspection.sight().set(sight);
        sight.flatMap(Sight::stop)
                .filter(stop -> !before.equals(Optional.of(stop)))
                .ifPresent(this::reveal);
    }

    private void reveal(Stop stop) {
        if (!inspection.open().get()) {
            inspection.show(Inspection.Page.WATCH);
        }
        stop.place().ifPresent(document::reveal);
    }
}
