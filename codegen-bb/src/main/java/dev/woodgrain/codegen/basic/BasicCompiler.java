package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.check.Scratchpad;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.generate.Generated;
import dev.woodgrain.codegen.basic.generate.Generator;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.link.Linked;
import dev.woodgrain.codegen.basic.link.Linker;
import dev.woodgrain.codegen.basic.optimise.Optimiser;
import dev.woodgrain.codegen.basic.syntax.parser.BasicParser;
import dev.woodgrain.codegen.basic.syntax.parser.ParsedProgram;
import dev.woodgrain.codegen.basic.traps.StackTraps;
import dev.woodgrain.codegen.basic.traps.Traps;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds a batari Basic program. The same input gives the same result everywhere, and bad input gives faults. */
public final class BasicCompiler {
    /** The kernel's names for the bytes that are the program's to use. */
    private static final Pattern FREE_VARIABLE = Pattern.compile("[a-z]|var\\d+|aux\\d|w\\d{3}");

    /** Those of them that only the playfield can take away. */
    private static final Pattern ALWAYS_FREE = Pattern.compile("[a-z]|var\\d+|w\\d{3}");

    /** The console's addresses repeat after so many. */
    private static final int MIRROR = 0x2000;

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
                .map(linked -> describe(program, linked, LineMap.of(linked.pieces(), optimised.foldedCalls())));
    }

    private static CompiledProgram describe(CheckedProgram program, Linked linked, LineMap lines) {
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
                new Sizes(banks, linked.programBytes(), ramBytesUsed(program), ramBytesFree(program)));
    }

    private static int ramBytesUsed(CheckedProgram program) {
        return (int) variables(program, FREE_VARIABLE)
                .filter(address -> isNamed(address, program.names()))
                .count();
    }

    private static int ramBytesFree(CheckedProgram program) {
        PlayfieldMemory playfield = program.kernel().playfield();
        return (int) variables(program, ALWAYS_FREE)
                .filter(address -> !isNamed(address, program.names()))
                .filter(address -> program.settings().isDpcPlus()
                        || Math.floorMod(address.value() - playfield.writeAddress(), MIRROR) >= playfield.bytes())
                .count();
    }

    private static Stream<Operand> variables(CheckedProgram program, Pattern names) {
        return program.kernel().symbols().keySet().stream()
                .filter(name -> names.matcher(name).matches())
                .map(program.names()::kernelVariable)
                .distinct();
    }

    private static boolean isNamed(Operand address, Names names) {
        return names.isNamed(address.value())
                || names.isNamed(names.forReading(address).value());
    }
}
