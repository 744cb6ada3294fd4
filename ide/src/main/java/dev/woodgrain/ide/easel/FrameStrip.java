package dev.woodgrain.ide.easel;

import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Heartbeat;
import dev.woodgrain.ide.form.Lists;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Reordering;
import dev.woodgrain.ide.form.Scrolling;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Deed;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Frame;
import dev.woodgrain.ide.pixel.Imported;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.value.ObservableValue;
import javafx.css.PseudoClass;
import javafx.geometry.Orientation;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;

/** The frames of a moving picture in a row, beside the picture playing. One of them is open for drawing. */
public final class FrameStrip extends HBox {
    private static final PseudoClass OPEN = PseudoClass.getPseudoClass("open");
    private static final double THUMBNAIL_WIDTH = 52;
    private static final double THUMBNAIL_HEIGHT = 46;
    private static final double PLAYBACK_SIZE = 76;

    private final Setting<List<Frame>> frames;
    private final ObservableValue<Medium> medium;
    private final IntegerProperty wanted = new SimpleIntegerProperty();
    private final Setting<Frame> open;
    private final BooleanProperty playing = new SimpleBooleanProperty(true);
    private final BooleanProperty onionSkin = new SimpleBooleanProperty();
    private final HBox cards = Parts.styled(new HBox(), "frames");
    private final ScrollPane scroll = Parts.styled(new ScrollPane(cards), "form-scroll");
    private final Reordering reordering = new Reordering(Orientation.HORIZONTAL, cards::getChildren, this::move);
    private final Canvas playback = new Canvas(PLAYBACK_SIZE, PLAYBACK_SIZE);
    private List<Object> played = List.of();

    /** The frames are never none, and all of one size. */
    public FrameStrip(TabPlace place, Setting<List<Frame>> frames, ObservableValue<Medium> medium, int mostFrames) {
        this.frames = frames;
        this.medium = medium;
        open = Setting.of(
                Bindings.createObjectBinding(() -> frames.get().get(openPlace()), frames.value(), wanted),
                (name, change) -> edit(name, all -> all.set(openPlace(), change.apply(all.get(openPlace())))));
        ObservableValue<Boolean> isFull = frames.value().map(all -> all.size() >= mostFrames);
        Button copy = Parts.button("frames.add", "mdi2p-plus", () -> add(open.get()));
        Button blank = Parts.tool("frames.blank", "mdi2f-file-outline", this::addBlank);
        Button delete = Parts.tool("frames.delete", Action.DELETE.icon(), this::delete);
        copy.disableProperty().bind(isFull);
        blank.disableProperty().bind(isFull);
        delete.disableProperty().bind(frames.value().map(all -> all.size() == 1));
        Node duration =
                Fields.number("frames.duration", open.part(Frame::duration, Frame::withDuration), 1, Frame.LONGEST);
        scroll.setVbarPolicy(ScrollPane.ScrollBarPolicy.NEVER);
        scroll.setFitToHeight(true);
        scroll.setMinWidth(0);
        scroll.setPrefWidth(0);
        setHgrow(scroll, Priority.ALWAYS);
        getChildren()
                .addAll(
                        playback,
                        new VBox(
                                Parts.toggle("frames.play", "mdi2p-play", playing),
                                Parts.toggle("frames.onion-skin", "mdi2l-layers-outline", onionSkin)),
                        scroll,
                        new VBox(copy, Parts.tools(blank, delete)),
                        duration);
        getStyleClass().addAll("form-strip", "frame-strip");
        cards.setFocusTraversable(true);
        cards.setOnKeyPressed(this::press);
        place.actions().handle(Action.DELETE, cards.focusedProperty(), this::delete);
        place.actions().handle(Action.DUPLICATE, cards.focusedProperty(), copy::fire);
        List.of(frames.value(), medium, wanted).forEach(part -> part.subscribe(now -> refresh()));
        Heartbeat.install(this, this::play);
    }

    /** An editor for the open frame, with the one before as its onion skin. It exports all the frames as a sheet. */
    public PixelEditor editor(TabPlace place) {
        PixelEditor editor = new PixelEditor(place, open.part(Frame::drawing, Frame::withDrawing), medium);
        editor.exportSheet(() -> frames.get().stream().map(Frame::drawing).toList());
        editor.onionSkin().bind(Bindings.createObjectBinding(this::skin, frames.value(), wanted, onionSkin));
        editor.addEventHandler(KeyEvent.KEY_PRESSED, event -> {
            if (!event.isShortcutDown() && (event.getCode() == KeyCode.COMMA || event.getCode() == KeyCode.PERIOD)) {
                open(Math.floorMod(
                        openPlace() + (event.getCode() == KeyCode.COMMA ? -1 : 1),
                        frames.get().size()));
            }
        });
        return editor;
    }

