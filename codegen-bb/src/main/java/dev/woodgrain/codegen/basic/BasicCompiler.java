package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.generate.Generated;
import dev.woodgrain.codegen.basic.generate.Generator;
import dev.woodgrain.codegen.basic.link.Linked;
import dev.woodgrain.codegen.basic.link.Linker;
import dev.woodgrain.codegen.basic.syntax.parser.BasicParser;
import dev.woodgrain.codegen.basic.syntax.parser.ParsedProgram;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** Builds a batari Basic program. The same input gives the same result everywhere, and bad input gives faults. */
public final class BasicCompiler {
    /** The kernel's names for the bytes that are the program's to use. */
    private static final Pattern FREE_VARIABLE = Pattern.compile("[a-z]|var\\d+|aux\\d|w\\d{3}");

    private BasicCompiler() {}

    /** Builds a program, looking in a folder for the files that it includes. */
    public static Compilation compile(SourceText source, SourceFolder folder, CompileOptions options) {
        Faults faults = new Faults();
        ParsedProgram parsed = BasicParser.parse(source);
        parsed.faults().forEach(faults::add);
        CheckedProgram program = CheckedProgram.of(parsed.program(), folder, faults);
        Generated generated = Generator.generate(program);
        Optional<CompiledProgram> compiled = faults.hasErrors()
                ? Optional.empty()
                : Linker.link(program, generated, source).map(linked -> describe(program, linked));
        return new Compilation(faults.inOrder(source.name()), compiled);
    }

    private static CompiledProgram describe(CheckedProgram program, Linked linked) {
        int bankBytes = program.settings().isDpcPlus()
                ? 4096
                : program.kernel().settings().cartridge().bankBytes();
        List<Sizes.Bank> banks = IntStream.range(0, linked.room().size())
                .mapToObj(i -> new Sizes.Bank(
                        i + 1, bankBytes - linked.room().get(i), linked.room().get(i)))
                .toList();
        return new CompiledProgram(
                linked.text(),
                linked.assembled().bytes(),
                program.settings().cartridgeName(),
                linked.assembled().symbols(),
                lineMap(linked.pieces()),
                new Sizes(banks, linked.programBytes(), ramBytesUsed(program)));
    }

    private static int ramBytesUsed(CheckedProgram program) {
        Names names = program.names();
        return (int) program.kernel().symbols().values().stream()
                .filter(symbol -> FREE_VARIABLE.matcher(symbol.name()).matches())
                .map(symbol -> names.kernelVariable(symbol.name()))
                .filter(address -> names.isNamed(address.value())
                        || names.isNamed(names.forReading(address).value()))
                .distinct()
                .count();
    }

    private static LineMap lineMap(List<Linked.Piece> pieces) {
        List<LineMap.Run> runs = new ArrayList<>();
        for (Linked.Piece piece : pieces) {
            LineMap.Run last = runs.isEmpty() ? null : runs.get(runs.size() - 1);
            boolean continues = last != null
                    && last.basicLine() == piece.basicLine()
                    && last.bank() == piece.bank()
                    && last.address() + last.size() == piece.address();
            LineMap.Run first = continues ? runs.remove(runs.size() - 1) : null;
            runs.add(new LineMap.Run(
                    piece.basicLine(),
                    first == null ? piece.assemblyLine() : first.firstAssemblyLine(),
                    piece.assemblyLine(),
                    piece.bank(),
                    first == null ? piece.address() : first.address(),
                    piece.size() + (first == null ? 0 : first.size())));
        }
        return new LineMap(runs);
    }
}
