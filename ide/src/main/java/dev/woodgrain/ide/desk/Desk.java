package dev.woodgrain.ide.desk;

import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.StarterProject;
import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.Choosers;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.files.Importer;
import dev.woodgrain.ide.settings.Settings;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Executor;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;

/** Ties the document to a file. Nothing unsaved is put away, and nobody else's work replaced, without a question. */
public final class Desk implements AutoCloseable {
    /** Makes something of a file. */
    @FunctionalInterface
    public interface Reader<T> {
        T read(Path file) throws FileFault;
    }

    private final Document document;
    private final Prompts prompts;
    private final Choosers choosers;
    private final Path drafts;
    private final RecentFiles recent;
    private final EarlierSaves earlierSaves;
    private final SafetyNet net;
    private final BooleanProperty unsaved = new SimpleBooleanProperty();
    private final StringProperty name = new SimpleStringProperty("");
    private Optional<Home> home = Optional.empty();
    private Optional<Game> saved;

    /** Drafts and earlier saves go into the data folder. */
    public Desk(
            Document document,
            Prompts prompts,
            Choosers choosers,
            Settings settings,
            Path dataFolder,
            Executor documentThread) {
        this.document = document;
        this.prompts = prompts;
        this.choosers = choosers;
        drafts = dataFolder.resolve("unsaved");
        recent = new RecentFiles(settings);
        earlierSaves = new EarlierSaves(dataFolder.resolve("earlier-saves"));
        net = new SafetyNet(
                drafts, () -> documentThread.execute(() -> prompts.mention(Words.of("desk.no-net", drafts))));
        saved = Optional.of(document.game().getValue());
        document.game().subscribe(game -> takeStock());
    }

    public ObservableValue<Boolean> unsaved() {
        return unsaved;
    }

    /** The file's name without its extension or, before the first save, the game's title. */
    public ObservableValue<String> name() {
        return name;
    }

    public Optional<Path> file() {
        return home.map(Home::file);
    }

    public List<Path> recentFiles() {
        return recent.all();
    }

    public List<EarlierSaves.Copy> earlierSaves() {
        return file().map(earlierSaves::of).orElse(List.of());
    }

    /** Offers back what a crash left unsaved. */
    public void offerUnsavedWork() {
        for (Path folder : Draft.foldersIn(drafts)) {
            if (Draft.claim(folder).filter(this::offer).isPresent()) {
                return;
            }
        }
    }

    public void startNewGame() {
        startWith(StarterProject.create());
    }

    /** Opens a game that has no file yet, and returns whether the user let it. */
    public boolean startWith(Project project) {
        boolean may = mayPutAway();
        if (may) {
            show(new Game.Blocks(project), Optional.empty(), true);
        }
        return may;
    }

    public Optional<Path> chooseToOpen(String title, FileKind... kinds) {
        return choosers.toOpen(title, List.of(kinds), folder());
    }

    /** Empty if the user picks no file, or has been told what is wrong with it. */
    public <T> Optional<T> chooseAndRead(String title, Reader<T> reader, FileKind... kinds) {
        return chooseToOpen(title, kinds).flatMap(file -> {
            try {
                return Optional.of(reader.read(file));
            } catch (FileFault fault) {
                prompts.ask(Words.of("desk.cannot-open", file.getFileName()), fault.sentences(), Answer.OK);
                return Optional.empty();
            }
        });
    }

    /** Returns whether the file, or an earlier save of it, is now open. */
    public boolean open(Path file) {
        if (!mayPutAway()) {
            return false;
        }
        try {
            if (FileKind.VCS_GAME_MAKER.isKindOf(file)) {
                showImported(file);
                return true;
            }
            Game game = GameFiles.read(file);
            Home found = Home.asItIsNow(file);
            show(game, Optional.of(found), true);
            remember(found.file());
            return true;
        } catch (FileFault fault) {
            return offerEarlierSave(file, fault);
        }
    }

    /** Opens a copy in place of the game. The file keeps what it holds until the next save. */
    public void goBackTo(EarlierSaves.Copy copy) {
        try {
            Game earlier = GameFiles.read(copy.file());
            if (mayPutAway()) {
                show(earlier, home, false);
            }
        } catch (FileFault fault) {
            prompts.ask(Words.of("desk.cannot-open", name.get()), fault.getMessage(), Answer.OK);
        }
    }

    /** Returns whether the game was saved. */
    public boolean save() {
        if (home.isEmpty()) {
            return saveAs();
        }
        Path file = home.get().file();
        if (!home.get().wasChangedByOthers()) {
            return saveTo(file);
        }
        Answer answer = prompts.ask(
                Words.of("desk.changed", file.getFileName()),
                Words.of("desk.changed.text"),
                Answer.SAVE_ELSEWHERE,
                Answer.REPLACE,
                Answer.CANCEL);
        return answer == Answer.REPLACE ? saveTo(file) : answer == Answer.SAVE_ELSEWHERE && saveAs();
    }

    public boolean saveAs() {
        return chooseToSave(Words.of("desk.save"), document.isBasic() ? FileKind.BASIC : FileKind.PROJECT)
                .filter(this::saveTo)
                .isPresent();
    }

    /** Asks where to put a file that is named after the game. Its extension is added if the user leaves it off. */
    public Optional<Path> chooseToSave(String title, FileKind kind) {
        Path suggestion = folder().resolve(kind.named(name.get().replaceAll("[\\\\/:*?\"<>|\\p{Cc}]", "-")));
        return choosers.toSave(title, kind, suggestion).flatMap(chosen -> {
            if (kind.isKindOf(chosen)) {
                return Optional.of(chosen);
            }
            return Optional.of(Path.of(kind.named(chosen.toString())))
                    .filter(file -> !Files.exists(file) || mayReplace(file, Words.of("desk.replace.text")));
        });
    }

