package dev.woodgrain.ide.editor;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.canvas.Controls;
import dev.woodgrain.ide.canvas.Dragging;
import dev.woodgrain.ide.canvas.Insertion;
import dev.woodgrain.ide.canvas.Keyboard;
import dev.woodgrain.ide.canvas.Pointer;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.examples.ReadyStack;
import dev.woodgrain.ide.field.FieldEditors;
import dev.woodgrain.ide.field.Naming;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.overlay.Overlay;
import dev.woodgrain.ide.paint.Studio;
import dev.woodgrain.ide.theme.StyleSheets;
import dev.woodgrain.ide.theme.Theme;
import dev.woodgrain.ide.toolbox.Toolbox;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.geometry.Point2D;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;

/** The Actions tab. It shows the document's blocks, and sends it an edit for all that the user does to them. */
public final class BlockEditor {
    private final StackPane root = new StackPane();
    private final BooleanProperty showing = new SimpleBooleanProperty(true);
    private final Studio studio = new Studio();
    private final BlockCanvas canvas;
    private final Toolbox toolbox;
    private final FindBar findBar;
    private final Workbench bench;
    private final Transfers transfers;

    /** The player sounds a block whose play button is pressed. */
    public BlockEditor(Document document, Actions actions, Consumer<Block> player) {
        canvas = new BlockCanvas(document, studio);
        BorderPane parts = new BorderPane();
        root.getChildren().add(parts);
        Overlay overlay = new Overlay(root);
        Naming naming = new Naming(document, overlay, canvas::freePlace);
        Controls controls =
                new Controls(canvas, new FieldEditors(document, overlay, studio.typefaces(), naming, player));
        Dragging dragging = new Dragging(canvas, overlay, root);
        bench = new Workbench(
                canvas, overlay, naming, controls, dragging, new Insertion(canvas, overlay), actions, showing);
        toolbox = new Toolbox(document, studio, overlay, naming, new ToolboxHost());
        findBar = new FindBar(canvas);
        parts.setLeft(toolbox);
        parts.setCenter(new CanvasPane(bench, findBar));
        dragging.addBin(toolbox);

        transfers = new Transfers(bench);
        ContextMenus menus = new ContextMenus(
                bench, transfers, new BlockCommands(bench), new CanvasCommands(bench), new DebugCommands(bench));
        NameCommands.register(bench, findBar);
        bench.handle(Action.FIND, this::find);
        actions.toggle(Action.FOLD_TOOLBOX, toolbox.folded());
        bench.handle(Action.SEARCH_TOOLBOX, () -> toolbox.search(""));
        Pointer.install(canvas, overlay, dragging, controls, menus::showForPointer);
        Keyboard.install(canvas, overlay, controls, new KeyboardHost(menus));

        canvas.selection()
                .onChange(() ->
                        document.selectedBlock().set(canvas.selection().cursor().map(Spot::block)));
        document.onReveal(canvas::reveal);
        document.onOpen(overlay::close);
        root.getStyleClass().add("block-editor");
        root.getStylesheets().add(StyleSheets.beside(BlockEditor.class, "editor"));
    }

    public Region node() {
        return root;
    }

    /** The window's theme, for the window to set. */
    public ObjectProperty<Theme> theme() {
        return studio.theme();
    }

    /** Whether the tab is in front, for the window to set. While it is not, its actions are disabled. */
    public BooleanProperty showing() {
        return showing;
    }

    /** Offers to save a stack as a picture, which the saver is given as the bytes of a PNG file. */
    public void savePicturesWith(Consumer<byte[]> saver) {
        StackPictures.register(bench, saver);
    }

    /** Lays something over the toolbox and the canvas, but under their cards and whatever is dragged. */
    public void addLayer(Region layer) {
        root.getChildren().add(1, layer);
    }

    public void find() {
        findBar.open();
    }

    /** Gives the keyboard to the blocks. */
    public void focus() {
        canvas.requestFocus();
    }

    public BlockCanvas canvas() {
        return canvas;
    }

    public Toolbox toolbox() {
        return toolbox;
    }

    private final class ToolboxHost implements Toolbox.Host {
        @Override
        public void drag(Block block, Point2D inBlock, Point2D scenePoint) {
            bench.dragging().carryNew(bench.renewed(block), inBlock, scenePoint);
        }

        @Override
        public void add(Block block) {
            bench.insertion().add(bench.renewed(block).get(0));
        }

        @Override
        public void drag(ReadyStack example, Point2D scenePoint) {
            bench.dragging().carryNew(example.clipping().into(bench.project()), scenePoint);
        }

        @Override
        public void add(ReadyStack example) {
            transfers.put(example.clipping(), Optional.empty(), "edit.add");
        }

        @Override
        public Optional<Shape> wantedShape() {
            return bench.insertion().wantedShape();
        }

        @Override
        public void focusCanvas() {
            focus();
        }
    }

    private final class KeyboardHost implements Keyboard.Host {
        private final ContextMenus menus;

        KeyboardHost(ContextMenus menus) {
            this.menus = menus;
        }

        @Override
        public void focusToolbox() {
            toolbox.browse();
        }

        @Override
        public void searchToolbox(String typed) {
            toolbox.search(typed);
        }

        @Override
        public void showMenu(Point2D scenePoint) {
            menus.showForKeyboard(scenePoint);
        }

        @Override
        public void run(Action action) {
            bench.actions().run(action);
        }
    }
}
