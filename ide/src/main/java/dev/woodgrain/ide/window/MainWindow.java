package dev.woodgrain.ide.window;

import dev.woodgrain.blocks.edit.History;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.action.Action;
import dev.woodgrain.ide.action.Actions;
import dev.woodgrain.ide.desk.Desk;
import dev.woodgrain.ide.desk.Exporter;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.CrashReport;
import dev.woodgrain.ide.dialog.Dialogs;
import dev.woodgrain.ide.document.BuilderThread;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.VoxMemoryFile;
import dev.woodgrain.ide.lesson.Lesson;
import dev.woodgrain.ide.preview.Preview;
import dev.woodgrain.ide.settings.Settings;
import dev.woodgrain.ide.start.StartScreen;
import dev.woodgrain.ide.stella.Stella;
import dev.woodgrain.ide.stella.Whereabouts;
import dev.woodgrain.ide.tab.TabPlace;
import dev.woodgrain.ide.theme.Logo;
import dev.woodgrain.ide.theme.Theme;
import dev.woodgrain.ide.vox.MemoryDialog;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.Optional;
import javafx.application.Platform;
import javafx.beans.binding.Bindings;
import javafx.beans.property.ObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.SplitPane;
import javafx.scene.input.TransferMode;
import javafx.scene.layout.BorderPane;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.stage.WindowEvent;

/** The IDE's one window: a document, and every view of it. */
final class MainWindow {
    private final Document document = new Document(Project.EMPTY);
    private final Actions actions = new Actions();
    private final Stage stage;
    private final Settings settings;
    private final Dialogs dialogs;
    private final Desk desk;
    private final Preview preview;
    private final Workspace workspace;
    private final BuilderThread builder;
    private final StartScreen start;

    MainWindow(Stage stage, Surroundings surroundings) {
        this.stage = stage;
        settings = new Settings(surroundings.settingsFolder());
        dialogs = new Dialogs(stage);
        desk = new Desk(
                document, dialogs, surroundings.choosers(), settings, surroundings.dataFolder(), Platform::runLater);
        Exporter exporter = new Exporter(document, desk, dialogs, settings);
        handleFiles(exporter);
        handleHistory();
        ObjectProperty<Theme> theme = settings.choice("theme", Theme.LIGHT);
        TabPlace.Shared shared = new TabPlace.Shared(
                document, actions, settings, dialogs, desk, exporter, surroundings.devices(), theme);
        workspace = new Workspace(shared);
        VoxMemoryFile voxMemory = new VoxMemoryFile(surroundings.dataFolder());
        actions.handle(Action.ATARIVOX_MEMORY, () -> MemoryDialog.show(shared, voxMemory));
        preview = new Preview(document, actions, settings, dialogs, surroundings.devices(), voxMemory, exporter::write);
        preview.onEscape(workspace::requestFocus);
        workspace.addInspector(actions);
        handleStella(exporter, surroundings);
        builder = new BuilderThread(document, Platform::runLater);

        SplitPane halves = new SplitPane(workspace.node(), preview.node());
        BorderPane frame = new BorderPane(halves);
        start = new StartScreen(desk, actions, this::open);
        coverWithStartScreen(frame);
        handleLesson(shared);
        MainMenu menus = new MainMenu(actions, document, desk, this::open);
        frame.setTop(new Header(menus.bar(theme, preview), workspace.strip(), desk, actions));
        StackPane.setAlignment(dialogs.notice(), Pos.BOTTOM_CENTER);
        StackPane.setAlignment(frame, Pos.TOP_LEFT);
        Scene scene = new Scene(new StackPane(frame, start, dialogs.notice()));
        theme.subscribe(chosen -> chosen.applyTo(scene));
        actions.listenTo(scene);
        acceptDroppedFiles(scene);
        dressStage(scene);
        Placement.restore(stage, halves, preview.node(), settings);
    }

    /** With no file, it begins on the start screen. */
    void show(Optional<Path> file) {
        stage.show();
        if (file.isEmpty() || FileKind.ROM.isKindOf(file.get()) || !desk.open(file.get())) {
            desk.startNewGame();
            start.show();
        } else {
            workspace.requestFocus();
        }
        desk.offerUnsavedWork();
        file.filter(FileKind.ROM::isKindOf).ifPresent(this::open);
    }

    void open(Path file) {
        if (!FileKind.ROM.isKindOf(file)) {
            desk.open(file);
            return;
        }
        try {
            start.hide();
            preview.play(file);
        } catch (FileFault fault) {
            dialogs.ask(Words.of("desk.cannot-open", file.getFileName()), fault.sentences(), Answer.OK);
        }
    }

