package dev.woodgrain.codegen.generator.lowering;

import static dev.woodgrain.codegen.generator.program.Steps.assign;

import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Colours;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Preparation;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Rewriter;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** For a PAL television, changes each colour on its way to the screen. The game itself goes on seeing NTSC's. */
final class PalColours extends Rewriter {
    private static final Set<String> REGISTERS = Set.of("COLUP0", "COLUP1", "COLUPF", "COLUBK");
    private static final Set<String> VARIABLES = Set.of("scorecolor", "pfscorecolor", "lifecolor", "COLUM0", "COLUM1");

    private final Television television;
    /** What the game last put in each of the kernel's colour variables. */
    private final Map<Cell, Cell> originals = new HashMap<>();

    private PalColours(Television television) {
        this.television = television;
    }

    static Program translated(Program program) {
        Television television = program.target().options().television();
        return television == Television.NTSC ? program : program.rewrittenBy(new PalColours(television));
    }

    @Override
    public Value value(Value value) {
        return value instanceof Cell cell && isAmong(VARIABLES, cell) ? originalOf(cell) : super.value(value);
    }

    @Override
    public List<Step> step(Step step) {
        if (step instanceof Step.Assign assign && assign.target() instanceof Cell cell) {
            Preparation first = new Preparation();
            if (isAmong(VARIABLES, cell)) {
                Value colour = first.hold(value(assign.value()));
                return first.then(assign(cell, shown(colour)), assign(originalOf(cell), colour));
            }
            if (isAmong(REGISTERS, cell)) {
                return first.then(assign(cell, shown(first.hold(value(assign.value())))));
            }
        }
        if (step instanceof KernelStep.ShowPlayerColours show) {
            return List.of(new KernelStep.ShowPlayerColours(show.player(), shown(show.colours())));
        }

        return step instanceof KernelStep.ShowRows rows
                ? List.of(new KernelStep.ShowRows(rows.kind(), shown(rows.bytes())))
                : super.step(step);
    }

    private Value shown(Value colour) {
        return Colours.shownOn(television, colour);
    }

    private List<Integer> shown(List<Integer> colours) {
        return colours.stream().map(television::colour).toList();
    }

    private Cell originalOf(Cell variable) {
        return originals.computeIfAbsent(variable, first -> Cell.number(variable.name() + " as NTSC"));
    }

    private static boolean isAmong(Set<String> names, Cell cell) {
        return cell.owner() == Cell.Owner.KERNEL && names.contains(cell.name());
    }
}
