package dev.woodgrain.blocks.project;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * A stack that other stacks can call. It exists by virtue of the block on top of it, whose id it shares.
 *
 * @param isFunction whether it gives a number back
 */
public record Subroutine(Id id, String name, boolean isFunction, List<Parameter> parameters) implements Named {
    public static final String DEFINING_TYPE = "subroutines.define";
    public static final String FUNCTION_TYPE = "subroutines.defineFunction";
    public static final String NAME_FIELD = "name";
    public static final String COUNT_FIELD = "parameters";
    public static final int MOST_PARAMETERS = 6;

    /** A subroutine that takes nothing and gives nothing back. */
    public Subroutine(Id id, String name) {
        this(id, name, false, List.of());
    }

    public static boolean isDefinition(Block block) {
        return block.type().equals(DEFINING_TYPE) || block.type().equals(FUNCTION_TYPE);
    }

    /** What a block defines: one, or none. */
    public static Stream<Subroutine> definedBy(Block block) {
        if (!isDefinition(block)) {
            return Stream.empty();
        }
        int count = Math.min(MOST_PARAMETERS, block.count(COUNT_FIELD));
        List<Parameter> parameters = IntStream.rangeClosed(1, count)
                .mapToObj(number -> new Parameter(
                        block.id(),
                        number,
                        block.field(Parameter.NAME_FIELD + number).orElse("")))
                .toList();
        return Stream.of(new Subroutine(
                block.id(), block.field(NAME_FIELD).orElse(""), block.type().equals(FUNCTION_TYPE), parameters));
    }
}
