package dev.woodgrain.codegen.generator;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.check.Checks;
import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.codegen.generator.blocks.GameWriter;
import dev.woodgrain.codegen.generator.blocks.Translation;
import dev.woodgrain.codegen.generator.layout.Allocation;
import dev.woodgrain.codegen.generator.layout.Allocator;
import dev.woodgrain.codegen.generator.layout.Layout;
import dev.woodgrain.codegen.generator.layout.Placer;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Lowering;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.writer.BasicWriter;
import dev.woodgrain.codegen.generator.writer.Vocabulary;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalInt;
import java.util.Set;
import java.util.TreeMap;

/** Turns a project into batari Basic. */
public final class Generator {
    private Generator() {}

    public static Generated generate(Project project) {
        List<Problem> problems = new ArrayList<>(Checks.of(project));
        if (problems.stream().anyMatch(Problem::stopsBuild)) {
            return Generated.failure(problems);
        }
        try {
            Translation translation = GameWriter.translate(project);
            problems.addAll(translation.problems());
            return problems.stream().anyMatch(Problem::stopsBuild)
                    ? Generated.failure(problems)
                    : write(project, translation, problems);
        } catch (Refusal refusal) {
            problems.add(refusal.asProblem(firstBuiltBlock(project)));
            return Generated.failure(problems);
        }
    }

    private static Generated write(Project project, Translation translation, List<Problem> problems) {
        Set<Program.Need> needs = translation.program().needs();
        List<Listing> listings = Lowering.lower(translation.program());
        Allocation allocation = Allocator.allocate(listings, needs);
        Layout layout = Placer.place(
                allocation.superchip() ? withPlayfieldCleared(listings) : listings, needs, allocation.superchip());
        Vocabulary words = new Vocabulary(allocation);
        BasicWriter.Written written = BasicWriter.write(project.options(), needs, layout, words);
        return new Generated(
                ExportedBasic.sealed(written.text()),
                new SourceMap(new TreeMap<>(written.blocks()), homes(translation.variables(), words)),
                Optional.of(new Generated.Memory(allocation.bytesUsed(), allocation.bytesFree())),
                problems);
    }

    /** A Superchip holds the playfield, and nothing else clears it at power on. */
    private static List<Listing> withPlayfieldCleared(List<Listing> listings) {
        List<Op> start = new ArrayList<>(listings.get(0).ops());
        start.add(1, new Op(new KernelStep.ClearPlayfield(), List.of()));
        List<Listing> changed = new ArrayList<>(listings);
        changed.set(0, listings.get(0).withOps(start));
        return changed;
    }

    private static Map<Id, SourceMap.Home> homes(Map<Id, Cell> variables, Vocabulary words) {
        Map<Id, SourceMap.Home> homes = new HashMap<>();
        variables.forEach((id, cell) -> {
            if (words.allocation().homes().keySet().containsAll(cell.parts())) {
                OptionalInt bit = words.allocation().homeOf(cell.parts().get(0)).bit();
                homes.put(
                        id,
                        new SourceMap.Home(cell.parts().stream().map(words::of).toList(), bit));
            }
        });
        return homes;
    }

    private static Id firstBuiltBlock(Project project) {
        return project.stacksInReadingOrder().stream()
                .flatMap(stack -> Catalogue.built(stack).stream())
                .findFirst()
                .orElseThrow()
                .id();
    }
}
