package dev.woodgrain.ide.desk;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.ide.LargeGames;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.GameFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;

/** Kills a process that saves two games in turn to one file, which must always hold the whole of one of them. */
public final class KillDuringSaves {
    private static final int KILLS = 100;
    private static final int LONGEST_WAIT_MILLIS = 400;
    private static final List<String> VERSIONS = List.of("small.woodgrain", "large.woodgrain");
    private static final String SAVED = "game.woodgrain";

    private KillDuringSaves() {}

    /** Takes an empty folder to work in. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Path folder = Path.of(arguments[0]);
        List<Project> versions = List.of(LargeGames.of(50), LargeGames.of(500));
        for (int i = 0; i < versions.size(); i++) {
            ProjectFiles.write(versions.get(i), folder.resolve(VERSIONS.get(i)));
        }
        Random random = new Random(1);
        for (int kill = 1; kill <= KILLS; kill++) {
            Process saver = startSaver(folder);
            if (saver.getInputStream().read() < 0) {
                throw new IllegalStateException("The saver ended by itself.");
            }
            Thread.sleep(random.nextInt(LONGEST_WAIT_MILLIS));
            saver.destroyForcibly().waitFor();
            if (!versions.contains(ProjectFiles.read(folder.resolve(SAVED)))) {
                throw new IllegalStateException("The file is not whole after kill " + kill + ".");
            }
        }
        try (Stream<Path> files = Files.list(folder)) {
            long unfinished =
                    files.filter(file -> file.toString().endsWith(".tmp")).count();
            System.out.printf(
                    "The file was whole after all %d kills. %d of them cut the writing of a new one short.%n",
                    KILLS, unfinished);
        }
    }

    private static Process startSaver(Path folder) throws IOException {
        String java = ProcessHandle.current().info().command().orElseThrow();
        return new ProcessBuilder(
                        java, "-cp", System.getProperty("java.class.path"), Saver.class.getName(), folder.toString())
                .redirectError(ProcessBuilder.Redirect.INHERIT)
                .start();
    }

    /** Prints a line after each save, and never ends. */
    public static final class Saver {
        private Saver() {}

        public static void main(String[] arguments) throws FileFault {
            Path folder = Path.of(arguments[0]);
            List<Game> games = List.of(
                    GameFiles.read(folder.resolve(VERSIONS.get(0))), GameFiles.read(folder.resolve(VERSIONS.get(1))));
            for (int turn = 0; ; turn = 1 - turn) {
                GameFiles.write(games.get(turn), folder.resolve(SAVED));
                System.out.println();
            }
        }
    }
}
