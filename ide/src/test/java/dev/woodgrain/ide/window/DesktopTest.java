package dev.woodgrain.ide.window;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.ide.files.FileFault;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import javafx.collections.ListChangeListener;
import javafx.stage.Window;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** JavaFX starts once in a process, so this has its own. Only on Linux can that be given other folders for its data. */
@EnabledOnOs(OS.LINUX)
class DesktopTest {
    private static final int DRAWN = 42;

    @Test
    void aDialogThatOpensAtTheStartIsDrawn(@TempDir Path folder) throws Exception {
        Path broken = Files.writeString(folder.resolve("broken.woodgrain"), "{");
        ProcessBuilder start = new ProcessBuilder(
                        ProcessHandle.current().info().command().orElseThrow(),
                        "-XX:TieredStopAtLevel=1",
                        "-Dglass.platform=Monocle",
                        "-Dmonocle.platform=Headless",
                        "-Dprism.order=sw",
                        "-cp",
                        System.getProperty("java.class.path"),
                        UntilADialogIsDrawn.class.getName(),
                        broken.toString())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("log").toFile());
        start.environment().put("XDG_CONFIG_HOME", folder.toString());
        start.environment().put("XDG_DATA_HOME", folder.toString());

        assertThat(start.start().waitFor())
                .as("%s", Files.readString(folder.resolve("log")))
                .isEqualTo(DRAWN);
    }

    static final class UntilADialogIsDrawn {
        private UntilADialogIsDrawn() {}

        public static void main(String[] arguments) throws FileFault {
            CompletableFuture.delayedExecutor(1, TimeUnit.MINUTES).execute(() -> end(1));
            Window.getWindows().addListener((ListChangeListener<Window>) change -> {
                if (change.getList().size() == 2) {
                    change.getList().get(1).getScene().addPostLayoutPulseListener(() -> end(DRAWN));
                }
            });
            Desktop.open(Optional.of(Path.of(arguments[0])));
        }

        private static void end(int status) {
            Runtime.getRuntime().halt(status);
        }
    }
}
