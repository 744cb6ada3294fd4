package dev.woodgrain.blocks.project;

/**
 * A number that each call hands to a subroutine, and that only the subroutine's own blocks can read.
 *
 * @param number its place among the subroutine's parameters, counted from 1
 */
public record Parameter(Id subroutine, int number, String name) implements Named {
    /** The defining block keeps the name under this key, followed by the number. */
    public static final String NAME_FIELD = "parameter";

    public static Id idOf(Id subroutine, int number) {
        return new Id(subroutine + "/" + number);
    }

    @Override
    public Id id() {
        return idOf(subroutine, number);
    }
}
