package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Scratchpad;
import dev.woodgrain.codegen.basic.generate.Generated;
import dev.woodgrain.codegen.basic.generate.Generator;
import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.link.Linked;
import dev.woodgrain.codegen.basic.link.Linker;
import dev.woodgrain.codegen.basic.optimise.Optimiser;
import dev.woodgrain.codegen.basic.syntax.parser.BasicParser;
import dev.woodgrain.codegen.basic.syntax.parser.ParsedProgram;
import dev.woodgrain.codegen.basic.traps.StackTraps;
import dev.woodgrain.codegen.basic.traps.Traps;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Builds a batari Basic program. The same input gives the same result everywhere, and bad input gives faults. */
public final class BasicCompiler {
    private BasicCompiler() {}

    /** Builds a program, looking in a folder for the files that it includes. */
    public static Compilation compile(SourceText source, SourceFolder folder, CompileOptions options) {
        Faults faults = new Faults();
        ParsedProgram parsed = BasicParser.parse(source);
        parsed.faults().forEach(faults::add);
        CheckedProgram program = CheckedProgram.of(parsed.program(), folder, faults);
        Generated generated = Generator.generate(program, options.optimise());
        Optional<CompiledProgram> compiled =
                faults.hasErrors() ? Optional.empty() : finish(program, generated, source, options);
        return new Compilation(faults.inOrder(source.name()), compiled);
    }

    private static Optional<CompiledProgram> finish(
            CheckedProgram program, Generated generated, SourceText source, CompileOptions options) {
        Optimiser.Optimised optimised = options.optimise()
                ? Optimiser.optimise(
                        generated.code(),
                        Scratchpad.stackBytes(program.names()),
                        program.settings().hasBareTables())
                : new Optimiser.Optimised(generated.code(), Map.of());
        if (options.findTraps()) {
            Traps.find(program, source, generated.code());
            StackTraps.check(program, optimised.code());
        }
        return Linker.link(program, generated.with(optimised.code()), source)
                .filter(linked -> !program.faults().hasErrors())
                .map(linked ->
                        describe(program, generated, linked, LineMap.of(linked.pieces(), optimised.foldedCalls())));
    }

    private static CompiledProgram describe(CheckedProgram program, Generated generated, Linked linked, LineMap lines) {
        int bankBytes = program.kernel().settings().cartridge().bankBytes();
        List<Sizes.Bank> banks = IntStream.range(0, linked.room().size())
                .mapToObj(i -> new Sizes.Bank(
                        i + 1, bankBytes - linked.room().get(i), linked.room().get(i)))
                .toList();
        return new CompiledProgram(
                linked.text(),
                linked.assembled().bytes(),
                program.settings().cartridgeName(),
                linked.assembled().symbols(),
                lines,
                new Sizes(
                        banks,
                        linked.programBytes(),
                        linked.tableBytes(),
                        graphicsByLine(program, generated),
                        RamUse.named(program),
                        RamUse.bytesFree(program)));
    }

    private static SortedMap<Integer, Integer> graphicsByLine(CheckedProgram program, Generated generated) {
        SortedMap<Integer, Integer> bytes = new TreeMap<>();
        Set<List<String>> stored = new HashSet<>();
        for (Graphic graphic : generated.graphics()) {
            if (stored.add(graphic.rows())) {
                bytes.merge(graphic.line(), program.kernel().bytesOf(graphic), Integer::sum);
            }
        }
        return bytes;
    }
}
