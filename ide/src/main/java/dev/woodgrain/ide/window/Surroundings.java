package dev.woodgrain.ide.window;

import dev.dirs.ProjectDirectories;
import dev.woodgrain.ide.dialog.Choosers;
import dev.woodgrain.ide.dialog.SystemChoosers;
import dev.woodgrain.ide.play.Devices;
import java.nio.file.Path;
import javafx.stage.Window;

/** What a window uses of the computer around it. */
record Surroundings(Path settingsFolder, Path dataFolder, Choosers choosers, Devices devices) {
    static Surroundings ofThisComputer(Window window) {
        ProjectDirectories folders = ProjectDirectories.from("dev", "", "Woodgrain");
        return new Surroundings(
                Path.of(folders.configDir),
                Path.of(folders.dataLocalDir),
                new SystemChoosers(window),
                Devices.OF_THIS_COMPUTER);
    }
}
