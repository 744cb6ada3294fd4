package dev.woodgrain.ide.window;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.catalogue.PlayfieldBlocks;
import dev.woodgrain.blocks.edit.BlockEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.search.ProjectSearch;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.ide.LargeGames;
import dev.woodgrain.ide.canvas.BlockCanvas;
import dev.woodgrain.ide.desk.Rehearsal;
import dev.woodgrain.ide.desk.ScriptedUser;
import dev.woodgrain.ide.layout.Area;
import dev.woodgrain.ide.layout.Spot;
import dev.woodgrain.ide.play.Devices;
import dev.woodgrain.ide.play.Picture;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.lang.management.ManagementFactory;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.function.DoubleSupplier;
import java.util.function.IntPredicate;
import java.util.function.ToDoubleFunction;
import javafx.animation.AnimationTimer;
import javafx.application.Platform;
import javafx.event.EventType;
import javafx.geometry.Point2D;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.stage.Stage;

/** Measures the real window, with a game playing in it. docs/editor.md gives the method. */
public final class EditorBenchmark {
    private static final List<Integer> SIZES = List.of(500, 5_000);
    private static final int WARM_UP_ROUNDS = 5;
    private static final int ROUNDS = 7;
    private static final int FRAMES_IN_A_GESTURE = 120;
    private static final int FRAMES_BETWEEN_EDITS = 30;
    private static final double NANOS_IN_A_MILLI = 1e6;

    private final Path folder;
    private final MainWindow window;
    private final BlockCanvas canvas;

    private EditorBenchmark(Path folder) {
        this.folder = folder;
        Stage stage = new Stage();
        window = new MainWindow(
                stage,
                new Surroundings(folder, folder, new ScriptedUser(), new Devices(Optional::empty, Optional::empty)));
        canvas = window.workspace().blocks().canvas();
        stage.show();
    }

    /** Takes an empty folder to work in, and the game whose edits are timed. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Rehearsal.start().join();
        Platform.startup(() -> {});
        try {
            CompletableFuture.supplyAsync(() -> new EditorBenchmark(Path.of(arguments[0])), Platform::runLater)
                    .join()
                    .report(ProjectFiles.read(Path.of(arguments[1])));
        } finally {
            Platform.exit();
        }
    }

    private void report(Project example) throws IOException {
        for (int size : SIZES) {
            ProjectFiles.write(LargeGames.of(size), fileOf(size));
        }
        System.out.printf(Locale.ROOT, "%-12s %,8d %,8d  ratio%n", "ms at blocks", SIZES.get(0), SIZES.get(1));
        compare("drag frame", project -> gesture(cornerOfFirstBlock(project, 3)));
        compare("pan frame", project -> gesture(cornerOfFirstBlock(project, -20)));
        compare(
                "open",
                project -> timed(() -> openFile(fileOf(project.allBlocks().size()))));
        compare("search", project -> timed(() -> ProjectSearch.find(project, "counter 3")));
        compare("build", project -> timed(() -> Builder.build(project).rom().orElseThrow()));
        open(example);
        double millis = median(this::editToPreview);
        System.out.printf(Locale.ROOT, "edit to preview: %.0f ms, %.1f frames%n", millis, millis * 60 / 1000);
    }

    private void compare(String name, ToDoubleFunction<Project> measure) {
        double[] millis = new double[SIZES.size()];
        // The larger first, so that the smaller is not made to look slow by cold code.
        for (int i = SIZES.size() - 1; i >= 0; i--) {
            Project project = LargeGames.of(SIZES.get(i));
            millis[i] = median(() -> {
                open(project);
                return measure.applyAsDouble(project);
            });
        }
        System.out.printf(Locale.ROOT, "%-12s %8.1f %8.1f %5.1fx%n", name, millis[0], millis[1], millis[1] / millis[0]);
    }

    private void open(Project project) {
        onFx(() -> window.document().open(project));
        eachFrame(frame -> frame < FRAMES_BETWEEN_EDITS || !window.document().isBuilt());
    }

    private void openFile(Path file) {
        try {
            Project read = ProjectFiles.read(file);
            onFx(() -> window.document().open(read));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private Point2D cornerOfFirstBlock(Project project, double inset) {
        Spot spot = new Spot.Whole(project.stacks().get(0).blocks().get(1).id());
        Area area = CompletableFuture.supplyAsync(
                        () -> canvas.inScene(canvas.areaOf(spot).orElseThrow()), Platform::runLater)
                .join();
        return new Point2D(area.x() + inset, area.y() + 16);
    }

    /** Moves the pressed pointer round a loop, past other stacks, and returns the processor time of a frame. */
    private double gesture(Point2D start) {
        onFx(() -> fire(MouseEvent.MOUSE_PRESSED, start));
        long before = drawingNanos();
        eachFrame(frame -> {
            double angle = 2 * Math.PI * frame / FRAMES_IN_A_GESTURE;
            fire(MouseEvent.MOUSE_DRAGGED, start.add(220 * (1 - Math.cos(angle)), 60 - 60 * Math.cos(2 * angle)));
            return frame < FRAMES_IN_A_GESTURE;
        });
        long spent = drawingNanos() - before;
        onFx(() -> fire(MouseEvent.MOUSE_RELEASED, start));
        return spent / NANOS_IN_A_MILLI / FRAMES_IN_A_GESTURE;
    }

