package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.check.Checks;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.generator.blocks.GameWriter;
import dev.woodgrain.codegen.generator.blocks.Translation;
import dev.woodgrain.codegen.generator.layout.Allocation;
import dev.woodgrain.codegen.generator.layout.Housing;
import dev.woodgrain.codegen.generator.layout.Layout;
import dev.woodgrain.codegen.generator.layout.Placer;
import dev.woodgrain.codegen.generator.lowering.Lowering;
import dev.woodgrain.codegen.generator.playfield.DrawingTime;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.runtime.DisplayAreas;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import dev.woodgrain.codegen.generator.writer.BasicWriter;
import dev.woodgrain.codegen.generator.writer.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Turns a project into batari Basic. */
public final class Generator {
    private Generator() {}

    public static Generated generate(Project project) {
        return generate(project, true);
    }

    /** A game that has no room for intermissions goes without. */
    private static Generated generate(Project project, boolean mayHaveIntermissions) {
        List<Problem> problems = new ArrayList<>(Checks.of(project));
        if (problems.stream().anyMatch(Problem::stopsBuild)) {
            return Generated.failure(problems);
        }
        boolean hasIntermissions = false;
        try {
            Translation translation = GameWriter.translate(project, mayHaveIntermissions);
            hasIntermissions = Intermission.isIn(translation.features());
            problems.addAll(translation.problems());
            if (problems.stream().anyMatch(Problem::stopsBuild)) {
                return Generated.failure(problems);
            }

            Program program = Lowering.simplify(translation.program(), DrawingTime.lookoutIn(translation.features()));
            translation.features().all(DisplayAreas.class).forEach(areas -> areas.checkColours(program));
            Optional<Housing> housing = Housing.of(program);
            if (housing.isEmpty()) {
                Options roomier = project.options().with(draft -> draft.superchip = Options.Superchip.ALWAYS);
                if (program.target().has(Program.Need.KNOWN_SUPERCHIP)) {
                    return generate(project.withOptions(roomier), mayHaveIntermissions);
                }
                housing = Housing.of(program.withOptions(roomier));
            }
            return write(project, translation, housing.orElseThrow(), problems);
        } catch (Refusal refusal) {
            if (hasIntermissions) {
                return generate(project, false);
            }
            problems.add(refusal.asProblem(firstBuiltBlock(project)));
            return Generated.failure(problems);
        }
    }

    private static Generated write(Project project, Translation translation, Housing housing, List<Problem> problems) {
        Target target = housing.target();
        Allocation allocation = housing.allocation();
        Layout layout = Placer.place(housing.listings(), target);
        Vocabulary words = new Vocabulary(allocation);
        BasicWriter.Written written = BasicWriter.write(
                target,
                layout,
                words,
                translation.states().values().stream()
                        .flatMap(loop -> Stream.of(loop.start(), loop.top()))
                        .collect(Collectors.toSet()));
        return new Generated(
                ExportedBasic.sealed(written.text()),
                new SourceMap(
                        new TreeMap<>(written.blocks()),
                        homes(translation.variables(), words),
                        () -> Dissection.of(translation, housing, written)),
                Optional.of(
                        new Generated.Memory(allocation.bytesUsed(), allocation.bytesFree(), layout.stockBytesFree())),
                problems,
                layout.ifTooLarge().map(refusal -> refusal.asProblem(firstBuiltBlock(project))));
    }

    private static Map<Id, SourceMap.Home> homes(Map<Id, Cell> variables, Vocabulary words) {
        Map<Id, SourceMap.Home> homes = new HashMap<>();
        variables.forEach((id, cell) -> {
            if (cell.parts().stream().allMatch(words.allocation()::holds)) {
                OptionalInt bit = cell.type() == Cell.Type.FLAG
                        ? words.allocation().homeOf(cell).bit()
                        : OptionalInt.empty();
                homes.put(
                        id,
                        new SourceMap.Home(
                                cell.parts().stream().map(words::forReading).toList(), bit));
            }
        });
        return homes;
    }

    private static Id firstBuiltBlock(Project project) {
        return project.stacksInReadingOrder().stream()
                .flatMap(stack -> Catalogue.built(stack).stream())
                .findFirst()
                .map(Block::id)
                .orElse(new Id(""));
    }
}
