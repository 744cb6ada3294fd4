package dev.woodgrain.ide.desk;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.document.Document;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.Vcsgm;
import dev.woodgrain.ide.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DeskTest {
    private final Project first = TestGames.robotAt(10);
    private final Project second = TestGames.robotAt(20);
    private final ScriptedUser user = new ScriptedUser();

    @TempDir
    Path folder;

    private Path file;
    private Document document;
    private Desk desk;

    @BeforeEach
    void openAGame() throws IOException {
        file = folder.resolve("robot.woodgrain");
        ProjectFiles.write(first, file);
        start();
        desk.open(file);
    }

    @AfterEach
    void stop() {
        desk.close();
    }

    @Test
    void anEditIsUnsavedUntilItIsSavedOrUndone() throws IOException {
        changeTo(second);
        assertThat(desk.unsaved().getValue()).isTrue();
        document.undo();
        assertThat(desk.unsaved().getValue()).isFalse();
        document.redo();

        desk.save();

        assertThat(desk.unsaved().getValue()).isFalse();
        assertThat(ProjectFiles.read(file)).isEqualTo(second);
    }

    @Test
    void anImportSaysWhatItLeftOutAndIsSavedToAFileOfItsOwn() throws IOException {
        Path source = Vcsgm.write(folder, "background_tile_set", "");
        String before = Files.readString(source);
        user.willAnswer(Answer.OK);
        user.willPick(folder.resolve("mine"));

        desk.open(source);
        assertThat(desk.unsaved().getValue()).isTrue();
        desk.save();

        assertThat(user.heard()).contains("Not imported: background_tile_set");
        assertThat(ProjectFiles.read(folder.resolve("mine.woodgrain")).options().title())
                .isEqualTo("my game");
        assertThat(source).hasContent(before);
    }

    @Test
    void closingAsksAndCanBeCancelled() throws IOException {
        changeTo(second);
        user.willAnswer(Answer.CANCEL, Answer.SAVE);

        assertThat(desk.mayClose()).isFalse();
        assertThat(desk.mayClose()).isTrue();
        assertThat(ProjectFiles.read(file)).isEqualTo(second);
    }

    @Test
    void givingUpOnChoosingAFileKeepsTheNewGameOpen() {
        desk.startNewGame();
        changeTo(second);
        user.willAnswer(Answer.SAVE);

        desk.open(file);

        assertThat(document.project()).isEqualTo(second);
    }

    @Test
    void anExtensionThatIsLeftOffIsAddedAndReplacesNothingUnasked() throws IOException {
        desk.startNewGame();
        user.willPick(folder.resolve("robot"));
        user.willAnswer(Answer.CANCEL);
        user.willPick(folder.resolve("other"));

        assertThat(desk.save()).isFalse();
        assertThat(desk.save()).isTrue();
        assertThat(ProjectFiles.read(file)).isEqualTo(first);
        assertThat(folder.resolve("other.woodgrain")).exists();
    }

    @Test
    void aFileChangedOnDiskIsNoticedAndItsOtherVersionKept() throws IOException {
        Project theirs = TestGames.robotAt(30);
        ProjectFiles.write(theirs, file);
        changeTo(second);
        user.willAnswer(Answer.CANCEL, Answer.REPLACE);

        desk.save();
        assertThat(ProjectFiles.read(file)).isEqualTo(theirs);
        desk.save();
        assertThat(ProjectFiles.read(file)).isEqualTo(second);
        desk.goBackTo(desk.earlierSaves().get(1));
        assertThat(document.project()).isEqualTo(theirs);
    }

    @Test
    void aSaveThatFailsSaysWhyAndOffersAnotherPlace() throws IOException {
        changeTo(second);
        user.willPick(folder.resolve("gone/robot.woodgrain"));
        user.willAnswer(Answer.SAVE_ELSEWHERE);
        user.willPick(folder.resolve("safe.woodgrain"));

        assertThat(desk.saveAs()).isTrue();
        assertThat(user.heard()).contains("its folder does not exist");
        assertThat(ProjectFiles.read(folder.resolve("safe.woodgrain"))).isEqualTo(second);
    }

    @Test
    void aDamagedFileOffersItsLastSave() throws IOException {
        changeTo(second);
        desk.save();
        Files.writeString(file, Files.readString(file).substring(0, 100));
        user.willAnswer(Answer.OPEN_EARLIER_SAVE);

        restart();
        desk.open(desk.recentFiles().get(0));

        assertThat(document.project()).isEqualTo(second);
        assertThat(desk.unsaved().getValue()).isTrue();
    }

    @Test
    void onlyTheLatestSavesAreKept() {
        for (int x = 0; x < EarlierSaves.MOST_KEPT + 3; x++) {
            changeTo(TestGames.robotAt(x));
            desk.save();
        }

        assertThat(desk.earlierSaves()).hasSize(EarlierSaves.MOST_KEPT);
        assertThat(desk.earlierSaves().get(0).game()).contains(document.game().getValue());
    }

    @Test
    void workThatWasNeverSavedIsOfferedBackUntilItIsAnswered() throws IOException {
        changeTo(second);
        user.willAnswer(Answer.NOT_NOW, Answer.RESTORE);

        restart();
        desk.offerUnsavedWork();
        restart();
        desk.offerUnsavedWork();

        assertThat(document.project()).isEqualTo(second);
        desk.save();
        assertThat(ProjectFiles.read(file)).isEqualTo(second);
        restart();
        desk.offerUnsavedWork();
        assertThat(document.project()).isEqualTo(Project.EMPTY);
    }

    @Test
    void workThatTheUserChoseNotToSaveIsNotOffered() {
        changeTo(second);
        user.willAnswer(Answer.DO_NOT_SAVE);
        desk.mayClose();

        restart();
        desk.offerUnsavedWork();

        assertThat(document.project()).isEqualTo(Project.EMPTY);
    }

    @Test
    void unsavedBasicComesBackUnderItsOwnFile() throws IOException {
        Path basic = Files.writeString(folder.resolve("game.bas"), TestGames.JOYSTICK);
        desk.open(basic);
        document.rewrite(new Game.Basic(TestGames.PADDLE, basic));
        user.willAnswer(Answer.RESTORE);

        restart();
        desk.offerUnsavedWork();

        assertThat(document.game().getValue()).isEqualTo(new Game.Basic(TestGames.PADDLE, basic));
    }

    @Test
    void exportingOverAHandWrittenProgramAsks() throws IOException {
        Path basic = Files.writeString(folder.resolve("mine.bas"), TestGames.JOYSTICK);
        user.willPick(basic);
        user.willAnswer(Answer.CANCEL);

        exporter().exportBasic();

        assertThat(basic).hasContent(TestGames.JOYSTICK);
        assertThat(user.heard()).contains("by hand");
    }

    @Test
    void aBrokenGameIsNotExportedAndItsBlockIsShown() {
        changeTo(TestGames.broken());
        user.willPick(folder.resolve("game.bin"));
        user.willAnswer(Answer.OK);

        exporter().exportRom();

        assertThat(folder.resolve("game.bin")).doesNotExist();
        assertThat(document.selectedBlock().get())
                .contains(TestGames.lastBlockOf(document.project()).id());
    }

    private Exporter exporter() {
        return new Exporter(document, desk, user, new Settings(folder));
    }

    private void changeTo(Project project) {
        document.apply(new Edit("change", old -> project));
    }

    /** Stops without asking anything, as when the program is told to end. */
    private void restart() {
        desk.close();
        start();
    }

    private void start() {
        document = new Document(Project.EMPTY);
        desk = new Desk(
                document, user, user, new Settings(folder.resolve("own")), folder.resolve("own"), Runnable::run);
    }
}
