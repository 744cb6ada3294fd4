package dev.woodgrain.codegen.basic.link;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.code.Reach;
import dev.woodgrain.codegen.basic.generate.Generated;
import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One attempt at the whole assembly text, which knows where each of the program's lines in it came from. */
final class Draft {
    private final List<PrintedLine> definitions;
    private final List<PrintedLine> included;
    private final List<Printer.PrintedBank> banks;
    private final Program program;

    /** A line of the program in the whole text, with its bank; definitions have none. */
    record Located(PrintedLine line, int bank) {}

    /** @param openings for some banks, directives that move their lines up */
    Draft(
            CheckedProgram checked,
            Generated generated,
            Reach reach,
            Map<Integer, List<String>> openings,
            List<String> basicLines) {
        definitions = checked.names().definitions().stream()
                .map(equate -> new PrintedLine(equate.name() + " = " + equate.value(), equate.span(), null, -1))
                .toList();
        included = generated.included().stream()
                .map(line -> PrintedLine.of(line, SourceSpan.GENERATED))
                .toList();
        banks = Printer.print(generated.code(), reach, checked.kernel(), basicLines);
        openings.forEach((bank, directives) -> directives.forEach(directive -> banks.get(bank - 1)
                .lines()
                .add(0, new PrintedLine("        " + directive, SourceSpan.GENERATED, null, -1))));
        program = new Program(
                definitions.stream().map(PrintedLine::text).toList(),
                included.stream().map(PrintedLine::text).toList(),
                banks.stream().map(Printer.PrintedBank::forKernel).toList(),
                generated.graphics());
    }

    Program program() {
        return program;
    }

    /** What stands on a line of a listing of this draft, unless it is the kernel's. */
    Optional<Located> at(Listing listing, int line) {
        Optional<Located> found = find(definitions, line - listing.firstDefinitionLine(), 0)
                .or(() -> find(included, line - listing.firstIncludedLine(), 1));
        for (int i = 0; i < banks.size() && found.isEmpty(); i++) {
            found = find(banks.get(i).lines(), line - listing.banks().get(i).firstLine(), i + 1);
        }
        return found;
    }

    private static Optional<Located> find(List<PrintedLine> lines, int index, int bank) {
        return index >= 0 && index < lines.size() ? Optional.of(new Located(lines.get(index), bank)) : Optional.empty();
    }
}
