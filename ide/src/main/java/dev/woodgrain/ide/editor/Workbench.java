package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Clipping;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.canvas.Controls;
import dev.woodgrain.ide.canvas.Dragging;
import dev.woodgrain.ide.canvas.Insertion;
import dev.woodgrain.ide.field.Naming;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;

/** The parts of the editor that commands work with. */
record Workbench(
        BlockCanvas canvas,
        Overlay overlay,
        Naming naming,
        Controls controls,
        Dragging dragging,
        Insertion insertion,
        Actions actions,
        BooleanProperty showing) {

    Project project() {
        return canvas.document().project();
    }

    /** The blocks that a command acts on. */
    Set<Id> subjects() {
        return canvas.selection().subjects();
    }

    /** The one of them that the cursor is on. */
    Optional<Block> subject() {
        return canvas.selection().subject().flatMap(id -> BlockTree.block(project(), id));
    }

    /** Where in the scene a card about the subject belongs. */
    Area anchor() {
        Area view = Overlay.areaOf(canvas);
        return canvas.selection()
                .subject()
                .flatMap(id -> canvas.areaOf(new Spot.Whole(id)))
                .map(canvas::inScene)
                .filter(view::overlaps)
                .orElse(new Area(view.x() + Sizes.GUTTER, view.y() + Sizes.GUTTER, 0, 0));
    }

    /** A block from the toolbox, under an id of its own and, if it defines a subroutine, a name of its own. */
    List<Block> renewed(Block offer) {
        return Clipping.copies(List.of(offer), project());
    }

    void apply(String editName, UnaryOperator<Project> change) {
        canvas.document().apply(new Edit(Words.of(editName), change));
    }

    void handle(Action action, Runnable handler) {
        actions.handle(action, showing, handler);
    }

    /** Handles an action that is enabled only while a condition on the project and the selection holds. */
    void handle(Action action, BooleanSupplier possible, Runnable handler) {
        BooleanProperty enabled = new SimpleBooleanProperty();
        Runnable update = () -> enabled.set(showing.get() && possible.getAsBoolean());
        canvas.selection().onChange(update);
        canvas.document().projectProperty().addListener((property, old, changed) -> update.run());
        showing.addListener((property, was, is) -> update.run());
        update.run();
        actions.handle(action, enabled, handler);
    }

    void handleWithSubjects(Action action, Runnable handler) {
        handle(action, () -> !subjects().isEmpty(), handler);
    }

    void handleWithSubject(Action action, Consumer<Block> handler) {
        handle(
                action,
                () -> canvas.selection().subject().isPresent(),
                () -> subject().ifPresent(handler));
    }
}
