package dev.woodgrain.blocks.project;

import java.util.stream.Stream;

/** A stack that other stacks can call. It exists by virtue of the block on top of it, whose id it shares. */
public record Subroutine(Id id, String name) implements Named {
    public static final String DEFINING_TYPE = "subroutines.define";
    public static final String NAME_FIELD = "name";

    static Stream<Subroutine> definedBy(Stack stack) {
        Block top = stack.top();
        return top.type().equals(DEFINING_TYPE)
                ? Stream.of(new Subroutine(top.id(), top.field(NAME_FIELD).orElse("")))
                : Stream.empty();
    }
}
