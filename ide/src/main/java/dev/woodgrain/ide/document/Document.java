package dev.woodgrain.ide.document;

import dev.woodgrain.blocks.edit.AssetEdits;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.History;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Asset;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.files.Game;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Executor;
import java.util.function.Consumer;
import java.util.function.IntConsumer;
import java.util.function.UnaryOperator;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;

/**
 * The project being edited, with its history, its selection and its problems. A window has one for its whole life.
 * Views observe it and send it edits, on the JavaFX thread, and never talk to each other.
 */
public final class Document {
    private final ObjectProperty<History> history;
    private final ObjectProperty<Project> project;
    private final ObjectProperty<Map<Id, List<Problem>>> problemsByBlock = new SimpleObjectProperty<>(Map.of());
    private final ObjectProperty<Optional<Id>> selectedBlock = new SimpleObjectProperty<>(Optional.empty());
    private final ObjectProperty<Game> game;
    private final ObjectProperty<Optional<Built>> latestBuild = new SimpleObjectProperty<>(Optional.empty());
    private final List<Runnable> openListeners = new ArrayList<>();
    private final List<Consumer<Id>> revealListeners = new ArrayList<>();
    private final List<Consumer<Asset>> assetListeners = new ArrayList<>();
    private final ObjectProperty<Optional<Trial>> trial = new SimpleObjectProperty<>(Optional.empty());
    private final List<IntConsumer> lineListeners = new ArrayList<>();
    private final Inspection inspection = new Inspection();
    private Executor builder = Runnable::run;
    private UnaryOperator<Project> arrangement = UnaryOperator.identity();

    public Document(Project first) {
        history = new SimpleObjectProperty<>(History.startingAt(first));
        project = new SimpleObjectProperty<>(first);
        game = new SimpleObjectProperty<>(new Game.Blocks(first));
    }

    /** What is saved and built: the project or, in its place, a Basic program. */
    public ObservableValue<Game> game() {
        return game;
    }

    public boolean isBasic() {
        return game.get() instanceof Game.Basic;
    }

    public Project project() {
        return project.get();
    }

    public ObservableValue<Project> projectProperty() {
        return project;
    }

    public ObservableValue<History> historyProperty() {
        return history;
    }

    public void apply(Edit edit) {
        moveTo(history.get().apply(edit, arrangement));
    }

    /** Lets the canvas move stacks about as part of each edit, since only it knows how large they are. */
    public void arrangeWith(UnaryOperator<Project> chosen) {
        arrangement = chosen;
    }

    public void undo() {
        moveTo(history.get().undo());
    }

    public void redo() {
        moveTo(history.get().redo());
    }

    /** Changes the Basic program. Its editor keeps the history of that. */
    public void rewrite(Game.Basic changed) {
        game.set(changed);
    }

    public void open(Project opened) {
        open(new Game.Blocks(opened));
    }

    /** Puts another game in this one's place, with a history of its own. */
    public void open(Game opened) {
        selectedBlock.set(Optional.empty());
        showProblems(List.of());
        inspection.removeAllStops();
        latestBuild.set(Optional.empty());
        history.set(History.startingAt(opened instanceof Game.Blocks blocks ? blocks.project() : Project.EMPTY));
        project.set(history.get().project());
        game.set(opened);
        openListeners.forEach(Runnable::run);
    }

    /** Tells a view when another project has been opened, so that it can start from the top. */
    public void onOpen(Runnable listener) {
        openListeners.add(listener);
    }

    /** Empty from the moment that a game is opened until it has been built. */
    public ObservableValue<Optional<Built>> latestBuild() {
        return latestBuild;
    }

    /** Whether the latest build is of the game as it is now. */
    public boolean isBuilt() {
        return latestBuild
                .get()
                .filter(built -> built.game().equals(game.get()))
                .isPresent();
    }

    public void showBuild(Built built) {
        showProblems(
                built.build().diagnostics().stream().map(Problem::of).distinct().toList());
        latestBuild.set(Optional.of(built));
    }

    /** The latest build's problems. A build lags behind the edits, so a block may be gone by now. */
    public ObservableValue<Map<Id, List<Problem>>> problemsByBlock() {
        return problemsByBlock;
    }

    public void showProblems(List<Problem> problems) {
        Map<Id, List<Problem>> byBlock = new LinkedHashMap<>();
        for (Problem problem : problems) {
            problem.block()
                    .ifPresent(id -> byBlock.computeIfAbsent(id, key -> new ArrayList<>())
                            .add(problem));
        }
        problemsByBlock.set(byBlock);
    }

    /** The block that the user last picked, in whichever view. */
    public ObjectProperty<Optional<Id>> selectedBlock() {
        return selectedBlock;
    }

    /** Selects a block, and asks the views to bring it into sight. */
    public void reveal(Id block) {
        selectedBlock.set(Optional.of(block));
        revealListeners.forEach(listener -> listener.accept(block));
    }

    public void onReveal(Consumer<Id> listener) {
        revealListeners.add(listener);
    }

    /** Asks the asset's tab to come to the front, with the asset open. */
    public void revealAsset(Asset asset) {
        assetListeners.forEach(listener -> listener.accept(asset));
    }

    public void onRevealAsset(Consumer<Asset> listener) {
        assetListeners.add(listener);
    }

    /** Brings a block, a line of the program or an asset into sight; for a variable, the first block to use it. */
    public void reveal(Source source) {
        if (source instanceof Source.OfBlock of) {
            reveal(of.block());
        } else if (source instanceof Source.OfLine of) {
            lineListeners.forEach(listener -> listener.accept(of.line()));
        } else if (source instanceof Source.OfAsset of) {
            AssetEdits.find(project(), of.asset(), Asset.class).ifPresent(this::revealAsset);
        } else if (source instanceof Source.OfVariable of) {
            Names.uses(project(), of.variable()).stream().findFirst().ifPresent(block -> reveal(block.id()));
        }
    }

    public void onRevealLine(IntConsumer listener) {
        lineListeners.add(listener);
    }

    public Inspection inspection() {
        return inspection;
    }

    /** What the preview plays in place of the game, while an asset is being tried alone. */
    public ObjectProperty<Optional<Trial>> trial() {
        return trial;
    }

    Executor builder() {
        return builder;
    }

    void buildOn(Executor thread) {
        builder = thread;
    }

    private void moveTo(History next) {
        if (!isBasic() && !next.equals(history.get())) {
            history.set(next);
            // First, so that the build is under way while the views catch up.
            game.set(new Game.Blocks(next.project()));
            project.set(next.project());
        }
    }
}
