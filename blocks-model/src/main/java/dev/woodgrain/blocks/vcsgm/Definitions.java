package dev.woodgrain.blocks.vcsgm;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Parameter;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.type.Numerals;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** The subroutines and functions of a project. Calls find them by name, and a function's arguments by number. */
final class Definitions {
    static final String EVENT = "event_block";
    static final String SUBROUTINE = "subroutine_define";
    static final String FUNCTION = "function_define";

    private final IdentityHashMap<Original, Id> ids = new IdentityHashMap<>();
    private final Map<String, Original> byName = new HashMap<>();
    private final Map<String, Integer> parameters = new HashMap<>();

    Definitions(Workspace workspace) {
        workspace.tops().forEach(block -> look(block, "", false));
    }

    /** Whether a block heads a stack of its own here. */
    static boolean isTop(Original block) {
        return Set.of(EVENT, SUBROUTINE, FUNCTION).contains(block.type());
    }

    Subroutine definedBy(Original definition) {
        Id id = Objects.requireNonNull(ids.get(definition));
        boolean isFunction = definition.type().equals(FUNCTION);
        int count = isFunction ? parameters.getOrDefault(definition.field("NAME"), 0) : 0;
        return new Subroutine(
                id,
                definition.field("NAME"),
                isFunction,
                IntStream.rangeClosed(1, count)
                        .mapToObj(number -> new Parameter(id, number, "argument " + number))
                        .toList());
    }

    Subroutine calledBy(Original call, String definingType) {
        Original definition = byName.get(definingType + call.field("NAME"));
        if (definition == null) {
            throw new NoEqual("Nothing in the project defines “" + call.field("NAME") + "”.");
        }
        return definedBy(definition);
    }

    private void look(Original block, String function, boolean inDisabled) {
        boolean disabled = inDisabled || block.marks().disabled();
        String name = block.field("NAME");
        if (isTop(block)) {
            ids.put(block, new Id("s" + (ids.size() + 1)));
            if (!disabled) {
                byName.putIfAbsent(block.type() + name, block);
            }
        } else if (block.type().equals("function_param_get")) {
            needs(function, Numerals.parse(block.field("INDEX")).orElse(1));
        } else if (block.type().startsWith("function_call")) {
            IntStream.rangeClosed(1, Subroutine.MOST_PARAMETERS)
                    .filter(number -> block.values().containsKey("ARG" + number))
                    .forEach(number -> needs(name, number));
        }
        String around = block.type().equals(FUNCTION) ? name : function;
        block.values().values().forEach(value -> look(value, around, disabled));
        block.bodies().values().forEach(body -> body.forEach(inner -> look(inner, around, disabled)));
    }

    private void needs(String function, int count) {
        parameters.merge(function, Math.min(count, Subroutine.MOST_PARAMETERS), Math::max);
    }
}
