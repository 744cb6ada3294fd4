package dev.woodgrain.ide.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.woodgrain.codegen.Build;
import dev.woodgrain.ide.files.DpcDriver;
import dev.woodgrain.ide.files.Exports;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.words.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code woodgrain build}: exports a game's ROM, Basic and assembly. */
@Command(name = "build")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class BuildCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--bin", paramLabel = "OUT")
    private @Nullable Path bin;

    @Option(names = "--bas", paramLabel = "OUT")
    private @Nullable Path bas;

    @Option(names = "--asm", paramLabel = "OUT")
    private @Nullable Path asm;

    @Option(names = "--dpc-driver", paramLabel = "FILE")
    private @Nullable Path driver;

    @Option(names = "--json")
    private boolean json;

    @Override
    public Integer call() throws FileFault {
        List<Path> named = Stream.of(bin, bas, asm).filter(Objects::nonNull).toList();
        refuseClashes(named);
        BuildReport report = new BuildReport();
        try {
            Input input = Input.built(file);
            report.add(input.build());
            input.printDiagnostics(spec.commandLine().getErr());
            if (input.build().rom().isEmpty()) {
                return Commands.INPUT_AT_FAULT;
            }
            if (named.isEmpty()) {
                nameOutputsAfterTheInput();
            }
            export(input.build());
            return ExitCode.OK;
        } catch (FileFault fault) {
            report.add(fault);
            throw fault;
        } finally {
            if (json) {
                spec.commandLine().getOut().println(report.json());
            }
        }
    }

    private void refuseClashes(List<Path> named) {
        for (int i = 0; i < named.size(); i++) {
            Path output = named.get(i);
            if (isSame(output, file) || FileKind.PROJECT.isKindOf(output)) {
                throw new ParameterException(spec.commandLine(), Words.of("cli.output-is-source", output));
            }
            if (named.subList(0, i).stream().anyMatch(earlier -> isSame(earlier, output))) {
                throw new ParameterException(spec.commandLine(), Words.of("cli.output-twice", output));
            }
        }
    }

    private void nameOutputsAfterTheInput() throws FileFault {
        bin = file.resolveSibling(FileKind.ROM.named(FileKind.stem(file)));
        if (FileKind.PROJECT.isKindOf(file)) {
            bas = file.resolveSibling(FileKind.BASIC.named(FileKind.stem(file)));
            if (Exports.isHandWritten(bas)) {
                throw new FileFault(bas, Words.of("cli.hand-written"));
            }
        }
    }

    private void export(Build build) throws FileFault {
        Map<Path, byte[]> outputs = new LinkedHashMap<>();
        if (bin != null) {
            outputs.put(
                    bin,
                    driver == null
                            ? build.rom().orElseThrow()
                            : DpcDriver.read(driver).fittedTo(build));
        }
        if (bas != null) {
            outputs.put(bas, build.basic().getBytes(UTF_8));
        }
        if (asm != null) {
            outputs.put(asm, build.assembly().orElseThrow().getBytes(UTF_8));
        }
        for (Map.Entry<Path, byte[]> output : outputs.entrySet()) {
            Path replaced = output.getKey();
            if (Exports.isHandWritten(replaced) && !Arrays.equals(GameFiles.readBytes(replaced), output.getValue())) {
                spec.commandLine().getErr().println(Words.of("cli.kept-copy", replaced, Exports.keepCopyOf(replaced)));
            }
        }
        Exports.write(outputs);
    }

    static boolean isSame(Path one, Path other) {
        try {
            return Files.isSameFile(
                    one.toAbsolutePath().normalize(), other.toAbsolutePath().normalize());
        } catch (IOException oneDoesNotExist) {
            return false;
        }
    }
}
