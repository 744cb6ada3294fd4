package dev.woodgrain.ide.canvas;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.edit.Lifted;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.TextField;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.field.FieldEditors;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Piece;
import dev.woodgrain.ide.layout.Route;
import dev.woodgrain.ide.layout.Sizes;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.words.Words;
import java.util.LinkedHashSet;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiFunction;
import javafx.geometry.Point2D;
import javafx.scene.AccessibleRole;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/**
 * What keys do on the canvas. On a whole block some letters are commands; anywhere else, typing fills the field in or
 * searches for a block to insert.
 */
public final class Keyboard {
    /** What keys ask of the rest of the editor. */
    public interface Host {
        void focusToolbox();

        void searchToolbox(String typed);

        void showMenu(Point2D scenePoint);

        void run(Action action);
    }

    private final BlockCanvas canvas;
    private final Overlay overlay;
    private final Controls controls;
    private final Host host;
    private final Selection selection;
    private @Nullable Moving moving;

    private Keyboard(BlockCanvas canvas, Overlay overlay, Controls controls, Host host) {
        this.canvas = canvas;
        this.overlay = overlay;
        this.controls = controls;
        this.host = host;
        selection = canvas.selection();
    }

    public static void install(BlockCanvas canvas, Overlay overlay, Controls controls, Host host) {
        Keyboard keyboard = new Keyboard(canvas, overlay, controls, host);
        canvas.setOnKeyPressed(keyboard::press);
        canvas.setOnKeyTyped(keyboard::type);
        canvas.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> keyboard.stopMoving());
        canvas.focusedProperty().addListener((property, was, is) -> keyboard.stopMoving());
        canvas.setAccessibleRole(AccessibleRole.NODE);
        canvas.setAccessibleRoleDescription(Words.of("tell.canvas"));
        canvas.setAccessibleHelp(Words.of("tell.keys"));
        canvas.selection().onChange(keyboard::tell);
        canvas.document().projectProperty().addListener((property, old, changed) -> {
            keyboard.stopMoving();
            keyboard.tell();
        });
        keyboard.tell();
    }

    private void press(KeyEvent event) {
        Moving current = moving;
        if (current != null) {
            moving = null;
            moving = current.press(event) ? current : null;
            event.consume();
        } else if (event.isShortcutDown() ? pressWithShortcut(event.getCode()) : pressPlain(event)) {
            event.consume();
        }
    }

    private boolean pressWithShortcut(KeyCode key) {
        double stride = 2 * Sizes.ROW;
        switch (key) {
            case ENTER -> showMenu();
            case LEFT -> canvas.pan(-stride, 0);
            case RIGHT -> canvas.pan(stride, 0);
            case UP -> canvas.pan(0, -stride);
            case DOWN -> canvas.pan(0, stride);
            default -> {
                return false;
            }
        }
        return true;
    }

    private boolean pressPlain(KeyEvent event) {
        if (event.isAltDown() || (event.getCode() == KeyCode.F10 && !event.isShiftDown())) {
            return false;
        }
        switch (event.getCode()) {
            case UP, DOWN -> vertical(event.getCode() == KeyCode.UP ? -1 : 1, event.isShiftDown());
            case LEFT -> walk((route, spot) -> route.along(spot, -1));
            case RIGHT -> walk((route, spot) -> route.along(spot, 1));
            case HOME -> walk((route, spot) -> route.byStack(spot, 0));
            case END -> walk(Route::endOfStack);
            case PAGE_UP -> walk((route, spot) -> route.byStack(spot, -1));
            case PAGE_DOWN -> walk((route, spot) -> route.byStack(spot, 1));
            case ENTER, SPACE -> activate();
            case CONTEXT_MENU, F10 -> showMenu();
            case ESCAPE -> {
                selection.clear();
                return false;
            }
            default -> {
                return false;
            }
        }
        return true;
    }

    private void type(KeyEvent event) {
        String typed = event.getCharacter();
        // AltGr arrives as Ctrl with Alt, and types a character.
        boolean isShortcut = event.isMetaDown() || event.isControlDown() != event.isAltDown();
        if (moving != null || isShortcut || typed.isBlank() || Character.isISOControl(typed.charAt(0))) {
            return;
        }
        event.consume();
        Optional<Spot> cursor = selection.cursor();
        if (cursor.map(Spot.Whole.class::isInstance).orElse(true) && command(typed)) {
            return;
        }
        Optional<Piece.Control> field = cursor.flatMap(controls::at).filter(FieldEditors::isTyped);
        boolean isText = field.filter(control -> ((Piece.Entry) control).field() instanceof TextField)
                .isPresent();
        if (isText || (field.isPresent() && typed.matches("[-$%0-9]"))) {
            controls.open(cursor.orElseThrow(), typed);
        } else {
            host.searchToolbox(typed.equals("/") ? "" : typed);
        }
    }

    private boolean command(String letter) {
        boolean onBlock = selection.subject().isPresent();
        if (!onBlock && "mxd".contains(letter)) {
            return false;
        }
        switch (letter) {
            case "t" -> host.focusToolbox();
            case "n" -> walk((route, spot) -> route.byStack(spot, 1));
            case "b" -> walk((route, spot) -> route.byStack(spot, -1));
            case "c" -> host.run(Action.TIDY_UP);
            case "d" -> host.run(Action.DUPLICATE);
            case "x" -> host.run(Action.DETACH);
            case "m", "M" -> selection.subject().ifPresent(id -> startMoving(id, letter.equals("M")));
            default -> {
                return false;
            }
        }
        return true;
    }

    /** A stack moves whole from its top. From inside, a block comes alone unless it is asked to bring the rest. */
    private void startMoving(Id id, boolean withThoseBelow) {
        Project project = canvas.document().project();
        boolean isTop =
                BlockTree.find(project, id).filter(BlockTree.Site::isTop).isPresent();
        Lifted lifted = selection.blocks().size() == 1 && (withThoseBelow || isTop)
                ? Lifted.withThoseBelow(project, id)
                : Lifted.of(project, selection.subjects());
        moving = new Moving(canvas, overlay, lifted);
    }

    private void stopMoving() {
        if (moving != null) {
            moving.cancel();
            moving = null;
        }
    }

    private void vertical(int step, boolean extending) {
        Optional<BlockTree.Site> site = selection
                .subject()
                .flatMap(id -> BlockTree.find(canvas.document().project(), id));
        if (!extending || site.isEmpty()) {
            walk((route, spot) -> route.byLine(spot, step));
            return;
        }
        int index = site.get().index() + step;
        if (index >= 0 && index < site.get().siblings().size()) {
            Id next = site.get().siblings().get(index).id();
            Set<Id> ids = new LinkedHashSet<>(selection.subjects());
            // Going back over the selection shrinks it.
            if (ids.remove(next)) {
                ids.remove(site.get().block().id());
            }
            ids.add(next);
            selection.select(ids);
            canvas.areaOf(new Spot.Whole(next)).ifPresent(canvas::bringIntoView);
        }
    }

    /** Takes a step. With no cursor yet, the first step is to the first block in view. */
    private void walk(BiFunction<Route, Spot, Optional<Spot>> step) {
        Route route = new Route(canvas.sheet());
        selection
                .cursor()
                .filter(spot -> canvas.sheet().locate(spot.block()).isPresent())
                .map(spot -> step.apply(route, spot))
                .orElseGet(() -> firstInView().or(route::first))
                .ifPresent(canvas::goTo);
    }

    private Optional<Spot> firstInView() {
        return canvas.sheet().inReadingOrder().stream()
                .flatMap(pile -> pile.blocks(canvas.seen()).stream())
                .findFirst()
                .map(block -> new Spot.Whole(block.id()));
    }

    /** Edits the field at the cursor, or a block's first field. Where a block belongs, searches for one. */
    private void activate() {
        Optional<Spot> spot = selection
                .cursor()
                .flatMap(cursor -> cursor instanceof Spot.Whole
                        ? new Route(canvas.sheet())
                                .along(cursor, 1)
                                .filter(next -> next instanceof Spot.Control
                                        || next.block().equals(cursor.block()))
                        : Optional.of(cursor));
        boolean editable = spot.flatMap(controls::at)
                .filter(control -> !(control instanceof Piece.Entry entry && entry.look() == Piece.Look.HOLE))
                .isPresent();
        if (editable) {
            controls.open(spot.orElseThrow(), "");
        } else {
            spot.ifPresent(canvas::goTo);
            host.searchToolbox("");
        }
    }

    private void showMenu() {
        Area area = canvas.inScene(selection.cursor().flatMap(canvas::areaOf).orElseGet(() -> {
            Area seen = canvas.seen();
            return new Area(seen.x() + Sizes.GUTTER, seen.y() + Sizes.GUTTER, 0, 0);
        }));
        host.showMenu(new Point2D(area.x() + Sizes.SPINE, area.bottom()));
    }

    private void tell() {
        canvas.setAccessibleText(selection
                .cursor()
                .map(spot -> Telling.spot(spot, controls.at(spot), canvas.document()))
                .orElseGet(() -> Words.of("tell.stacks", canvas.sheet().piles().size())));
    }
}
