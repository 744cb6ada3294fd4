package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.EventBlocks.Event;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Stack;
import dev.woodgrain.blocks.project.Subroutine;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The blocks that are built, sorted by what runs them. Each kind comes in reading order. */
final class Stacks {
    private final Map<Event, List<List<Block>>> underEvents = new EnumMap<>(Event.class);
    private final Map<Id, Stack> definitions = new LinkedHashMap<>();
    private final List<Block> listeners = new ArrayList<>();

    Stacks(Project project) {
        for (Stack stack : project.stacksInReadingOrder()) {
            List<Block> built = Catalogue.built(stack);
            if (Subroutine.isDefinition(stack.top())) {
                definitions.put(stack.top().id(), stack);
            } else if (!EventBlocks.ON.isTypeOf(stack.top())) {
                listeners.addAll(built);
            } else if (built.size() > 1) {
                underEvents
                        .computeIfAbsent(EventBlocks.EVENT.in(stack.top()), first -> new ArrayList<>())
                        .add(built);
            }
        }
    }

    /** Each begins with its hat, and has more than that. */
    List<List<Block>> under(Event event) {
        return underEvents.getOrDefault(event, List.of());
    }

    /** By their hats. */
    Map<Id, Stack> definitions() {
        return definitions;
    }

    /** Those that stand alone. */
    List<Block> listeners() {
        return listeners;
    }
}
