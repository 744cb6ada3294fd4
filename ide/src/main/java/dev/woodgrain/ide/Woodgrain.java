package dev.woodgrain.ide;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.ide.cli.Commands;
import dev.woodgrain.ide.window.Desktop;
import java.io.PrintWriter;

/** Where the program starts. It does not extend JavaFX's Application, so commands run with no display. */
public final class Woodgrain {
    private Woodgrain() {}

    public static void main(String[] arguments) {
        // AWT only encodes images here, and must not look for a display.
        System.setProperty("java.awt.headless", "true");
        PrintWriter out = new PrintWriter(System.out, true, UTF_8);
        PrintWriter errors = new PrintWriter(System.err, true, UTF_8);
        // A method reference would load JavaFX for every command.
        System.exit(Commands.run(file -> Desktop.open(file), out, errors, arguments));
    }
}
