package dev.woodgrain.codegen.generator.writer;

import static dev.woodgrain.codegen.source.SourceSpan.GENERATED;

import dev.woodgrain.blocks.project.About;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.syntax.Declaration;
import dev.woodgrain.codegen.basic.syntax.Expression;
import dev.woodgrain.codegen.basic.syntax.Inclusion;
import dev.woodgrain.codegen.basic.syntax.Line;
import dev.woodgrain.codegen.basic.syntax.Statement;
import dev.woodgrain.codegen.generator.layout.Allocation;
import dev.woodgrain.codegen.generator.layout.Layout;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The top of the file: title, settings and the names of variables, in the order that stock batari Basic wants. */
final class Preamble {
    private Preamble() {}

    static List<Line> lines(Target target, Layout layout, Vocabulary words) {
        Options options = target.options();
        About about = options.about();
        List<Line> lines = new ArrayList<>();
        Stream.of(
                        options.title(),
                        options.author().isBlank() ? "" : "By " + options.author(),
                        about.version().isBlank() ? "" : "Version " + about.version(),
                        about.website(),
                        about.email(),
                        about.description(),
                        "Made with Woodgrain. This is batari Basic 1.9, and it is yours to change and share.",
                        layout.ifTooLarge().isEmpty()
                                ? ""
                                : "It is too large for batari Basic's own compiler on this cartridge. Woodgrain"
                                        + " builds it.")
                .filter(text -> !text.isBlank())
                .forEach(text -> lines.add(Line.ofComment(text)));
        lines.add(Line.blank());
        settings(target, layout).forEach(setting -> lines.add(Line.of(setting)));
        lines.addAll(variables(
                "The game's variables. A flag is one bit of a byte that it shares.", Set.of(Cell.Owner.USER), words));
        lines.addAll(variables(
                "Woodgrain's variables. Those that are never needed at the same time share a byte.",
                Set.of(Cell.Owner.WOODGRAIN, Cell.Owner.KERNEL),
                words));
        lines.addAll(variables(
                "Variables in the Superchip, which is read by one name and written by another.",
                Set.of(Cell.Owner.SUPERCHIP),
                words));
        lines.addAll(headed(
                "Where in display RAM the other variables are. DF0LOW and DF0HI point there.",
                words.allocation().inDisplayRam().entrySet().stream()
                        .map(home -> Line.of(new Declaration.Const(
                                Expression.Name.of(words.forReading(home.getKey())),
                                Expression.Literal.hexadecimal(home.getValue()),
                                GENERATED)))
                        .toList()));
        return lines;
    }

    private static List<Statement> settings(Target target, Layout layout) {
        List<Statement> settings = new ArrayList<>();
        if (layout.needsMathLibrary()) {
            settings.add(new Inclusion.Include("div_mul.asm", GENERATED));
        }
        settings.add(
                target.isDpcPlus()
                        ? set("kernel", "DPC+")
                        : set("romsize", layout.size().keyword(target.hasSuperchip())));
        if (target.options().builtFor() == Television.PAL) {
            settings.add(set("tv", "pal"));
        }
        if (!target.kernelOptions().isEmpty()) {
            settings.add(set(
                    "kernel_options",
                    target.listedOptions().stream().map(KernelOption::word).toArray(String[]::new)));
        }
        if (layout.size().isBanked()
                && !target.isDpcPlus()
                && Listing.contents(layout.listings()).has(Value.NextRandom.class)) {
            settings.add(set("optimization", "inlinerand"));
        }
        target.kernelOptions().stream()
                .filter(option -> !target.listedOptions().contains(option))
                .forEach(option -> settings.add(constant(option.word(), 1)));
        if (!target.draws(Program.Need.SCORE)) {
            settings.add(constant("noscore", 1));
        }
        if (target.draws(Program.Need.BARS)) {
            settings.add(constant("pfscore", 1));
        }
        target.constants().forEach((name, value) -> settings.add(constant(name, value)));
        return settings;
    }

    private static List<Line> variables(String heading, Set<Cell.Owner> owners, Vocabulary words) {
        Map<String, Line> dims = new LinkedHashMap<>();
        words.allocation().homes().forEach((cell, home) -> {
            String name = words.of(cell);
            if (owners.contains(cell.owner()) && !name.equals(home.location())) {
                Statement dim =
                        new Declaration.Dim(Expression.Name.of(name), Expression.Name.of(home.location()), GENERATED);
                dims.put(name, new Line(null, List.of(dim), remark(cell, home), GENERATED));
            }
        });
        return headed(heading, dims.values());
    }

    private static List<Line> headed(String heading, Collection<Line> lines) {
        return lines.isEmpty()
                ? List.of()
                : Stream.concat(Stream.of(Line.blank(), Line.ofComment(heading)), lines.stream())
                        .toList();
    }

    private static @Nullable String remark(Cell cell, Allocation.Home home) {
        boolean losesLetters = cell.name().chars().anyMatch(letter -> letter > '~');
        String remark = Stream.of(
                        losesLetters ? cell.name() : "",
                        home.bit().isPresent() ? "bit " + home.bit().getAsInt() : "",
                        cell.type() == Cell.Type.LIST ? "a list of " + cell.length() : "")
                .filter(part -> !part.isEmpty())
                .collect(Collectors.joining(", "));
        return remark.isEmpty() ? null : remark;
    }

    private static Statement set(String option, String... values) {
        return new Declaration.Setting(
                Expression.Name.of(option),
                Stream.of(values).map(Expression.Name::of).toList(),
                GENERATED);
    }

    private static Statement constant(String name, int value) {
        return new Declaration.Const(Expression.Name.of(name), Expression.Literal.decimal(value), GENERATED);
    }
}
