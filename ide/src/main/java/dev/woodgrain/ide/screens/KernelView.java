package dev.woodgrain.ide.screens;

import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Frame;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.document.Problem;
import dev.woodgrain.ide.document.SideBuilder;
import dev.woodgrain.ide.document.Trial;
import dev.woodgrain.ide.form.Heartbeat;
import dev.woodgrain.ide.form.Parts;
import dev.woodgrain.ide.pixel.Medium;
import dev.woodgrain.ide.tab.TabPlace;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Rectangle2D;
import javafx.scene.canvas.Canvas;
import javafx.scene.image.PixelFormat;
import javafx.scene.image.WritableImage;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;

/** A part of the screen of a console of its own, which plays a small sample game and follows each edit. */
final class KernelView extends VBox {
    /** The score with its bars, in the frame's pixels and rows. */
    static final Rectangle2D SCORE = new Rectangle2D(8, 188, 144, 20);

    static final Rectangle2D TEXT = new Rectangle2D(48, 188, 64, 28);
    static final Rectangle2D PAGE = new Rectangle2D(0, 4, Frame.WIDTH, 200);

    private static final int OPAQUE = 0xFF000000;

    private final Rectangle2D part;
    private final Canvas canvas;
    private final WritableImage image;
    private final StringProperty trouble = new SimpleStringProperty("");
    private Optional<Console> console = Optional.empty();
    private int[] shown = new int[0];

    /** The sample's blocks are run as its play starts, among the open project's assets. */
    KernelView(
            TabPlace place,
            List<ObservableValue<?>> subjects,
            Supplier<List<Block>> sample,
            Rectangle2D part,
            double width) {
        this.part = part;
        image = new WritableImage((int) part.getWidth(), (int) part.getHeight());
        canvas = new Canvas(width, Math.round(width / part.getWidth() / Medium.CLOCK * part.getHeight()));
        canvas.setId("kernel-view");
        getChildren().addAll(Parts.styled(new StackPane(canvas), "kernel-view"), Parts.complaint(trouble));
        getStyleClass().add("form-column");
        setMinWidth(USE_PREF_SIZE);
        setMaxWidth(USE_PREF_SIZE);
        setPrefWidth(width + 8);
        SideBuilder builder = new SideBuilder(place.document());
        Runnable follow = () -> {
            if (place.showing().getValue()) {
                builder.build(game(place.document().project(), sample.get()), this::switchOn);
            }
        };

        subjects.forEach(subject -> subject.subscribe((before, now) -> follow.run()));
        place.showing().subscribe(is -> follow.run());
        Heartbeat.install(this, time -> console.ifPresent(running -> paint(running.runFrame())));
    }

    /** The colours of the editors are NTSC's, and the sample may not fit where the game does. */
    private static Project game(Project project, List<Block> sample) {
        return Trial.game(project, sample)
                .withOptions(Options.DEFAULT.with(
                        draft -> draft.kernel = project.options().kernel()));
    }

    private void switchOn(Build build) {
        trouble.set(Problem.firstErrorOf(build).map(Problem::message).orElse(""));
        canvas.setOpacity(build.rom().isPresent() ? 1 : 0.3);
        console = build.rom().map(KernelView::consoleFor);
    }

    private static Console consoleFor(byte[] rom) {
        try {
            Console made = Console.of(rom, dev.woodgrain.emulator.Options.AUTOMATIC.withTv(Tv.NTSC));
            // The time from power on to the first picture.
            made.runFrame();
            return made;
        } catch (UnknownCartridgeException e) {
            throw new IllegalStateException(e);
        }
    }

    private void paint(Frame frame) {
        int width = (int) part.getWidth();
        int height = (int) part.getHeight();
        int[] pixels = new int[width * height];
        Arrays.setAll(
                pixels,
                at -> OPAQUE
                        | Tv.NTSC.rgb(
                                frame.colourAt((int) part.getMinX() + at % width, (int) part.getMinY() + at / width)));
        if (!Arrays.equals(pixels, shown)) {
            shown = pixels;
            image.getPixelWriter().setPixels(0, 0, width, height, PixelFormat.getIntArgbInstance(), pixels, 0, width);
            canvas.getGraphicsContext2D().setImageSmoothing(false);
            canvas.getGraphicsContext2D().drawImage(image, 0, 0, canvas.getWidth(), canvas.getHeight());
        }
    }
}
