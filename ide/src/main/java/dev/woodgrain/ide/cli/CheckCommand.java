package dev.woodgrain.ide.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.ide.debug.GameMap;
import dev.woodgrain.ide.debug.RandomPlay;
import dev.woodgrain.ide.debug.Source;
import dev.woodgrain.ide.debug.Trouble;
import dev.woodgrain.ide.files.Exports;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.words.Words;
import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code woodgrain check}: plays a game with seeded random input, and reports what goes wrong in it. */
@Command(name = "check")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class CheckCommand implements Callable<Integer> {
    private static final int MOST_FRAMES = 1_000_000;

    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--frames", paramLabel = "N", defaultValue = "3600")
    private int frames;

    @Option(names = "--plays", paramLabel = "N", defaultValue = "3")
    private int plays;

    @Option(names = "--seed", paramLabel = "N", defaultValue = "1")
    private long seed;

    @Option(names = "--out", paramLabel = "DIR")
    private @Nullable Path out;

    @Override
    public Integer call() throws FileFault {
        if (frames < 1 || plays < 1 || (long) frames * plays > MOST_FRAMES) {
            throw new ParameterException(spec.commandLine(), Words.of("cli.check-frames", MOST_FRAMES));
        }
        PrintWriter errors = spec.commandLine().getErr();
        Input input = Input.built(file);
        input.printDiagnostics(errors);
        if (input.build().rom().isEmpty()) {
            return Commands.INPUT_AT_FAULT;
        }
        GameMap map = new GameMap(input.game(), input.build());
        List<RandomPlay.Finding> findings = find(map);
        if (out != null && !findings.isEmpty()) {
            Exports.makeFolder(out);
        }
        for (int i = 0; i < findings.size(); i++) {
            report(findings.get(i), scriptFile(i + 1), map, errors);
        }
        if (findings.isEmpty()) {
            spec.commandLine().getOut().println(Input.oneLine(Words.of("cli.check-clean", file, plays, frames)));
        }
        return findings.isEmpty() ? ExitCode.OK : Commands.INPUT_AT_FAULT;
    }

    private List<RandomPlay.Finding> find(GameMap map) throws FileFault {
        Map<List<Object>, RandomPlay.Finding> findings = new LinkedHashMap<>();
        Random seeds = new Random(seed);
        for (int play = 0; play < plays; play++) {
            try {
                RandomPlay.of(Console.of(map.build().rom().orElseThrow()), map, seeds.nextLong(), frames)
                        .forEach(finding -> findings.putIfAbsent(RandomPlay.keyOf(finding.trouble()), finding));
            } catch (UnknownCartridgeException e) {
                throw new FileFault(file, String.valueOf(e.getMessage()));
            }
        }
        return List.copyOf(findings.values());
    }

    private void report(RandomPlay.Finding finding, Path script, GameMap map, PrintWriter errors) throws FileFault {
        Trouble trouble = finding.trouble();
        String controller = finding.controller().name().toLowerCase(Locale.ROOT);
        String heading = Words.of("cli.check-script", finding.frames(), controller);
        Exports.write(Map.of(script, ("# " + heading + "\n" + finding.script()).getBytes(UTF_8)));
        errors.println(Input.oneLine(placeOf(trouble.culprits().get(0), map) + ": " + trouble.sentences()));
        trouble.culprits().stream()
                .skip(1)
                .forEach(other ->
                        errors.println("    " + Input.oneLine(Words.of("cli.check-also", placeOf(other, map)))));
        errors.println(
                "    " + Input.oneLine(Words.of("cli.check-repeat", file, script, controller, finding.frames())));
    }

    private String placeOf(Source source, GameMap map) {
        if (source instanceof Source.OfBlock of) {
            return Words.of("cli.block", file, of.block(), map.nameOf(source));
        }
        return source instanceof Source.OfLine of ? file + ":" + of.line() + ":1" : file + ": " + map.nameOf(source);
    }

    private Path scriptFile(int number) {
        String name = FileKind.stem(file) + ".check-" + number + ".txt";
        return out == null ? file.resolveSibling(name) : out.resolve(name);
    }
}
