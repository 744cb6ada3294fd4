package dev.woodgrain.ide.cli;

import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.words.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.ResourceBundle;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.ScopeType;
import picocli.CommandLine.UnmatchedArgumentException;

/** The whole command line. With no command it opens the IDE. Its help is in {@code help.properties}. */
@Command(
        name = "woodgrain",
        subcommands = {
            BuildCommand.class,
            RunCommand.class,
            CheckCommand.class,
            ImportCommand.class,
            BlocksCommand.class
        })
public final class Commands implements Callable<Integer> {
    static final int INPUT_AT_FAULT = 1;

    /** Opens the IDE, and returns when it has closed. */
    @FunctionalInterface
    public interface Ide {
        void open(Optional<Path> file) throws FileFault;
    }

    private final Ide ide;

    @Parameters(paramLabel = "FILE", arity = "0..1")
    private @Nullable Path file;

    @Option(
            names = {"-h", "--help"},
            usageHelp = true,
            scope = ScopeType.INHERIT)
    boolean help;

    @Option(names = "--version", versionHelp = true)
    boolean version;

    private Commands(Ide ide) {
        this.ide = ide;
    }

    /** Returns the exit status. */
    public static int run(Ide ide, PrintWriter out, PrintWriter errors, String... arguments) {
        CommandLine line = new CommandLine(new Commands(ide))
                .setResourceBundle(ResourceBundle.getBundle("dev.woodgrain.ide.words.help"))
                .setExpandAtFiles(false)
                .setCaseInsensitiveEnumValuesAllowed(true)
                .setOut(out)
                .setErr(errors)
                .setParameterExceptionHandler((wrong, all) -> reportWrongUsage(wrong, errors))
                .setExecutionExceptionHandler((thrown, command, parsed) -> {
                    if (!(thrown instanceof FileFault fault)) {
                        throw thrown;
                    }
                    errors.println(Input.oneLine(fault.place() + ": " + fault.sentences()));
                    return INPUT_AT_FAULT;
                });
        String version = Commands.class.getPackage().getImplementationVersion();
        line.getCommandSpec().version("Woodgrain " + Objects.requireNonNullElse(version, "(not packaged)"));
        int status = line.execute(arguments);
        out.flush();
        errors.flush();
        return status;
    }

    @Override
    public Integer call() throws FileFault {
        ide.open(Optional.ofNullable(file));
        return ExitCode.OK;
    }

    private static int reportWrongUsage(ParameterException wrong, PrintWriter errors) {
        errors.println(wrong.getMessage());
        UnmatchedArgumentException.printSuggestions(wrong, errors);
        errors.println(
                Words.of("cli.see-help", wrong.getCommandLine().getCommandSpec().qualifiedName()));
        return ExitCode.USAGE;
    }
}
