package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.check.Fixes;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.type.Body;
import dev.woodgrain.blocks.type.Shape;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;

/** The user's labels, and the jumps to them. The stacks of one event share their labels. */
final class Labels {
    /** @param loops the counting loops that it is in */
    private record Site(Block block, List<Id> loops) {}

    private record Label(Site site, Mark mark) {}

    private record Jump(Site site, Object owner) {}

    /** For each event, subroutine or listener, by name. */
    private final Map<Object, Map<String, Label>> labels = new HashMap<>();

    private final List<Jump> jumps = new ArrayList<>();

    /** For each counting loop that a jump enters, a flag that says that one has. */
    private final Map<Id, Cell> entered = new HashMap<>();

    /** For each go to block, the flags of the loops that it enters. */
    private final Map<Id, List<Cell>> entering = new HashMap<>();

    Labels(Project project) {
        for (Stack stack : project.stacksInReadingOrder()) {
            boolean underHat = Catalogue.hasShape(stack.top(), Shape.HAT);
            Catalogue.built(stack).forEach(block -> find(block, ownerOf(underHat ? stack.top() : block), List.of()));
        }
        jumps.forEach(this::noteLoopsEntered);
    }

    /** Present for a counting loop that a jump enters. */
    Optional<Cell> wasJumpedInto(Block loop) {
        return Optional.ofNullable(entered.get(loop.id()));
    }

    List<Step> place(Block block, Scope scope) {
        Label label = Objects.requireNonNull(labelsAround(scope).get(nameOf(block)));
        if (label.site().block().id().equals(block.id())) {
            return List.of(label.mark());
        }
        scope.warn(
                block,
                "There is already a label “" + LoopBlocks.LABEL_NAME.stored(block)
                        + "” here, and jumps go to that one.",
                "Give one of the two another name.");
        return List.of();
    }

    List<Step> jump(Block block, Scope scope) {
        Label label = labelsAround(scope).get(nameOf(block));
        if (label == null) {
            scope.warn(
                    block,
                    "There is no label “" + LoopBlocks.LABEL_NAME.stored(block)
                            + "” in this event, subroutine or function, so this does nothing.",
                    "Add one, or correct the name.",
                    Fixes.delete(block));
            return List.of();
        }
        List<Step> notes = entering.getOrDefault(block.id(), List.of()).stream()
                .map(flag -> Steps.set(flag, true))
                .toList();
        if (!notes.isEmpty()) {
            scope.warn(
                    block,
                    "That label is inside a loop that counts, which then ends after the round that this jumps into.",
                    "Put the label above the loop, or this block inside it.");
        }
        return Steps.inOrder(notes, List.of(Steps.jump(label.mark())));
    }

    private void noteLoopsEntered(Jump jump) {
        Label label = labels.getOrDefault(jump.owner(), Map.of())
                .get(nameOf(jump.site().block()));
        if (label != null) {
            entering.put(
                    jump.site().block().id(),
                    label.site().loops().stream()
                            .filter(loop -> !jump.site().loops().contains(loop))
                            .map(loop -> entered.computeIfAbsent(loop, first -> Cell.flag("jumped into loop")))
                            .toList());
        }
    }

    private void find(Block block, Object owner, List<Id> loops) {
        if (block.marks().disabled()) {
            return;
        }
        if (LoopBlocks.GO_TO.isTypeOf(block)) {
            jumps.add(new Jump(new Site(block, loops), owner));
        } else if (LoopBlocks.LABEL.isTypeOf(block)) {
            labels.computeIfAbsent(owner, first -> new HashMap<>())
                    .putIfAbsent(
                            nameOf(block),
                            new Label(new Site(block, loops), Mark.label(LoopBlocks.LABEL_NAME.stored(block))));
        }
        List<Id> inner = new ArrayList<>(loops);
        if (LoopBlocks.COUNTING.stream().anyMatch(type -> type.isTypeOf(block))) {
            inner.add(block.id());
        }
        if (!block.bodies().isEmpty()) {
            Joining.slots(block, Body.class)
                    .forEach(body -> body.in(block).forEach(child -> find(child, owner, inner)));
        }
    }

    private Map<String, Label> labelsAround(Scope scope) {
        return labels.getOrDefault(ownerOf(scope.top()), Map.of());
    }

    private static Object ownerOf(Block top) {
        return EventBlocks.ON.isTypeOf(top) ? EventBlocks.EVENT.in(top) : top.id();
    }

    private static String nameOf(Block block) {
        return Normalizer.normalize(LoopBlocks.LABEL_NAME.stored(block).strip(), Normalizer.Form.NFC)
                .toLowerCase(Locale.ROOT);
    }
}