    /** One picture of the frames' own size takes the place of the open frame, and anything else that of them all. */
    public void take(Imported imported) {
        String name = Words.naming("deed", Deed.IMPORT);
        Drawing old = open.get().drawing();
        Drawing first = imported.frames().get(0);
        if (imported.frames().size() == 1 && first.width() == old.width() && first.height() == old.height()) {
            open.change(name, frame -> frame.withDrawing(first.colours().isEmpty() ? old.replacedBy(first) : first));
        } else {
            frames.set(name, imported.timed());
        }
    }

    /** Opens a frame, counted from 0. */
    public void open(int place) {
        wanted.set(Math.max(0, place));
        if (getScene() != null) {
            Scrolling.reveal(scroll, cards.getChildren().get(openPlace()));
        }
    }

    private int openPlace() {
        return Math.min(wanted.get(), frames.get().size() - 1);
    }

    private Optional<Drawing> skin() {
        List<Frame> all = frames.get();
        return Optional.of(all.get(Math.floorMod(openPlace() - 1, all.size())).drawing())
                .filter(before -> onionSkin.get() && all.size() > 1);
    }

    private void add(Frame frame) {
        int place = openPlace() + 1;
        edit(Words.of("edit.add-frame"), all -> all.add(place, frame));
        open(place);
    }

    private void addBlank() {
        add(open.get().withDrawing(open.get().drawing().redrawn(pixel -> false)));
    }

    private void delete() {
        if (frames.get().size() > 1) {
            edit(Words.of("edit.delete-frame"), all -> all.remove(openPlace()));
        }
    }

    private void move(int from, int to) {
        if (to >= 0 && to < frames.get().size()) {
            edit(Words.of("edit.move-frame"), all -> all.add(to, all.remove(from)));
            open(to);
        }
    }

    private void edit(String name, Consumer<List<Frame>> change) {
        frames.change(name, old -> Lists.edited(old, change));
    }

    private void press(KeyEvent event) {
        if (event.getCode() == KeyCode.LEFT || event.getCode() == KeyCode.RIGHT) {
            int next = openPlace() + (event.getCode() == KeyCode.LEFT ? -1 : 1);
            if (event.isAltDown()) {
                move(openPlace(), next);
            } else {
                open(next);
            }
            event.consume();
        }
    }

    private void refresh() {
        List<Frame> all = frames.get();
        List<Node> shown = cards.getChildren();
        shown.subList(Math.min(all.size(), shown.size()), shown.size()).clear();
        while (shown.size() < all.size()) {
            shown.add(new FrameCard(shown.size()));
        }
        IntStream.range(0, all.size()).forEach(place -> ((FrameCard) shown.get(place)).show(all.get(place)));
    }

    private void play(long time) {
        List<Frame> all = frames.get();
        int place = playing.get() ? Frame.shownAt(time, all) : openPlace();
        List<Object> subject = List.of(all.get(place), medium.getValue());
        if (!subject.equals(played)) {
            played = subject;
            Sketches.fill(playback, all.get(place).drawing(), medium.getValue());
        }
    }

    /** It stands for a place in the row, whichever frame is there. */
    private final class FrameCard extends VBox {
        private final int place;
        private final Canvas thumbnail = new Canvas(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
        private final Label caption = Parts.styled(new Label(), "asset-detail");
        private List<Object> pictured = List.of();

        FrameCard(int place) {
            this.place = place;
            getChildren().addAll(thumbnail, caption);
            getStyleClass().addAll("asset-card", "frame-card");
            setId("frame-" + (place + 1));
            setOnMousePressed(event -> {
                cards.requestFocus();
                wanted.set(place);
                event.consume();
            });
            reordering.install(this);
        }

        void show(Frame frame) {
            List<Object> subject = List.of(frame.drawing(), medium.getValue());
            if (!subject.equals(pictured)) {
                pictured = subject;
                Sketches.fill(thumbnail, frame.drawing(), medium.getValue());
            }
            caption.setText(Words.of("frames.caption", place + 1, frame.duration()));
            pseudoClassStateChanged(OPEN, place == openPlace());
        }
    }
}
