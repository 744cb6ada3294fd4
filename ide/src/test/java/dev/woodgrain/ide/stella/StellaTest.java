package dev.woodgrain.ide.stella;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.InputBlocks;
import dev.woodgrain.blocks.catalogue.KeypadBlocks;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.ide.TestGames;
import dev.woodgrain.ide.desk.ScriptedUser;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.preview.Plug;
import dev.woodgrain.ide.settings.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Stella's part is played by a script, which prints its arguments into the log. */
@DisabledOnOs(value = OS.WINDOWS, disabledReason = "needs a POSIX shell")
class StellaTest {
    private static final Game ROBOT = new Game.Blocks(TestGames.robotAt(40));

    private final ScriptedUser user = new ScriptedUser();
    private final BlockingQueue<Runnable> afterExit = new LinkedBlockingQueue<>();
    private Path folder;
    private Settings settings;

    @BeforeEach
    void useAFolderThatAShellWouldMisread(@TempDir Path temporary) throws IOException {
        folder = Files.createDirectory(temporary.resolve("Kim's \"games\" $HOME; *"));
        settings = new Settings(folder);
    }

    @Test
    void theStellaOnThePathIsGivenTheRomAsOneArgument() throws Exception {
        standIn("stella", 0);

        play(Map.of("PATH", "/no/such/folder::" + folder));

        Path rom = folder.resolve("stella-data/stella/Woodgrain.bin");
        assertThat(printed())
                .containsExactly("-bs", "2K", "-format", "NTSC", "-lc", "JOYSTICK", "-rc", "JOYSTICK", rom.toString());
        assertThat(rom).hasBinaryContent(ROBOT.build().rom().orElseThrow());
        assertThat(user.heard()).isEmpty();
    }

    @Test
    void itAsksOnlyOnceWhereStellaIs() throws Exception {
        user.willAnswer(Answer.LOCATE);
        user.willPick(standIn("my emulator", 0));

        play(Map.of());
        assertThat(printed()).isNotEmpty();
        play(Map.of());

        assertThat(printed()).isNotEmpty();
        assertThat(user.heard()).containsOnlyOnce("Where is Stella?");
    }

    @Test
    void aFileThatIsNoProgramIsRefusedAndNotRemembered() throws IOException {
        user.willAnswer(Answer.LOCATE, Answer.OK, Answer.CANCEL);
        user.willPick(Files.writeString(folder.resolve("manual.txt"), "Stella"));

        play(Map.of());
        play(Map.of());

        assertThat(user.heard()).containsSubsequence("Where is Stella?", "is not a program", "Where is Stella?");
    }

    @Test
    void aStellaThatFailsIsMentioned() throws Exception {
        standIn("stella", 1);

        play(Map.of("PATH", folder.toString()));
        printed();

        assertThat(user.heard()).contains("Stella stopped with an error", "stella.log");
    }

    @Test
    void eachPortGetsWhatTheGameReads() {
        Block paddle = InputBlocks.PADDLE_BUTTON.create(Project.EMPTY);
        Block keypad = KeypadBlocks.ANY_KEY.create(Project.EMPTY);
        Block farPaddle = paddle.withField(InputBlocks.PADDLE.key(), InputBlocks.Paddle.PADDLE_3.stored());

        assertThat(ports(asking(paddle), Plug.AUTOMATIC)).isEqualTo("-lc PADDLES -rc JOYSTICK");
        assertThat(ports(asking(farPaddle), Plug.AUTOMATIC)).isEqualTo("-lc JOYSTICK -rc PADDLES");
        assertThat(ports(asking(keypad), Plug.AUTOMATIC)).isEqualTo("-lc KEYBOARD -rc JOYSTICK");
        assertThat(ports(asking(VoxBlocks.IS_SENDING.create(Project.EMPTY)), Plug.AUTOMATIC))
                .isEqualTo("-lc JOYSTICK -rc ATARIVOX");
        assertThat(ports(new Game.Basic(TestGames.PADDLE, Path.of("game.bas")), Plug.AUTOMATIC))
                .isEqualTo("-lc PADDLES -rc AUTO");
    }

    @Test
    void theControllersChosenInTheGameMenuComeFirst() {
        assertThat(ports(asking(InputBlocks.PADDLE_BUTTON.create(Project.EMPTY)), Plug.JOYSTICKS))
                .isEqualTo("-lc JOYSTICK -rc JOYSTICK");
    }

    private Path standIn(String name, int status) throws IOException {
        Path script =
                Files.writeString(folder.resolve(name), "#!/bin/sh\nprintf '%s\\n' \"$@\"\nexit " + status + "\n");
        assertThat(script.toFile().setExecutable(true)).isTrue();
        return script;
    }

    private void play(Map<String, String> environment) {
        Whereabouts whereabouts = new Whereabouts(settings, user, user, environment);
        new Stella(whereabouts, user, folder.resolve("stella-data"), afterExit::add)
                .play(ROBOT, ROBOT.build(), Plug.AUTOMATIC);
    }

    /** Waits for the stand-in to end. */
    private List<String> printed() throws IOException, InterruptedException {
        Runnable report = afterExit.poll(30, TimeUnit.SECONDS);
        assertThat(report).as("the end of Stella").isNotNull();
        report.run();
        return Files.readAllLines(folder.resolve("stella-data/stella/stella.log"));
    }

    private static Game asking(Block question) {
        Block test = LogicBlocks.IF
                .create(Project.EMPTY)
                .withInput(LogicBlocks.CONDITION.key(), question)
                .withBody(LogicBlocks.THEN.key(), List.of(PlayerBlocks.CHANGE.create(Project.EMPTY)));
        Stack stack = new Stack(0, 0, List.of(EventBlocks.ON.create(Project.EMPTY), test));
        return new Game.Blocks(Project.EMPTY.withStacks(List.of(stack)));
    }

    private static String ports(Game game, Plug plug) {
        List<String> arguments = Arguments.of(game, game.build(), plug);
        return String.join(" ", arguments.subList(arguments.indexOf("-lc"), arguments.size()));
    }
}
