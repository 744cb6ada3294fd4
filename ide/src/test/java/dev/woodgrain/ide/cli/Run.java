package dev.woodgrain.ide.cli;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.stream.Stream;

/** What came of running the command line. */
record Run(int status, String out, String errors) {
    static Run of(Object... arguments) {
        StringWriter out = new StringWriter();
        StringWriter errors = new StringWriter();
        int status = Commands.run(
                file -> {
                    throw new AssertionError("The window was asked for.");
                },
                new PrintWriter(out),
                new PrintWriter(errors),
                Stream.of(arguments).map(String::valueOf).toArray(String[]::new));
        return new Run(status, out.toString(), errors.toString());
    }
}
