package dev.woodgrain.codegen.generator.writer;

import static dev.woodgrain.codegen.source.SourceSpan.GENERATED;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.generator.layout.Allocation;
import dev.woodgrain.codegen.generator.layout.Layout;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Hardware;
import dev.woodgrain.codegen.generator.program.Program;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The top of the file: title, settings and the names of variables, in the order that stock batari Basic wants. */
final class Preamble {
    private Preamble() {}

    static List<Line> lines(Options options, Set<Program.Need> needs, Layout layout, Vocabulary words) {
        List<Line> lines = new ArrayList<>();
        Stream.of(
                        options.title(),
                        options.author().isBlank() ? "" : "By " + options.author(),
                        "Made with Woodgrain. This is batari Basic 1.9, and it is yours to change and share.")
                .filter(text -> !text.isBlank())
                .forEach(text -> lines.add(Line.ofComment(text)));
        lines.add(Line.blank());
        settings(needs, layout, words.allocation()).forEach(setting -> lines.add(Line.of(setting)));
        lines.addAll(variables("The game's variables. A flag is one bit of a byte that it shares.", true, words));
        lines.addAll(variables(
                "Woodgrain's variables. Those that are never needed at the same time share a byte.", false, words));
        return lines;
    }

    private static List<Statement> settings(Set<Program.Need> needs, Layout layout, Allocation allocation) {
        List<Statement> settings = new ArrayList<>();
        if (layout.needsMathLibrary()) {
            settings.add(new Inclusion.Include("div_mul.asm", GENERATED));
        }
        settings.add(set("romsize", layout.size().keyword(allocation.superchip())));
        if (needs.contains(Program.Need.PADDLES)) {
            settings.add(set("kernel_options", "no_blank_lines", "readpaddle"));
        }
        if (layout.size().isBanked() && allocation.homes().containsKey(Hardware.RAND16)) {
            settings.add(set("optimization", "inlinerand"));
        }
        if (!needs.contains(Program.Need.SCORE)) {
            settings.add(turnOn("noscore"));
        }
        if (needs.contains(Program.Need.BARS)) {
            settings.add(turnOn("pfscore"));
        }
        return settings;
    }

    private static List<Line> variables(String heading, boolean users, Vocabulary words) {
        Map<String, Line> dims = new LinkedHashMap<>();
        words.allocation().homes().forEach((cell, home) -> {
            String name = words.of(cell);
            if ((cell.owner() == Cell.Owner.USER) == users && !name.equals(home.location())) {
                Statement dim =
                        new Declaration.Dim(Expression.Name.of(name), Expression.Name.of(home.location()), GENERATED);
                dims.put(name, new Line(null, List.of(dim), remark(cell, home), GENERATED));
            }
        });
        return dims.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(Line.blank(), Line.ofComment(heading)), dims.values().stream())
                        .toList();
    }

    private static @Nullable String remark(Cell cell, Allocation.Home home) {
        if (home.bit().isPresent()) {
            return "bit " + home.bit().getAsInt();
        }
        return cell.type() == Cell.Type.LIST ? "a list of " + cell.length() : null;
    }

    private static Statement set(String option, String... values) {
        return new Declaration.Setting(
                Expression.Name.of(option),
                Stream.of(values).map(Expression.Name::of).toList(),
                GENERATED);
    }

    private static Statement turnOn(String constant) {
        return new Declaration.Const(Expression.Name.of(constant), Expression.Literal.decimal(1), GENERATED);
    }
}
