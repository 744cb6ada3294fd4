package dev.woodgrain.codegen;

import dev.woodgrain.codegen.basic.CompiledProgram;
import dev.woodgrain.codegen.generator.Generated;
import dev.woodgrain.codegen.generator.SourceMap;
import java.util.List;
import java.util.Optional;

/** What came of building a game. It has a ROM unless one of its diagnostics is an error. */
public final class Build {
    private final Generated source;
    private final Optional<CompiledProgram> program;
    private final List<Diagnostic> diagnostics;

    Build(Generated source, Optional<CompiledProgram> program, List<Diagnostic> diagnostics) {
        this.source = source;
        this.program = program;
        this.diagnostics = List.copyOf(diagnostics);
    }

    /** The batari Basic text; empty if the blocks could not be turned into any. */
    public String basic() {
        return source.basic();
    }

    /** One file that DASM builds to the same ROM. */
    public Optional<String> assembly() {
        return program.map(CompiledProgram::assembly);
    }

    public Optional<byte[]> rom() {
        return program.map(CompiledProgram::rom);
    }

    public Optional<Budget> budget() {
        return program.map(compiled -> new Budget(compiled, source.memory()));
    }

    public List<Diagnostic> diagnostics() {
        return diagnostics;
    }

    /** Internal: which block each line of Basic came from, and where each variable is kept. */
    public SourceMap sourceMap() {
        return source.sourceMap();
    }

    /** Internal: symbols, and the way from lines of Basic to assembly and to addresses. */
    public Optional<CompiledProgram> compiled() {
        return program;
    }

    /** Internal: whether the game wants a paddle in the port. */
    public boolean readsPaddles() {
        return basic().lines().anyMatch(line -> line.matches("\\s+set\\s+kernel_options\\s[^;]*readpaddle.*"));
    }
}
