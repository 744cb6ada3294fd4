package dev.woodgrain.ide.easel;

import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Playfield;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Bitmap;
import dev.woodgrain.ide.pixel.Deed;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Easel;
import dev.woodgrain.ide.pixel.ImportTarget;
import dev.woodgrain.ide.pixel.Imported;
import dev.woodgrain.ide.pixel.Layer;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.pixel.Original;
import dev.woodgrain.ide.pixel.PictureText;
import dev.woodgrain.ide.pixel.Pixel;
import dev.woodgrain.ide.pixel.Tool;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;
import java.util.stream.Stream;
import javafx.application.Platform;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Point2D;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.input.Clipboard;
import javafx.scene.input.DataFormat;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** Draws on one picture. A strip of colours stands beside it for each run of colours that the drawing has. */
public final class PixelEditor extends BorderPane {
    private final TabPlace place;
    private final Setting<Drawing> drawing;
    private final Kit kit;
    private final Board board;
    private Supplier<ImportTarget> importTarget;
    private Consumer<Imported> onImport;
    private Supplier<List<Drawing>> exported;

    public PixelEditor(TabPlace place, Setting<Drawing> drawing, ObservableValue<Medium> medium) {
        this.place = place;
        this.drawing = drawing;
        importTarget = () -> ImportTarget.like(drawing.get());
        onImport = imported -> drawing.change(
                Words.naming("deed", Deed.IMPORT),
                old -> old.replacedBy(imported.frames().get(0)));
        exported = () -> List.of(drawing.get());
        kit = new Kit(drawing, medium);
        board = new Board(kit);
        Keys.install(kit, board);
        ToolRack rack =
                new ToolRack(kit, drawing, () -> coloursOf(place.document().project()));
        addEventHandler(KeyEvent.KEY_PRESSED, rack::press);
        rack.addEventFilter(MouseEvent.MOUSE_PRESSED, event -> board.requestFocus());
        setTop(toolbar());
        setLeft(rack);
        setCenter(new StackPane(board, whereabouts()));
        setRight(zoomButtons());
        setMinSize(0, 0);
        getStyleClass().add("pixel-editor");
        handleActions();
    }

    /** Lets an import change the size, or bring several frames. Otherwise it only takes the drawing's place. */
    public void importAs(ImportTarget target, Consumer<Imported> taker) {
        importAs(() -> target, taker);
    }

    public void importAs(Supplier<ImportTarget> target, Consumer<Imported> taker) {
        importTarget = target;
        onImport = taker;
    }

    /** Exports these side by side, in place of the one drawing. They are all of one size. */
    public void exportSheet(Supplier<List<Drawing>> frames) {
        exported = frames;
    }