    Document document() {
        return document;
    }

    Desk desk() {
        return desk;
    }

    Preview preview() {
        return preview;
    }

    Workspace workspace() {
        return workspace;
    }

    StartScreen startScreen() {
        return start;
    }

    CrashReport crashReport() {
        return new CrashReport(dialogs);
    }

    private void handleFiles(Exporter exporter) {
        actions.handle(Action.NEW, desk::startNewGame);
        actions.handle(
                Action.OPEN,
                () -> desk.chooseToOpen(
                                Words.of("desk.open"),
                                FileKind.PROJECT,
                                FileKind.BASIC,
                                FileKind.VCS_GAME_MAKER,
                                FileKind.ROM)
                        .ifPresent(this::open));
        actions.handle(Action.SAVE, desk::save);
        actions.handle(Action.SAVE_AS, desk::saveAs);
        actions.handle(Action.EXPORT_ROM, exporter::exportRom);
        actions.handle(Action.EXPORT_BASIC, document.game().map(game -> !document.isBasic()), exporter::exportBasic);
        actions.handle(Action.EXPORT_ASSEMBLY, exporter::exportAssembly);
        actions.handle(Action.CHOOSE_DPC_DRIVER, exporter::chooseDriver);
        actions.handle(Action.QUIT, () -> stage.fireEvent(new WindowEvent(stage, WindowEvent.WINDOW_CLOSE_REQUEST)));
    }

    private void coverWithStartScreen(Node frame) {
        actions.handle(Action.START_SCREEN, start::show);
        document.onOpen(start::hide);
        preview.holdWhile(start.visibleProperty());
        workspace.covered().bind(start.visibleProperty());
        start.visibleProperty().addListener((observed, was, is) -> {
            frame.setVisible(!is);
            if (!is) {
                workspace.requestFocus();
            }
        });
    }

    private void handleStella(Exporter exporter, Surroundings surroundings) {
        Whereabouts whereabouts = new Whereabouts(settings, dialogs, surroundings.choosers(), System.getenv());
        Stella stella = new Stella(whereabouts, dialogs, surroundings.dataFolder(), Platform::runLater);
        actions.handle(Action.CHOOSE_STELLA, whereabouts::choose);
        actions.handle(
                Action.OPEN_IN_STELLA,
                () -> exporter.build()
                        .ifPresent(build -> stella.play(
                                document.game().getValue(),
                                build,
                                preview.plug().get())));
    }

    private void handleLesson(TabPlace.Shared shared) {
        Lesson lesson = new Lesson(shared, workspace.blocks());
        workspace.putAboveTheTabs(lesson.bar());
        actions.handle(Action.FIRST_LESSON, lesson::takeUp);
    }

    private void handleHistory() {
        ObservableValue<History> history = document.historyProperty();
        actions.handle(Action.UNDO, history.map(now -> now.undoName().isPresent()), document::undo);
        actions.handle(Action.REDO, history.map(now -> now.redoName().isPresent()), document::redo);
    }

    private void acceptDroppedFiles(Scene scene) {
        scene.setOnDragOver(event -> {
            if (event.getDragboard().hasFiles()) {
                event.acceptTransferModes(TransferMode.COPY);
            }
        });
        scene.setOnDragDropped(event -> {
            // Later, because opening may ask a question, and the program that the file came from would wait for it.
            event.getDragboard().getFiles().stream()
                    .findFirst()
                    .ifPresent(file -> Platform.runLater(() -> open(file.toPath())));
            event.setDropCompleted(event.getDragboard().hasFiles());
        });
    }

    private void dressStage(Scene scene) {
        stage.setScene(scene);
        stage.getIcons().setAll(Logo.icons());
        stage.titleProperty()
                .bind(Bindings.createStringBinding(
                        () -> Words.of(
                                desk.unsaved().getValue() ? "window.title.unsaved" : "window.title",
                                desk.name().getValue()),
                        desk.name(),
                        desk.unsaved()));
        stage.focusedProperty().addListener((observed, was, is) -> {
            settings.store();
            if (is && document.isBasic()) {
                builder.rebuild();
            }
        });
        stage.setOnCloseRequest(event -> {
            if (!desk.mayClose()) {
                event.consume();
            }
        });
        stage.setOnHiding(event -> {
            builder.close();
            preview.close();
            desk.close();
            settings.store();
        });
    }
}