    /** Asks about unsaved work, and returns whether the window may close. */
    public boolean mayClose() {
        boolean may = mayPutAway();
        if (may) {
            net.hold(Optional.empty());
        }
        return may;
    }

    @Override
    public void close() {
        net.close();
    }

    boolean mayReplace(Path file, String why) {
        return prompts.ask(Words.of("desk.replace", file.getFileName()), why, Answer.REPLACE, Answer.CANCEL)
                == Answer.REPLACE;
    }

    private boolean mayPutAway() {
        if (!unsaved.get()) {
            return true;
        }
        Answer answer = prompts.ask(
                Words.of("desk.unsaved", name.get()),
                Words.of("desk.unsaved.text"),
                Answer.SAVE,
                Answer.DO_NOT_SAVE,
                Answer.CANCEL);
        return answer == Answer.DO_NOT_SAVE || (answer == Answer.SAVE && save());
    }

    private boolean saveTo(Path file) {
        if (unsaved.get() && document.project().options().about().countsSaves()) {
            document.apply(OptionEdits.countVersionUp());
        }
        Game game = document.game().getValue();
        try {
            if (Files.isRegularFile(file)) {
                earlierSaves.keep(file);
            }
            GameFiles.write(game, file);
        } catch (FileFault fault) {
            String text = fault.sentences() + " " + Words.of("desk.cannot-save.text");
            return prompts.ask(
                                    Words.of("desk.cannot-save", file.getFileName()),
                                    text,
                                    Answer.SAVE_ELSEWHERE,
                                    Answer.CANCEL)
                            == Answer.SAVE_ELSEWHERE
                    && saveAs();
        }
        home = Optional.of(Home.asItIsNow(file));
        if (game instanceof Game.Basic basic) {
            document.rewrite(new Game.Basic(basic.text(), home.get().file()));
        }
        saved = Optional.of(document.game().getValue());
        takeStock();
        remember(home.get().file());
        prompts.mention(Words.of("desk.saved", file.getFileName()));
        return true;
    }

    /** The game has no file of its own yet, so a save cannot replace the one that it came from. */
    private void showImported(Path file) throws FileFault {
        Imported imported = Importer.read(file);
        Options options = imported.project().options();
        Options titled = options.title().isBlank() ? options.with(draft -> draft.title = FileKind.stem(file)) : options;
        show(new Game.Blocks(imported.project().withOptions(titled)), Optional.empty(), false);
        ImportReport.tell(prompts, file, imported);
    }

    private boolean offerEarlierSave(Path file, FileFault fault) {
        String headline = Words.of("desk.cannot-open", file.getFileName());
        for (EarlierSaves.Copy copy : earlierSaves.of(file)) {
            Optional<Game> whole = copy.game();
            if (whole.isPresent()) {
                String text = fault.sentences() + "\n\n" + Words.of("desk.earlier-save", Words.time(copy.time()));
                boolean wanted = prompts.ask(headline, text, Answer.OPEN_EARLIER_SAVE, Answer.CANCEL) != Answer.CANCEL;
                if (wanted) {
                    show(whole.get(), Optional.of(Home.asItIsNow(file)), false);
                }
                return wanted;
            }
        }
        prompts.ask(headline, fault.getMessage(), Answer.OK);
        return false;
    }

    private boolean offer(Draft draft) {
        try (draft) {
            Optional<Draft.Work> work = draft.read();
            Answer answer = work.isEmpty()
                    ? Answer.DISCARD
                    : prompts.ask(
                            Words.of(
                                    "desk.draft",
                                    nameOf(work.get().game(), work.get().home().map(Home::file))),
                            Words.of("desk.draft.text", Words.time(draft.time())),
                            Answer.RESTORE,
                            Answer.DISCARD,
                            Answer.NOT_NOW);
            if (answer == Answer.RESTORE) {
                show(work.get().game(), work.get().home(), false);
            }
            if (answer == Answer.DISCARD || (answer == Answer.RESTORE && net.flush())) {
                draft.discard();
            }
            return answer == Answer.RESTORE;
        } catch (IOException | FileFault leftForANewerWoodgrain) {
            return false;
        }
    }

    private void show(Game game, Optional<Home> itsHome, boolean isSaved) {
        Game placed = game instanceof Game.Basic basic && itsHome.isPresent()
                ? new Game.Basic(basic.text(), itsHome.get().file())
                : game;
        home = itsHome;
        saved = isSaved ? Optional.of(placed) : Optional.empty();
        document.open(placed);
        takeStock();
    }

    private void takeStock() {
        Game game = document.game().getValue();
        unsaved.set(!saved.equals(Optional.of(game)));
        name.set(nameOf(game, file()));
        net.hold(unsaved.get() ? Optional.of(new Draft.Work(game, home)) : Optional.empty());
    }

    private void remember(Path file) {
        earlierSaves.keep(file);
        recent.add(file);
    }

    private Path folder() {
        return file().or(() -> recent.all().stream().findFirst())
                .map(Path::getParent)
                .orElse(Path.of(System.getProperty("user.home")));
    }

    private static String nameOf(Game game, Optional<Path> file) {
        String title =
                game instanceof Game.Blocks blocks ? blocks.project().options().title() : "";
        return file.map(FileKind::stem).orElse(title.isBlank() ? Words.of("desk.untitled") : title.strip());
    }
}
