package dev.woodgrain.blocks.check;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.edit.Signatures;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Named;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.blocks.type.Slot;
import dev.woodgrain.blocks.type.Socket;
import dev.woodgrain.blocks.type.TruthSocket;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Collectors;

/** Looks over the blocks that will be built. If it finds no error, every field and socket of theirs can be read. */
public final class Checks {
    private final Project project;
    private final List<Problem> problems = new ArrayList<>();
    private final Map<Reference.Target, Set<Id>> existing = new EnumMap<>(Reference.Target.class);

    private final Map<Id, Subroutine> subroutines = new HashMap<>();

    private Checks(Project project) {
        this.project = project;
        project.subroutines().forEach(subroutine -> subroutines.put(subroutine.id(), subroutine));
    }

    public static List<Problem> of(Project project) {
        Checks checks = new Checks(project);
        project.stacksInReadingOrder().forEach(checks::stack);
        return List.copyOf(checks.problems);
    }

    private void stack(Stack stack) {
        if (Catalogue.typeOf(stack.top()).isEmpty() && !stack.top().marks().disabled()) {
            // It may be a hat, so the stack below it must not be left out in silence.
            block(stack.top(), shape -> true);
        }
        for (Block block : Catalogue.built(stack)) {
            block(
                    block,
                    shape -> shape.joinsAbove() || block.id().equals(stack.top().id()));
        }
    }

    private void block(Block block, Predicate<Shape> fits) {
        if (block.marks().disabled()) {
            return;
        }
        Optional<BlockType> type = Catalogue.typeOf(block);
        if (type.isEmpty()) {
            problems.add(Problem.error(
                            block.id(),
                            "This Woodgrain does not know the block “" + block.type() + "”.",
                            "Open the project in a newer Woodgrain, or disable or delete the block.")
                    .fixedBy(Fixes.disable(block)));
        } else if (!fits.test(type.get().shape())) {
            problems.add(Problem.error(block.id(), "This block’s shape does not fit where it is.", "Drag it out.")
                    .fixedBy(Fixes.delete(block)));
        } else {
            kernel(block, type.get());
            type.get().slots(block).forEach(slot -> slot(block, slot));
            SubroutineBlocks.callee(block).map(subroutines::get).ifPresent(callee -> call(block, callee));
        }
    }

    private void kernel(Block block, BlockType type) {
        type.kernelNeeds(block).stream()
                .filter(need -> need.kernel() != project.options().kernel())
                .findFirst()
                .ifPresent(need -> problems.add(Problem.error(
                                block.id(),
                                need.reason(),
                                "Switch the game to " + need.kernel().label() + ".")
                        .fixedBy(OptionEdits.switchTo(need.kernel()))));
    }

    /** Edits keep the two in step, but a file may have been changed by hand. */
    private void call(Block block, Subroutine callee) {
        if (SubroutineBlocks.ARGUMENTS.count(block) != callee.parameters().size()) {
            problems.add(Problem.error(
                            block.id(),
                            "This call does not have a socket for each parameter of “" + callee.name() + "”.",
                            "Drag a new one from the toolbox.")
                    .fixedBy(new Edit("Give it the right sockets", Signatures::fitCalls)));
        }
    }

    private void slot(Block block, Slot slot) {
        if (slot instanceof Body body) {
            body.in(block).forEach(inner -> block(inner, Shape::joinsAbove));
        } else if (slot instanceof Socket socket && socket.built(block).isPresent()) {
            block(socket.built(block).orElseThrow(), socket.takes()::equals);
        } else if (slot instanceof TruthSocket socket && !socket.hasSwitch()) {
            problems.add(Problem.warning(
                    block.id(), "A pointed socket is empty, so it counts as false.", "Drop a pointed block into it."));
        } else if (slot instanceof Field field && !isKnownReference(block, field)) {
            field.check(field.stored(block), project)
                    .ifPresent(complaint -> problems.add(new Problem(
                            block.id(),
                            true,
                            complaint.cause(),
                            complaint.remedy(),
                            Fixes.forField(block, field, project))));
        }
    }

    /** Spares each sound reference a search through the project. */
    private boolean isKnownReference(Block block, Field field) {
        return field instanceof Reference reference
                && existing.computeIfAbsent(reference.target(), this::idsOf).contains(reference.in(block));
    }

    private Set<Id> idsOf(Reference.Target target) {
        return target.choices(project).stream().map(Named::id).collect(Collectors.toSet());
    }
}
