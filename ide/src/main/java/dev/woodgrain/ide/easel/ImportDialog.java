package dev.woodgrain.ide.easel;

import dev.woodgrain.ide.dialog.Dialogs;
import dev.woodgrain.ide.form.Fields;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.form.Setting;
import dev.woodgrain.ide.pixel.Bitmap;
import dev.woodgrain.ide.pixel.Cut;
import dev.woodgrain.ide.pixel.Drawing;
import dev.woodgrain.ide.pixel.Fit;
import dev.woodgrain.ide.pixel.ImportTarget;
import dev.woodgrain.ide.pixel.Imported;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.pixel.Original;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.canvas.Canvas;
import javafx.scene.canvas.GraphicsContext;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.HBox;
import javafx.scene.layout.StackPane;
import javafx.scene.paint.Color;

/** Shows a file's picture beside what the console would make of it, and lets the user say how it is cut and fitted. */
final class ImportDialog {
    private static final double PANE_WIDTH = 310;
    private static final double PANE_HEIGHT = 220;
    private static final double FRAME_GAP = 4;
    private static final int MOST_SHOWN = 48;

    private final Original original;
    private final ImportTarget target;
    private final Medium medium;
    private final ObjectProperty<Fit> fit;
    private final Canvas before = new Canvas(PANE_WIDTH, PANE_HEIGHT);
    private final FlowPane after = Parts.identify(new FlowPane(FRAME_GAP, FRAME_GAP), "import.preview");
    private final StringProperty outcome = new SimpleStringProperty("");

    ImportDialog(Original original, ImportTarget target, Medium medium) {
        this.original = original;
        this.target = target;
        this.medium = medium;
        fit = new SimpleObjectProperty<>(original.guess(target));
        after.setAlignment(Pos.CENTER);
        after.setMinSize(PANE_WIDTH, PANE_HEIGHT);
        after.setMaxSize(PANE_WIDTH, PANE_HEIGHT);
        fit.subscribe(this::show);
    }

    /** Waits for the user. Nothing has changed until this gives something back. */
    Optional<Imported> ask(Dialogs dialogs, String fileName) {
        Node content = Parts.column(
                new HBox(
                        3 * FRAME_GAP,
                        Fields.captioned("import.before", Parts.styled(new StackPane(before), "import-pane")),
                        Fields.captioned("import.after", Parts.styled(new StackPane(after), "import-pane"))),
                choices(),
                Parts.note(outcome));
        Dialog<ButtonType> dialog = dialogs.dialog(Words.of("import.headline", fileName), content);
        return Dialogs.confirm(dialog, Words.of("import.accept"), new SimpleBooleanProperty(true))
                ? Optional.of(original.fitted(fit.get(), target.mostFrames()))
                : Optional.empty();
    }

    private Node choices() {
        Setting<Fit> whole = Setting.of(fit);
        FlowPane row = Parts.row();
        row.setPrefWrapLength(2 * PANE_WIDTH);
        List<Node> fields = row.getChildren();
        if (target.mostFrames() > 1 && !original.isCutAlready()) {
            int mostAcross = Math.min(target.mostFrames(), original.bitmap().width());
            int mostDown = Math.min(target.mostFrames(), original.bitmap().height());
            fields.add(
                    Fields.number("import.across", whole.part(Fit::across, inShape(Fit::withAcross)), 1, mostAcross));
            fields.add(Fields.number("import.down", whole.part(Fit::down, inShape(Fit::withDown)), 1, mostDown));
        }
        if (target.widths().size() > 1) {
            List<Integer> widths = target.widths().stream().sorted().toList();
            fields.add(Fields.segments(
                    "import.width", whole.part(Fit::width, inShape(Fit::withWidth)), widths, String::valueOf));
        }
        if (target.leastRows() < target.mostRows()) {
            fields.add(Fields.number(
                    "import.rows", whole.part(Fit::rows, Fit::withRows), target.leastRows(), target.mostRows()));
        }
        if (target.takesColours()) {
            fields.add(Fields.tick("import.coloured", whole.part(Fit::coloured, Fit::withColoured)));
        }
        fields.add(Fields.tick("import.swapped", whole.part(Fit::swapped, Fit::withSwapped)));
        return row;
    }

    /** A change after which the rows follow, so that a frame keeps its shape. */
    private BiFunction<Fit, Integer, Fit> inShape(BiFunction<Fit, Integer, Fit> change) {
        return change.andThen(changed ->
                changed.withRows(Math.max(target.leastRows(), Math.min(target.mostRows(), original.rowsFor(changed)))));
    }

    private void show(Fit chosen) {
        List<Cut> cuts = original.cuts(chosen.across(), chosen.down());
        paintOriginal(cuts.stream().limit(target.mostFrames()).toList());
        List<Drawing> frames = original.fitted(chosen, target.mostFrames()).frames();
        int shown = Math.min(MOST_SHOWN, frames.size());
        int across = (int) Math.ceil(Math.sqrt(shown));
        int down = (shown + across - 1) / across;
        double width = Math.floor(PANE_WIDTH / across) - FRAME_GAP;
        double height = Math.floor(PANE_HEIGHT / down) - FRAME_GAP;
        after.getChildren()
                .setAll(frames.stream()
                        .limit(shown)
                        .map(frame -> Sketches.of(frame, medium, width, height))
                        .toList());
        String size = Words.of("import.outcome", frames.size(), chosen.width(), chosen.rows());
        outcome.set(cuts.size() > target.mostFrames() ? Words.of("import.too-many", size, cuts.size()) : size);
    }

    private void paintOriginal(List<Cut> cuts) {
        Bitmap bitmap = original.bitmap();
        double scale = Math.min(PANE_WIDTH / bitmap.width(), PANE_HEIGHT / bitmap.height());
        int left = (int) (PANE_WIDTH - scale * bitmap.width()) / 2;
        int top = (int) (PANE_HEIGHT - scale * bitmap.height()) / 2;
        WritableImage image = new WritableImage((int) PANE_WIDTH, (int) PANE_HEIGHT);
        for (int y = top; y < PANE_HEIGHT; y++) {
            for (int x = left; x < PANE_WIDTH; x++) {
                image.getPixelWriter()
                        .setArgb(x, y, bitmap.argbAt((int) ((x - left) / scale), (int) ((y - top) / scale)));
            }
        }
        GraphicsContext pen = before.getGraphicsContext2D();
        pen.clearRect(0, 0, PANE_WIDTH, PANE_HEIGHT);
        pen.drawImage(image, 0, 0);
        pen.setStroke(Color.DODGERBLUE);
        cuts.forEach(cut -> pen.strokeRect(
                left + cut.x() * scale, top + cut.y() * scale, cut.width() * scale, cut.height() * scale));
    }
}
