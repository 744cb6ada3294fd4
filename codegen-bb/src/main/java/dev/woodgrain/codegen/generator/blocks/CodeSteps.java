package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.CodeBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.type.TextField;
import dev.woodgrain.codegen.basic.syntax.parser.BasicParser;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Verbatim;
import dev.woodgrain.codegen.generator.screens.Scoreboard;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceText;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** The user's own Basic and assembly. */
final class CodeSteps {
    private static final int MOST_LINES = 2000;
    private static final int LONGEST_LINE = 150;
    private static final Pattern QUOTED = Pattern.compile("[\"“”]([^\"“”]*?)(?:\\.(high|mask))?[\"“”]");
    /** What would upset the layout of the whole game. */
    private static final Pattern NOT_IN_BASIC = Pattern.compile(
            "(?<![\\w.])(set|bank\\d*|include|includesfile|inline|vblank|function|macro|def|asm|autodim)\\b|/\\*");

    private static final Pattern NOT_IN_ASSEMBLY =
            Pattern.compile("(?i)(?<!\\w)(org|rorg|seg|include|incbin|processor|subroutine|mac|macro)\\b|/\\*");
    private static final Pattern RETURNS = Pattern.compile("(?i)\\b(return|rts|rti)\\b");
    private static final Pattern CALLS = Pattern.compile("(?i)\\b(gosub|jsr)\\b");
    private static final Pattern FAR_COMMAND = Pattern.compile("pf[a-z]+|drawscreen|rand|score|collision|[*/:]");
    private static final int BYTES_FOR_A_WORD = 4;
    private static final int BYTES_FOR_A_COMMAND = 32;
    private static final int STACK_FOR_A_COMMAND = 6;

    private final Block block;
    private final Scope scope;
    private final Verbatim.Language language;
    private final Map<String, Cell> cells = new LinkedHashMap<>();

    private CodeSteps(Block block, Scope scope, Verbatim.Language language) {
        this.block = block;
        this.scope = scope;
        this.language = language;
    }

    static void register(Meanings meanings) {
        meanings.steps(
                CodeBlocks.BASIC,
                (block, scope) -> new CodeSteps(block, scope, Verbatim.Language.BASIC).steps(CodeBlocks.BASIC_TEXT));
        meanings.steps(
                CodeBlocks.ASSEMBLY,
                (block, scope) ->
                        new CodeSteps(block, scope, Verbatim.Language.ASSEMBLY).steps(CodeBlocks.ASSEMBLY_TEXT));
    }

    private List<Step> steps(TextField text) {
        List<String> typed = text.stored(block).lines().toList();
        if (typed.size() > MOST_LINES || typed.stream().anyMatch(line -> line.length() > LONGEST_LINE)) {
            scope.error(
                    block,
                    "A block holds at most " + MOST_LINES + " lines of " + LONGEST_LINE + " characters.",
                    "Break the long lines, or use several blocks.");
            return List.of();
        }
        List<String> lines =
                RawLines.of(language, typed.stream().map(this::withVariables).toList());
        boolean isBasic = language == Verbatim.Language.BASIC;
        String code = lines.stream().map(CodeSteps::withoutComment).collect(Collectors.joining("\n"));
        Matcher forbidden = (isBasic ? NOT_IN_BASIC : NOT_IN_ASSEMBLY).matcher(code);
        if (forbidden.find()) {
            scope.error(
                    block,
                    "“" + forbidden.group() + "” cannot be used in a block, since Woodgrain lays out the cartridge.",
                    "Take it out, or export the game and go on in the Basic file.");
            return List.of();
        }
        if (RETURNS.matcher(code).find() && !CALLS.matcher(code).find()) {
            scope.error(
                    block,
                    "These lines return, but call nothing to return from.",
                    "Jump to a label at their end, and put a return block below.");
            return List.of();
        }
        Assembly assembly = Assembly.ofLines(lines);
        cells.forEach((word, cell) -> assembly.changing(word.substring(1), cell));
        Verbatim step = isBasic ? basic(lines, code) : assembly.step();
        link(step.words());
        return List.of(step);
    }

    private Verbatim basic(List<String> lines, String code) {
        BasicParser.parse(new SourceText("", String.join("\n", lines).replaceAll("_Own\\d+Bit", "0"))).faults().stream()
                .filter(SourceFault::isError)
                .findFirst()
                .ifPresent(fault ->
                        scope.error(block, "Line " + fault.span().line() + ": " + fault.cause(), fault.remedy()));
        long commands = FAR_COMMAND.matcher(code).results().count();
        long bytes = BYTES_FOR_A_WORD
                        * Pattern.compile("\\w+").matcher(code).results().count()
                + BYTES_FOR_A_COMMAND * commands;
        List<Cell> used = List.copyOf(cells.values());
        int stack = (commands > 0 ? STACK_FOR_A_COMMAND : 2) + (code.contains("gosub") ? 2 : 0);
        return new Verbatim(language, lines, cells, Set.of(), Map.of(), used, used, (int) bytes, stack);
    }

    /** Turns on what the lines would find missing. */
    private void link(Set<String> words) {
        if (words.contains("rand")) {
            scope.features().dice();
        }
        if (words.contains("score")) {
            Scoreboard.in(scope.features());
        }
        if (!Collections.disjoint(words, Set.of("pfclear", "pfscroll", "playfield"))) {
            scope.features().need(Program.Need.HIDDEN_ROW);
        }
    }

    private String withVariables(String line) {
        String code = withoutComment(line);
        return QUOTED.matcher(code).replaceAll(this::wordFor) + line.substring(code.length());
    }

    private String wordFor(MatchResult quoted) {
        Optional<Cell> found = scope.game().project().variables().stream()
                .filter(variable ->
                        variable.name().strip().equals(quoted.group(1).strip()))
                .findFirst()
                .map(variable -> scope.game().variable(variable.id()));
        String part = Objects.requireNonNullElse(quoted.group(2), "");
        if (found.isEmpty()
                || (part.equals("high") && !found.get().isBig())
                || (part.equals("mask") && found.get().type() != Cell.Type.FLAG)) {
            String noun = part.isEmpty() ? "variable" : part.equals("high") ? "big number" : "flag";
            scope.error(
                    block,
                    "There is no " + noun + " called “" + quoted.group(1) + "”.",
                    "Make one, or correct the name.");
            return "temp1";
        }
        Cell cell =
                part.equals("high") ? found.get().high() : found.get().parts().get(0);
        String word = "_Own" + cells.size();
        cells.put(word, cell);
        if (part.equals("mask")) {
            return word + "Mask";
        }
        return cell.type() == Cell.Type.FLAG && language == Verbatim.Language.BASIC ? word + "{" + word + "Bit}" : word;
    }

    private static String withoutComment(String line) {
        return Verbatim.withoutComment(line).replaceFirst("(?<![\\w\"“])rem\\b.*", "");
    }
}