    /** Makes H go to the box in which the picture's height is typed. */
    public void setHeightIn(Node box) {
        addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (event.getCode() == KeyCode.H && !event.isShortcutDown()) {
                // Later, or the letter would be typed into the box.
                Platform.runLater(box::requestFocus);
            }
        });
    }

    /** What shows faintly behind the drawing. */
    public ObjectProperty<Optional<Drawing>> onionSkin() {
        return kit.onionSkin;
    }

    /** Where the middle of a pixel is on the screen. */
    public Point2D pointOf(Pixel pixel) {
        return board.onScreen(plan -> plan.areaOf(pixel));
    }

    /** The same for a band of one of the strips. */
    public Point2D pointOf(Layer layer, int band) {
        return board.onScreen(plan -> BoardPainter.strip(
                layer, plan.band(band, layer.of(drawing.get()).size())));
    }

    @Override
    public void requestFocus() {
        board.requestFocus();
    }

    private Node toolbar() {
        FlowPane bar = new FlowPane(
                Parts.tools(
                        Parts.toggle("easel.solid", "mdi2s-square", kit.solid),
                        Parts.toggle("easel.mirror-across", "mdi2r-reflect-horizontal", kit.mirrorsAcross),
                        Parts.toggle("easel.mirror-down", "mdi2r-reflect-vertical", kit.mirrorsDown)),
                Parts.tools(
                        deed("easel.flip-across", "mdi2f-flip-horizontal", Easel::flipAcross),
                        deed("easel.flip-down", "mdi2f-flip-vertical", Easel::flipDown),
                        deed("easel.invert", "mdi2i-invert-colors", Easel::invert),
                        deed("easel.clear", "mdi2b-broom", Easel::clear)),
                Parts.tools(
                        deed("easel.left", "mdi2a-arrow-left", easel -> easel.shift(-1, 0)),
                        deed("easel.up", "mdi2a-arrow-up", easel -> easel.shift(0, -1)),
                        deed("easel.down", "mdi2a-arrow-down", easel -> easel.shift(0, 1)),
                        deed("easel.right", "mdi2a-arrow-right", easel -> easel.shift(1, 0))),
                Parts.tools(
                        Parts.tool("easel.copy", Action.COPY.icon(), this::copy),
                        Parts.tool("easel.paste", Action.PASTE.icon(), this::paste)),
                Parts.tools(
                        Parts.button("easel.import", "mdi2i-image-plus", this::importPicture),
                        Parts.tool("easel.export", "mdi2f-file-export-outline", this::exportPicture)));
        return Parts.styled(bar, "easel-bar");
    }

    private Node deed(String key, String icon, Consumer<Easel> deed) {
        return Parts.tool(key, icon, () -> {
            kit.work(deed);
            board.requestFocus();
        });
    }

    private Node whereabouts() {
        Label label = Parts.styled(
                Parts.note(kit.cursor.map(cursor -> cursor.map(pixel -> Words.of("easel.cursor", pixel.x(), pixel.y()))
                        .orElse(""))),
                "easel-cursor");
        label.setMouseTransparent(true);
        StackPane.setAlignment(label, Pos.BOTTOM_LEFT);
        return label;
    }

    private Node zoomButtons() {
        VBox buttons = new VBox(
                Parts.toggle("easel.grid", "mdi2g-grid", kit.showsGrid),
                Parts.tool("easel.zoom-in", Action.ZOOM_IN.icon(), () -> board.zoomBy(1)),
                Parts.tool("easel.zoom-to-fit", Action.ZOOM_TO_FIT.icon(), board::zoomToFit),
                Parts.tool("easel.zoom-out", Action.ZOOM_OUT.icon(), () -> board.zoomBy(-1)));
        return Parts.styled(buttons, "easel-view");
    }

    private void handleActions() {
        Map.<Action, Runnable>of(
                        Action.COPY, this::copy,
                        Action.CUT, this::cut,
                        Action.PASTE, this::paste,
                        Action.DELETE, () -> kit.work(Easel::clear),
                        Action.SELECT_ALL, this::selectAll,
                        Action.ZOOM_IN, () -> board.zoomBy(1),
                        Action.ZOOM_OUT, () -> board.zoomBy(-1),
                        Action.ZOOM_TO_FIT, board::zoomToFit)
                .forEach((action, handler) -> place.actions().handle(action, focusWithinProperty(), handler));
    }

    private void selectAll() {
        kit.tool.set(Tool.SELECT);
        kit.work(Easel::selectAll);
    }

    private void copy() {
        Clipboard.getSystemClipboard().setContent(Map.of(DataFormat.PLAIN_TEXT, PictureText.write(kit.easel.copy())));
    }

    private void cut() {
        copy();
        kit.work(Easel::clear);
    }

    private void paste() {
        Optional.ofNullable(Clipboard.getSystemClipboard().getString())
                .flatMap(PictureText::read)
                .ifPresentOrElse(
                        pasted -> kit.work(easel -> easel.paste(pasted)),
                        () -> place.shared().dialogs().mention(Words.of("easel.nothing-to-paste")));
        if (!kit.easel.selected().isEmpty()) {
            kit.tool.set(Tool.SELECT);
        }
        board.requestFocus();
    }

    private void importPicture() {
        place.shared()
                .desk()
                .chooseAndRead(Words.of("import.choose"), this::askToImport, FileKind.PNG, FileKind.SPRITE)
                .flatMap(accepted -> accepted)
                .ifPresent(onImport);
    }

    private Optional<Imported> askToImport(Path file) throws FileFault {
        return new ImportDialog(Original.read(file), importTarget.get(), kit.medium.getValue())
                .ask(place.shared().dialogs(), String.valueOf(file.getFileName()));
    }

    private void exportPicture() {
        place.shared()
                .exporter()
                .write(
                        FileKind.PNG,
                        Bitmap.sheet(exported.get(), kit.medium.getValue().ink())
                                .png());
    }

    private static Stream<Integer> coloursOf(Project project) {
        return Stream.concat(
                        project.assets(Animation.class).stream()
                                .flatMap(animation -> animation.frames().stream())
                                .map(Animation.Frame::colours),
                        project.assets(Playfield.class).stream()
                                .flatMap(playfield -> Stream.of(playfield.colours(), playfield.backgroundColours())))
                .flatMap(List::stream);
    }
}
