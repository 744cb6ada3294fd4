package dev.woodgrain.ide.editor;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.overlay.Menus;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.Point2D;
import javafx.scene.control.MenuItem;
import javafx.scene.control.SeparatorMenuItem;

/** The menu of the selected blocks, and that of the background. */
record ContextMenus(
        Workbench bench, Transfers transfers, BlockCommands blocks, CanvasCommands whole, DebugCommands debug) {
    void showForPointer(Point2D scenePoint) {
        show(scenePoint, true);
    }

    void showForKeyboard(Point2D scenePoint) {
        show(scenePoint, false);
    }

    private void show(Point2D scenePoint, boolean byPointer) {
        Optional<Point2D> pointer = Optional.of(scenePoint).filter(any -> byPointer);
        List<MenuItem> items =
                bench.subjects().isEmpty() ? forBackground(pointer.map(bench.canvas()::fromScene)) : forBlocks(pointer);
        Menus.show(bench.overlay(), items, scenePoint.getX(), scenePoint.getY(), 0);
    }

    private List<MenuItem> forBlocks(Optional<Point2D> pointer) {
        MenuItem duplicate = item(Action.DUPLICATE);
        pointer.ifPresent(point -> duplicate.setOnAction(event -> transfers.duplicateToPointer(point)));
        MenuItem collapse = item(Action.COLLAPSE);
        collapse.setText(Words.of(blocks.isCollapsed() ? "canvas.expand" : "canvas.collapse"));
        MenuItem disable = item(Action.DISABLE);
        disable.setText(Words.of(blocks.isDisabled() ? "canvas.enable" : "canvas.disable"));
        MenuItem breakpoint = item(Action.BREAKPOINT);
        breakpoint.setText(debug.hasBreakpoint() ? Words.of("canvas.no-breakpoint") : breakpoint.getText());
        MenuItem guard = item(Action.STOP_ON_CHANGE);
        guard.setText(debug.isGuarded() ? Words.of("canvas.no-guard") : guard.getText());
        return Stream.of(
                        duplicate,
                        item(Action.CUT),
                        item(Action.COPY),
                        item(Action.PASTE),
                        item(Action.DELETE),
                        new SeparatorMenuItem(),
                        item(Action.NOTE),
                        collapse,
                        disable,
                        item(Action.MAKE_SUBROUTINE),
                        new SeparatorMenuItem(),
                        breakpoint,
                        guard,
                        item(Action.WHO_SET),
                        new SeparatorMenuItem(),
                        item(Action.GO_TO_DEFINITION),
                        item(Action.FIND_USES),
                        item(Action.RENAME),
                        item(Action.SAVE_PICTURE),
                        item(Action.BLOCK_HELP))
                .filter(item -> !item.isDisable())
                .toList();
    }

    private List<MenuItem> forBackground(Optional<Point2D> point) {
        MenuItem paste = item(Action.PASTE);
        paste.setOnAction(event -> transfers.paste(point));
        MenuItem comment = item(Action.ADD_COMMENT);
        comment.setOnAction(event -> whole.addComment(point));
        return List.of(
                item(Action.UNDO),
                item(Action.REDO),
                new SeparatorMenuItem(),
                paste,
                comment,
                new SeparatorMenuItem(),
                item(Action.TIDY_UP),
                item(Action.COLLAPSE_ALL),
                item(Action.EXPAND_ALL),
                item(Action.ZOOM_TO_FIT),
                new SeparatorMenuItem(),
                item(Action.DELETE_ALL));
    }

    private MenuItem item(Action action) {
        return bench.actions().menuItem(action);
    }
}
