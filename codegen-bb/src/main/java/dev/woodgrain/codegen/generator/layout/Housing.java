package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Lowering;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import java.util.List;
import java.util.Optional;

/** A program's lines, and RAM for all its cells. What the console has no room for is moved into the cartridge. */
public record Housing(List<Listing> listings, Allocation allocation, Target target) {
    /** It is empty if the game should be tried again with a Superchip. */
    public static Optional<Housing> of(Program program) {
        Target target = program.target();
        checkSuperchip(target);
        if (target.needsSuperchip() && !target.hasSuperchip()) {
            return Optional.empty();
        }
        Spill spill = new Spill(program);
        while (true) {
            List<Listing> listings = Lowering.flatten(spill.program());
            Allocator allocator = new Allocator(listings, target, spill.moved());
            if (allocator.fits()) {
                Allocation allocation = allocator.allocation(spill);
                return Optional.of(new Housing(withoutIdleCopies(listings, allocation), allocation, target));
            }
            if (target.mayGetSuperchip()) {
                return Optional.empty();
            }
            if (!spill.takeFrom(allocator)) {
                throw RamShortage.refusal(listings, allocator, spill, target);
            }
        }
    }

    private static List<Listing> withoutIdleCopies(List<Listing> listings, Allocation allocation) {
        return listings.stream()
                .map(listing -> listing.withOps(listing.ops().stream()
                        .filter(op -> !copiesToItself(op.step(), allocation))
                        .map(op -> withoutIdleArm(op, allocation))
                        .toList()))
                .toList();
    }

    private static Op withoutIdleArm(Op op, Allocation allocation) {
        if (!(op.step() instanceof Step.If test) || test.otherwise().isEmpty()) {
            return op;
        }
        if (copiesToItself(test.otherwise().get(0), allocation)) {
            return op.doing(test.then().get(0));
        }
        return test.condition() instanceof Truth.Compare
                        && copiesToItself(test.then().get(0), allocation)
                ? new Op(Steps.when(Truths.not(test.condition()), test.otherwise()), op.blocks())
                : op;
    }

    /** Two cells that are not needed at the same time may share a byte. Under two names, the copy tells a reader so. */
    private static boolean copiesToItself(Step step, Allocation allocation) {
        return step instanceof Step.Assign assign
                && assign.target() instanceof Cell to
                && assign.value() instanceof Cell from
                && to.owner() == Cell.Owner.WOODGRAIN
                && from.owner() == Cell.Owner.WOODGRAIN
                && (to.isNameless() ? from.isNameless() : to.name().equals(from.name()))
                && allocation.homeOf(to).equals(allocation.homeOf(from));
    }

    private static void checkSuperchip(Target target) {
        boolean wanted = target.hasSuperchip() || target.needsSuperchip();
        if (wanted && !target.options().cartridge().canHaveSuperchip()) {
            throw new Refusal(
                            List.of(),
                            "The game has to have a Superchip, and no cartridge of 2K or 4K has one.",
                            "Choose a larger cartridge in Options.")
                    .fixedBy(Placer.LET_CARTRIDGE_GROW);
        }
        if (wanted && target.options().superchip() == Options.Superchip.NEVER) {
            throw new Refusal(
                            List.of(),
                            "The playfield is too large for the console’s own memory, and Options forbid a Superchip.",
                            "Allow one, or use fewer rows.")
                    .fixedBy(RamShortage.ALLOW_SUPERCHIP);
        }
    }
}
