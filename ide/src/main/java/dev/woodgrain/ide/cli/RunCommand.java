package dev.woodgrain.ide.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.emulator.CartridgeType;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Options;
import dev.woodgrain.emulator.Tv;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.words.Words;
import dev.woodgrain.recording.GameStoppedException;
import dev.woodgrain.recording.InputScript;
import dev.woodgrain.recording.Playback;
import dev.woodgrain.recording.ScriptException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code woodgrain run}: plays a game without a window, and writes the files that {@code stella-probe} would. */
@Command(name = "run")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class RunCommand implements Callable<Integer> {
    private static final int LAST_FRAME = 1_000_000;
    private static final String AUTOMATIC = "auto";

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--frames", paramLabel = "N", split = ",", required = true)
    private List<Integer> frames;

    @Option(names = "--input", paramLabel = "SCRIPT")
    private @Nullable Path script;

    @Option(names = "--controller", paramLabel = "KIND", defaultValue = "joystick")
    private Controller controller;

    @Option(names = "--tv", paramLabel = "STANDARD", defaultValue = AUTOMATIC)
    private String tv;

    @Option(names = "--cartridge", paramLabel = "TYPE", defaultValue = AUTOMATIC)
    private String cartridge;

    @Option(names = "--out", paramLabel = "DIR", required = true)
    private Path out;

    @Override
    public Integer call() throws FileFault {
        if (frames.isEmpty() || frames.stream().anyMatch(frame -> frame < 1 || frame > LAST_FRAME)) {
            throw new ParameterException(spec.commandLine(), Words.of("cli.frames", LAST_FRAME));
        }
        Options options = options();
        Optional<byte[]> rom = Input.rom(file, spec.commandLine().getErr());
        if (rom.isEmpty()) {
            return Commands.INPUT_AT_FAULT;
        }
        try {
            record(Console.of(rom.get(), options)).writeTo(out);
            return ExitCode.OK;
        } catch (UnknownCartridgeException | GameStoppedException e) {
            throw new FileFault(file, String.valueOf(e.getMessage()));
        }
    }

    private Recording record(Console console) throws FileFault, GameStoppedException {
        Playback playback = new Playback(console, readScript());
        Recording recording = new Recording(console.tv());
        for (int frame : new TreeSet<>(frames)) {
            recording.add(playback.record(frame));
        }
        return recording;
    }

    private Options options() {
        Options plugged = Options.AUTOMATIC.withControllers(controller);
        Options tuned =
                chosen("--tv", tv, Tv.values(), Tv::name).map(plugged::withTv).orElse(plugged);
        return chosen("--cartridge", cartridge, CartridgeType.values(), CartridgeType::label)
                .map(tuned::withCartridge)
                .orElse(tuned);
    }

    /** Empty if the choice is left to the console. */
    private <T> Optional<T> chosen(String option, String word, T[] choices, Function<T, String> name) {
        Optional<T> found = Stream.of(choices)
                .filter(choice -> name.apply(choice).equalsIgnoreCase(word))
                .findFirst();
        if (found.isEmpty() && !word.equalsIgnoreCase(AUTOMATIC)) {
            String names = Stream.of(choices).map(name).collect(Collectors.joining(", "));
            throw new ParameterException(spec.commandLine(), Words.of("cli.no-such-choice", option, word, names));
        }
        return found;
    }

    private InputScript readScript() throws FileFault {
        if (script == null) {
            return InputScript.NONE;
        }
        try {
            return InputScript.parse(new String(GameFiles.readBytes(script), UTF_8), controller);
        } catch (ScriptException e) {
            throw new FileFault(script + ":" + e.line() + ":1", String.valueOf(e.getMessage()));
        }
    }
}
