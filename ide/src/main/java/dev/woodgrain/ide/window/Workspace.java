package dev.woodgrain.ide.window;

import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.code.CodeTab;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.editor.BlockEditor;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.inspector.Inspector;
import dev.woodgrain.ide.inspector.TroubleNotice;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.control.SplitPane;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.VBox;

/** The tabs, what each shows, and the problems under them. A Basic program has only the Code tab. */
final class Workspace {
    private static final List<TabKind> ORDER = List.of(TabKind.values());
    private static final double SHARE_OF_THE_BLOCKS = 0.6;
    private static final double SHARE_OF_THE_INSPECTOR = 0.3;
    private static final double LEAST_INSPECTOR = 200;
    /** In less, the toolbox and the code would leave only a sliver of canvas between them. */
    private static final double WIDTH_FOR_SIDE_BY_SIDE = 1000;

    private final Document document;
    private final Map<TabKind, Tab> tabs = new EnumMap<>(TabKind.class);
    private final ObjectProperty<TabKind> chosen = new SimpleObjectProperty<>(TabKind.ACTIONS);
    private final BooleanProperty covered = new SimpleBooleanProperty();
    private final BooleanProperty codeBesideBlocks;
    private final SplitPane views = new SplitPane();
    private final BorderPane pane = new BorderPane(views);
    private final VBox below = new VBox();
    private final TabStrip strip;

    Workspace(TabPlace.Shared shared) {
        document = shared.document();
        codeBesideBlocks = shared.settings().flag("window.code-beside-blocks", false);
        // Before the tabs listen, since the canvas must be in the window to scroll to a block.
        document.onReveal(block -> {
            if (chosen.get() != TabKind.ACTIONS && chosen.get() != TabKind.CODE) {
                choose(TabKind.ACTIONS);
            }
        });
        for (TabKind kind : ORDER) {
            tabs.put(
                    kind,
                    kind.make(new TabPlace(shared, chosen.isEqualTo(kind).and(covered.not()), () -> choose(kind))));
        }
        ObservableValue<Boolean> hasBlocks = document.game().map(game -> game instanceof Game.Blocks);
        strip = new TabStrip(chosen, hasBlocks, this::choose);
        handle(shared.actions(), hasBlocks);
        below.getChildren().add(new ProblemList(document, shared.actions(), this::goTo));
        pane.setBottom(below);
        pane.setMinWidth(0);
        views.orientationProperty()
                .bind(Bindings.when(pane.widthProperty().lessThan(WIDTH_FOR_SIDE_BY_SIDE))
                        .then(Orientation.VERTICAL)
                        .otherwise(Orientation.HORIZONTAL));
        chosen.subscribe(now -> arrange());
        codeBesideBlocks.subscribe(now -> arrange());
        document.onOpen(() -> choose(document.isBasic() ? TabKind.CODE : TabKind.ACTIONS));
    }

    /** Puts the notice of trouble and the inspector under the problems. The preview must have handled its actions. */
    void addInspector(Actions actions) {
        Inspector inspector = new Inspector(document, actions);
        inspector
                .prefHeightProperty()
                .bind(Bindings.max(LEAST_INSPECTOR, pane.heightProperty().multiply(SHARE_OF_THE_INSPECTOR)));
        below.getChildren().addAll(new TroubleNotice(document), inspector);
        // At once, so that a block that is then revealed is not left behind it.
        inspector.managedProperty().subscribe((before, now) -> pane.layout());
    }

    Node node() {
        return pane;
    }

    /** While it is, no tab is showing, and so none plays a sound. */
    BooleanProperty covered() {
        return covered;
    }

    void putAboveTheTabs(Node bar) {
        pane.setTop(bar);
    }

    Node strip() {
        return strip;
    }

    Tab tab(TabKind kind) {
        return Objects.requireNonNull(tabs.get(kind));
    }

    BlockEditor blocks() {
        return ((ActionsTab) tab(TabKind.ACTIONS)).editor();
    }

    void requestFocus() {
        tab(chosen.get()).requestFocus();
    }

    private void handle(Actions actions, ObservableValue<Boolean> hasBlocks) {
        actions.handle(Action.SHOW_ACTIONS, hasBlocks, () -> choose(TabKind.ACTIONS));
        actions.handle(Action.SHOW_CODE, () -> choose(TabKind.CODE));
        actions.handle(Action.NEXT_TAB, hasBlocks, () -> step(1));
        actions.handle(Action.PREVIOUS_TAB, hasBlocks, () -> step(-1));
        actions.toggle(Action.CODE_BESIDE_BLOCKS, codeBesideBlocks);
    }

    private void step(int by) {
        choose(ORDER.get(Math.floorMod(ORDER.indexOf(chosen.get()) + by, ORDER.size())));
    }

    private void choose(TabKind kind) {
        chosen.set(kind);
        // A view joins the scene only when the split pane is laid out, and cannot have the keyboard before.
        pane.applyCss();
        pane.layout();
        requestFocus();
    }

    private void arrange() {
        Node front = tab(chosen.get()).node();
        List<Node> wanted = chosen.get() == TabKind.ACTIONS && codeBesideBlocks.get()
                ? List.of(front, tab(TabKind.CODE).node())
                : List.of(front);
        if (!views.getItems().equals(wanted)) {
            views.getItems().setAll(wanted);
            views.setDividerPositions(SHARE_OF_THE_BLOCKS);
        }
    }

    private void goTo(Diagnostic diagnostic) {
        Problem.of(diagnostic).block().ifPresent(block -> {
            choose(TabKind.ACTIONS);
            document.reveal(block);
        });
        if (document.game().getValue() instanceof Game.Basic program) {
            diagnostic
                    .span()
                    .filter(span -> span.file().equals(program.file().toString()))
                    .ifPresent(((CodeTab) tab(TabKind.CODE))::goTo);
        }
    }
}
