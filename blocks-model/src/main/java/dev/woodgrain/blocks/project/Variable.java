package dev.woodgrain.blocks.project;

/**
 * A place for the game to keep something. All start at 0, or false.
 *
 * @param length how many numbers a list holds; 1 for the other kinds
 */
public record Variable(Id id, String name, Kind kind, int length) implements Named {
    public static final int LONGEST_LIST = 128;
    public static final int USUAL_LIST = 4;

    /** What a variable holds. */
    public enum Kind {
        /** 0 to 255. */
        NUMBER,
        /** True or false. */
        FLAG,
        /** 0 to 65,535. */
        BIG_NUMBER,
        /** A fixed count of numbers, the first of which is item 0. */
        LIST
    }

    public static Variable of(String name, Kind kind) {
        return new Variable(Id.fresh(), name, kind, 1);
    }

    public static Variable list(String name, int length) {
        return new Variable(Id.fresh(), name, Kind.LIST, length);
    }
}
