package dev.woodgrain.codegen;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.basic.BasicCompiler;
import dev.woodgrain.codegen.basic.Compilation;
import dev.woodgrain.codegen.basic.CompileOptions;
import dev.woodgrain.codegen.generator.Generated;
import dev.woodgrain.codegen.generator.Generator;
import dev.woodgrain.codegen.source.SourceFiles;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Builds games. The same input gives the same bytes on every machine, and builds may run side by side. */
public final class Builder {
    private static final String GENERATED_NAME = "game.bas";

    private Builder() {}

    /** Turns blocks into batari Basic, and that very text into a ROM. */
    public static Build build(Project project) {
        Generated generated = Generator.generate(project);
        List<Diagnostic> diagnostics = new ArrayList<>();
        generated.problems().forEach(problem -> diagnostics.add(Diagnostic.of(problem)));
        if (generated.failed()) {
            return new Build(generated, Optional.empty(), diagnostics);
        }
        Compilation compilation = BasicCompiler.compile(
                new SourceText(GENERATED_NAME, generated.basic()), SourceFolder.EMPTY, CompileOptions.GENERATED);
        generated.problemsOf(compilation.errors()).forEach(problem -> diagnostics.add(Diagnostic.of(problem)));
        return new Build(generated, compilation.program(), diagnostics);
    }

    /**
     * Builds a {@code .bas} file. The files that it includes are looked for beside it.
     *
     * @throws IOException if the file cannot be read
     */
    public static Build build(Path basicFile) throws IOException {
        return build(
                SourceText.decode(basicFile.toString(), SourceFiles.read(basicFile)), SourceFiles.beside(basicFile));
    }

    /** Internal: builds Basic that is not, or not yet, in a file. */
    public static Build build(SourceText basic, SourceFolder folder) {
        Compilation compilation = BasicCompiler.compile(basic, folder, CompileOptions.DEFAULT);
        List<Diagnostic> diagnostics =
                compilation.faults().stream().map(Diagnostic::of).toList();
        return new Build(Generated.handWritten(basic.text()), compilation.program(), diagnostics);
    }
}
