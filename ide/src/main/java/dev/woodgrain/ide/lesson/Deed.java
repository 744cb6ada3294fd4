package dev.woodgrain.ide.lesson;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.catalogue.LogicBlocks;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Names;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.Shape;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/**
 * A block that the game really runs, and when. Steps are judged by these, so it does not matter in which order, in
 * which stack or by which gesture the blocks came.
 *
 * @param holders the blocks that it lies in, or is called from
 * @param conditions what must be true for it to run: the tests of ifs, and “when” blocks
 */
record Deed(Block block, Event event, List<Block> holders, List<Block> conditions) {

    static List<Deed> allIn(Project project) {
        List<Deed> deeds = new ArrayList<>();
        for (Stack stack : project.stacks()) {
            if (Subroutine.definedBy(stack.top()).findAny().isPresent()) {
                continue;
            }
            // A “when” block that stands alone listens in every frame.
            Event event = Stream.of(Event.values())
                    .filter(each -> EventBlocks.EVENT.is(stack.top(), each))
                    .findFirst()
                    .orElse(Event.GAMEPLAY_UPDATE);
            Set<Id> called = new HashSet<>();
            for (Block block : Catalogue.built(stack)) {
                new Deed(block, event, List.of(), List.of()).addTo(deeds, project, called);
            }
        }
        return deeds;
    }

    boolean runsAtTheStart() {
        return conditions.isEmpty() && (event == Event.GAMEPLAY_START || event == Event.POWER_ON);
    }

    boolean runsInEveryFrame() {
        return conditions.isEmpty() && event == Event.GAMEPLAY_UPDATE;
    }

    /** Whether it runs whenever this one thing is true. */
    boolean runsWhen(Predicate<Block> condition) {
        return event == Event.GAMEPLAY_UPDATE
                && !conditions.isEmpty()
                && conditions.stream().allMatch(condition);
    }

    /** The blocks without which it would not happen as it does. */
    Stream<Block> parts() {
        return Stream.of(List.of(block), block.inputs().values(), holders, conditions)
                .flatMap(blocks -> blocks.stream());
    }

    private void addTo(List<Deed> deeds, Project project, Set<Id> called) {
        if (block.marks().disabled()) {
            return;
        }
        deeds.add(this);
        block.bodies()
                .forEach((mouth, body) ->
                        body.forEach(inner -> inside(inner, conditionsOf(mouth)).addTo(deeds, project, called)));
        if (SubroutineBlocks.CALL.isTypeOf(block)) {
            project.stacks().stream()
                    .filter(stack -> Subroutine.definedBy(stack.top()).anyMatch(Names.in(block, project)::contains))
                    .filter(stack -> called.add(stack.top().id()))
                    .flatMap(stack -> Catalogue.built(stack).stream())
                    .forEach(inner -> inside(inner, List.of()).addTo(deeds, project, called));
        }
    }

    private Deed inside(Block inner, List<Block> more) {
        return new Deed(
                inner,
                event,
                Stream.concat(holders.stream(), Stream.of(block)).toList(),
                Stream.concat(conditions.stream(), more.stream()).toList());
    }

    /** An if that has no test yet stands for the test itself, and so is never what a step asks for. */
    private List<Block> conditionsOf(String mouth) {
        if (LogicBlocks.IF.isTypeOf(block) && mouth.startsWith(LogicBlocks.THEN.key())) {
            String socket = mouth.replace(LogicBlocks.THEN.key(), LogicBlocks.CONDITION.key());
            return List.of(
                    block.input(socket).filter(test -> !test.marks().disabled()).orElse(block));
        }
        return Catalogue.hasShape(block, Shape.LISTENER) ? List.of(block) : List.of();
    }
}
