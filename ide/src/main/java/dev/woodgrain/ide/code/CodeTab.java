package dev.woodgrain.ide.code;

import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.document.Built;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.form.Pills;
import dev.woodgrain.ide.tab.Tab;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * The game's Basic and assembly. For a project they are there to read, and follow the selected block; a Basic program
 * is edited here.
 */
public final class CodeTab implements Tab {
    /** What stands for bytes that are not UTF-8. */
    private static final String UNREADABLE = "\uFFFD";

    private final Document document;
    private final Listing basic = new Listing(Language.BASIC, "basic");
    private final Listing assembly = new Listing(Language.ASSEMBLY, "assembly");
    private final ObjectProperty<Language> language = new SimpleObjectProperty<>(Language.BASIC);
    private final Label remark = new Label();
    private final BorderPane pane = new BorderPane();
    private final ProgramEditor editor;
    private boolean isPickingBlock;

    public CodeTab(TabPlace place) {
        document = place.document();
        Actions actions = place.actions();
        editor = new ProgramEditor(document, basic);
        Margin.install(document.inspection(), basic.area());
        document.onRevealLine(this::showLine);
        FindBar findBar = new FindBar(this::showing);
        pane.setTop(new VBox(bar(actions), findBar));
        pane.getStyleClass().add("code-tab");
        pane.setMinWidth(0);
        handle(actions, findBar);

        language.subscribe(now -> showAfresh());
        pane.sceneProperty().addListener((observed, before, now) -> showAfresh());
        document.latestBuild().subscribe(built -> refresh());
        document.selectedBlock().addListener((observed, before, now) -> followSelection(!isPickingBlock));
        document.onOpen(() -> language.set(Language.BASIC));
        for (Listing listing : List.of(basic, assembly)) {
            listing.area().addEventHandler(MouseEvent.MOUSE_CLICKED, event -> pickBlock());
        }
    }

    @Override
    public Region node() {
        return pane;
    }

    @Override
    public void requestFocus() {
        showing().area().requestFocus();
    }

    /** Puts the caret on a place in the Basic program. */
    public void goTo(SourceSpan span) {
        language.set(Language.BASIC);
        basic.moveCaretTo(span);
    }

    /** It leaves the keyboard where it is, since keys that were playing the game would type into the program. */
    private void showLine(int line) {
        language.set(Language.BASIC);
        basic.light(List.of(line));
        basic.scrollToLitLines();
    }

    private Node bar(Actions actions) {
        HBox pills = Pills.of(List.of(Language.values()), each -> Words.naming("code", each), language);
        remark.setMaxWidth(Double.MAX_VALUE);
        remark.getStyleClass().add("text-muted");
        HBox.setHgrow(remark, Priority.ALWAYS);
        HBox bar = new HBox(pills, remark, actions.button(Action.EXPORT_BASIC), actions.button(Action.EXPORT_ASSEMBLY));
        bar.getStyleClass().add("code-bar");
        return bar;
    }

    private void handle(Actions actions, FindBar findBar) {
        ObservableValue<Boolean> inUse = pane.focusWithinProperty();
        actions.handle(Action.FIND, inUse, findBar::open);
        actions.handle(Action.COPY, inUse, () -> showing().area().copy());
        actions.handle(Action.SELECT_ALL, inUse, () -> showing().area().selectAll());
        ObservableValue<Boolean> editing = basic.area().editableProperty().and(language.isEqualTo(Language.BASIC));
        actions.handle(
                Action.BREAKPOINT,
                editing,
                () -> document.inspection().toggleBreakpoint(new Source.OfLine(basic.caretLine())));
        actions.handle(Action.CUT, editing, basic.area()::cut);
        actions.handle(Action.PASTE, editing, basic.area()::paste);
        actions.handle(Action.UNDO, both(editing, basic.area().undoAvailableProperty()), basic.area()::undo);
        actions.handle(Action.REDO, both(editing, basic.area().redoAvailableProperty()), basic.area()::redo);
    }

    private static ObservableValue<Boolean> both(ObservableValue<Boolean> one, ObservableValue<Boolean> other) {
        return Bindings.createBooleanBinding(() -> one.getValue() && other.getValue(), one, other);
    }

    private boolean showsAssembly() {
        return language.get() == Language.ASSEMBLY;
    }

    private Listing showing() {
        return showsAssembly() ? assembly : basic;
    }

    private void showAfresh() {
        pane.setCenter(showing().node());
        refresh();
        followSelection(true);
    }

    /** Nothing is laid out for a listing that cannot be seen, which keeps edits to blocks quick. */
    private void refresh() {
        Optional<Built> latest = document.latestBuild().getValue();
        if (pane.getScene() == null || latest.isEmpty()) {
            return;
        }
        Built built = latest.get();
        String text = showsAssembly()
                ? built.build().assembly().orElse("")
                : built.build().basic();
        if (built.game() instanceof Game.Basic program && !showsAssembly()) {
            editor.underlineFaults(program, built.build());
            remark.setText(Words.of(program.text().contains(UNREADABLE) ? "code.unreadable" : "code.editable"));
            return;
        }
        showing().setText(text);
        remark.setText(
                Words.of(text.isEmpty() ? "code.none" : document.isBasic() ? "code.compiled" : "code.generated"));
        followSelection(false);
    }

    private void followSelection(boolean scrolls) {
        if (pane.getScene() == null) {
            return;
        }
        trace().ifPresent(trace -> {
            List<Integer> lines =
                    document.selectedBlock().get().map(trace::basicLinesOf).orElse(List.of());
            if (showsAssembly()) {
                assembly.light(trace.assemblyLinesOf(document.isBasic() ? List.of(basic.caretLine()) : lines));
            } else {
                basic.light(lines);
            }
        });
        if (scrolls) {
            showing().scrollToLitLines();
        }
    }

    private void pickBlock() {
        trace().flatMap(trace -> (showsAssembly()
                                ? trace.basicLineAt(assembly.caretLine())
                                : Optional.of(basic.caretLine()))
                        .flatMap(trace::blockAt))
                .ifPresent(block -> {
                    // The line is under the pointer, and must stay there.
                    isPickingBlock = true;
                    document.reveal(block);
                    isPickingBlock = false;
                });
    }

    private Optional<Trace> trace() {
        return document.latestBuild().getValue().map(built -> new Trace(document.project(), built.build()));
    }
}
