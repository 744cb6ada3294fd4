package dev.woodgrain.ide.easel;

import dev.woodgrain.ide.pixel.Easel;
import dev.woodgrain.ide.pixel.Layer;
import dev.woodgrain.ide.pixel.Pixel;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;

/** Drawing without a mouse: the arrows move a cursor, and Space is the button. */
final class Keys {
    private static final Map<KeyCode, Pixel> STEPS = Map.of(
            KeyCode.LEFT, new Pixel(-1, 0),
            KeyCode.RIGHT, new Pixel(1, 0),
            KeyCode.UP, new Pixel(0, -1),
            KeyCode.DOWN, new Pixel(0, 1));

    private final Kit kit;
    private final Board board;

    private Keys(Kit kit, Board board) {
        this.kit = kit;
        this.board = board;
    }

    static void install(Kit kit, Board board) {
        Keys keys = new Keys(kit, board);
        // Filters, since the board would scroll by these keys itself.
        board.addEventFilter(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isShortcutDown() && !event.isAltDown() && keys.press(event)) {
                event.consume();
            }
        });
        board.addEventFilter(KeyEvent.KEY_RELEASED, event -> {
            if (event.getCode() == KeyCode.SPACE) {
                kit.work(Easel::release);
            }
        });
        board.focusedProperty().subscribe((was, is) -> kit.work(Easel::release));
    }

    private boolean press(KeyEvent event) {
        Pixel step = STEPS.get(event.getCode());
        if (step != null) {
            step(step, event.isShiftDown());
            return true;
        }
        switch (event.getCode()) {
            case SPACE -> putDown(event.isShiftDown());
            case ENTER -> putDownOrLift(event.isShiftDown());
            case ESCAPE -> kit.work(Easel::cancel);
            case K -> colourRow(event.isShiftDown() ? Layer.BACKGROUND : Layer.PIXELS);
            default -> {
                return false;
            }
        }
        return true;
    }

    private void step(Pixel step, boolean shifts) {
        if (shifts && !kit.easel.isDrawing()) {
            kit.work(easel -> easel.shift(step.x(), step.y()));
            return;
        }
        Pixel next = cursor().moved(step.x(), step.y());
        Pixel reached = kit.easel.drawing().holds(next) ? next : cursor();
        kit.easel.dragTo(reached);
        kit.cursor.set(Optional.of(reached));
        board.revealCursor();
    }

    /** A key that is held comes again and again. */
    private void putDown(boolean erases) {
        if (!kit.easel.isDrawing()) {
            kit.cursor.set(Optional.of(cursor()));
            kit.press(cursor(), erases);
        }
    }

    private void putDownOrLift(boolean erases) {
        if (kit.easel.isDrawing()) {
            kit.work(Easel::release);
        } else {
            putDown(erases);
        }
    }

    private void colourRow(Layer layer) {
        List<Integer> bands = kit.easel.drawing().bandsOf(cursor().y(), layer);
        if (!bands.isEmpty()) {
            kit.pressBand(layer, bands.get(0));
            kit.easel.dragToBand(bands.get(bands.size() - 1));
            kit.work(Easel::release);
        }
    }

    private Pixel cursor() {
        return kit.cursor.get().filter(kit.easel.drawing()::holds).orElse(new Pixel(0, 0));
    }
}
