package dev.woodgrain.codegen.generator.library;

import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.codegen.assembler.Assembled;
import dev.woodgrain.codegen.assembler.Assembler;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Verbatim;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceText;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Finds how much ROM some assembly takes, by assembling it with a made-up address for each name that it leaves open.
 */
final class AssemblySize {
    private static final String MACROS = "/dev/woodgrain/codegen/basic/kernel/layout/macros.asm";
    private static final Pattern ALIGN = Pattern.compile("(?i)\\salign\\s+(\\$?\\w+)");
    private static final Pattern OPERAND = Pattern.compile("\\S*\\s+\\S+\\s(.*)");
    private static final Pattern IN_ROM_OR_SUPERCHIP = Pattern.compile("playfield|scoretable|\\..*");
    private static final int LONGEST_INSTRUCTION = 3;
    private static final int PAGE = 256;

    private AssemblySize() {}

    static int of(Verbatim code) {
        List<String> source = new ArrayList<>(List.of(" processor 6502"));
        source.addAll(Resources.text(MACROS).text().lines().toList());
        openNames(code).forEach(name -> source.add(name + " = " + (isFar(name, code) ? "$F000" : "$02")));
        source.add(" org $1000");
        source.addAll(code.lines());
        Assembled assembled =
                Assembler.assemble(new SourceText("measured.asm", String.join("\n", source)), SourceFolder.EMPTY);
        // The real build will say what is wrong with it.
        return assembled.succeeded()
                ? assembled.bytes().length + firstAlignment(code)
                : LONGEST_INSTRUCTION * code.lines().size();
    }

    private static Set<String> openNames(Verbatim code) {
        Set<String> names = code.lines().stream()
                .map(line -> OPERAND.matcher(Verbatim.withoutComment(line)))
                .filter(Matcher::matches)
                .flatMap(operand -> Verbatim.WORD.matcher(operand.group(1)).results())
                .map(MatchResult::group)
                .collect(Collectors.toCollection(TreeSet::new));
        names.add("VSYNC"); // SLEEP reads it, to spend an odd number of cycles.
        code.labels().forEach(names::remove);
        return names;
    }

    private static boolean isFar(String name, Verbatim code) {
        return code.tables().containsKey(name)
                || Hardware.isBeyondZeroPage(name)
                || IN_ROM_OR_SUPERCHIP.matcher(name).matches();
    }

    /** Where the lines will start is not known, so the first {@code align} may skip all that it can. */
    private static int firstAlignment(Verbatim code) {
        return code.lines().stream()
                .flatMap(line -> ALIGN.matcher(Verbatim.withoutComment(line)).results())
                .map(align -> Numerals.parse(align.group(1)).orElse(PAGE) - 1)
                .findFirst()
                .orElse(0);
    }
}
