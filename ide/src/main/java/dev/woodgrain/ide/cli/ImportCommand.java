package dev.woodgrain.ide.cli;

import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.ide.files.FileFault;
import dev.woodgrain.ide.files.FileKind;
import dev.woodgrain.ide.files.Game;
import dev.woodgrain.ide.files.GameFiles;
import dev.woodgrain.ide.files.Importer;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.ExitCode;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.ParameterException;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** {@code woodgrain import}: converts a project of VCS Game Maker, and lists what did not carry over. */
@Command(name = "import")
@SuppressWarnings("NullAway.Init") // picocli fills in the fields.
public final class ImportCommand implements Callable<Integer> {
    @Spec
    private CommandSpec spec;

    @Parameters(paramLabel = "FILE")
    private Path file;

    @Option(names = "--out", paramLabel = "OUT", required = true)
    private Path out;

    @Override
    public Integer call() throws FileFault {
        if (BuildCommand.isSame(out, file) || !FileKind.PROJECT.isKindOf(out)) {
            throw new ParameterException(spec.commandLine(), Words.of("import.wrong-output", out));
        }
        Imported imported = Importer.read(file);
        GameFiles.write(new Game.Blocks(imported.project()), out);
        for (Imported.Finding finding : imported.findings()) {
            String place = finding.block()
                    .map(block -> Words.of("import.block", out, block.id()))
                    .orElse(out.toString());
            spec.commandLine().getErr().println(Input.oneLine(place + ": " + Words.of("cli.warning", finding.text())));
        }
        return ExitCode.OK;
    }
}