    /** An edited game gets a new console, so the preview's frame number falls when its first picture shows. */
    private double editToPreview() {
        eachFrame(frame -> frameNumber() < FRAMES_BETWEEN_EDITS);
        return timed(() -> {
            onFx(() -> window.document().apply(new Edit("edit", EditorBenchmark::withAnotherColour)));
            eachFrame(frame -> frameNumber() >= FRAMES_BETWEEN_EDITS);
        });
    }

    private static Project withAnotherColour(Project project) {
        Block block = project.allBlocks().stream()
                .filter(it ->
                        PlayfieldBlocks.SET_COLOUR.isTypeOf(it) && it.inputs().isEmpty())
                .findFirst()
                .orElseThrow();
        int colour = PlayfieldBlocks.COLOUR.typed(block) ^ 2;
        return BlockEdits.setField(project, block.id(), PlayfieldBlocks.COLOUR.key(), Integer.toString(colour));
    }

    private long frameNumber() {
        return window.preview().picture().getValue().map(Picture::frameNumber).orElse(0L);
    }

    private Path fileOf(int size) {
        return folder.resolve(size + ".woodgrain");
    }

    private void fire(EventType<MouseEvent> type, Point2D at) {
        canvas.fireEvent(new MouseEvent(
                type,
                at.getX(),
                at.getY(),
                0,
                0,
                MouseButton.PRIMARY,
                1,
                false,
                false,
                false,
                false,
                true,
                false,
                false,
                false,
                false,
                false,
                null));
    }

    /** The two threads overlap, so their sum is more than a frame has to wait for. */
    private static long drawingNanos() {
        return Thread.getAllStackTraces().keySet().stream()
                .filter(thread -> thread.getName().matches("JavaFX Application Thread|QuantumRenderer.*"))
                .mapToLong(thread -> ManagementFactory.getThreadMXBean().getThreadCpuTime(thread.getId()))
                .sum();
    }

    /** Runs a step in each frame, for as long as it asks to go on. */
    private static void eachFrame(IntPredicate step) {
        CompletableFuture<Void> done = new CompletableFuture<>();
        onFx(new AnimationTimer() {
            private int frame;

            @Override
            public void handle(long now) {
                if (!step.test(++frame)) {
                    stop();
                    done.complete(null);
                }
            }
        }::start);
        done.join();
    }

    private static void onFx(Runnable work) {
        CompletableFuture.runAsync(work, Platform::runLater).join();
    }

    private static double timed(Runnable work) {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / NANOS_IN_A_MILLI;
    }

    private static double median(DoubleSupplier round) {
        double[] results = new double[WARM_UP_ROUNDS + ROUNDS];
        Arrays.setAll(results, unused -> round.getAsDouble());
        Arrays.sort(results, WARM_UP_ROUNDS, results.length);
        return results[WARM_UP_ROUNDS + ROUNDS / 2];
    }
}
