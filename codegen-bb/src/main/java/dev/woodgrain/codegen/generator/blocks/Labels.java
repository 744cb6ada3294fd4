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
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Set;

/** The user's labels, and the jumps to them. The stacks of one event share their labels. */
final class Labels {
    /** @param loops the counting loops that it is in */
    private record Site(Block block, Set<Id> loops) {}

    private record Label(Site site, Mark mark) {}

    /** For each event, subroutine or listener, by name. */
    private final Map<Object, Map<String, Label>> labels = new HashMap<>();

    private final Map<Id, Site> jumps = new HashMap<>();

    Labels(Project project) {
        for (Stack stack : project.stacksInReadingOrder()) {
            boolean underHat = Catalogue.hasShape(stack.top(), Shape.HAT);
            Catalogue.built(stack).forEach(block -> find(block, ownerOf(underHat ? stack.top() : block), Set.of()));
        }
    }

    List<Step> place(Block block, Scope scope) {
        Label label = Objects.requireNonNull(labelsAround(scope).get(nameOf(block)));
        if (label.site().block().id().equals(block.id())) {
            return List.of(label.mark());
        }
        scope.error(
                block,
                "There is already a label “" + LoopBlocks.LABEL_NAME.stored(block) + "” here.",
                "Give one of the two another name.");
        return List.of();
    }

    List<Step> jump(Block block, Scope scope) {
        Label label = labelsAround(scope).get(nameOf(block));
        if (label == null) {
            scope.error(
                    block,
                    "There is no label “" + LoopBlocks.LABEL_NAME.stored(block)
                            + "” in this event, subroutine or function.",
                    "Add one, or correct the name.",
                    Fixes.delete(block));
            return List.of();
        }
        if (!Objects.requireNonNull(jumps.get(block.id()))
                .loops()
                .containsAll(label.site().loops())) {
            scope.error(
                    block,
                    "That label is inside a loop that counts, which would not know how far it has got.",
                    "Put the label above the loop, or this block inside it.");
        }
        return List.of(Steps.jump(label.mark()));
    }

    private void find(Block block, Object owner, Set<Id> loops) {
        if (block.marks().disabled()) {
            return;
        }
        if (LoopBlocks.GO_TO.isTypeOf(block)) {
            jumps.put(block.id(), new Site(block, loops));
        } else if (LoopBlocks.LABEL.isTypeOf(block)) {
            labels.computeIfAbsent(owner, first -> new HashMap<>())
                    .putIfAbsent(
                            nameOf(block),
                            new Label(new Site(block, loops), Mark.label(LoopBlocks.LABEL_NAME.stored(block))));
        }
        Set<Id> inner = new HashSet<>(loops);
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
