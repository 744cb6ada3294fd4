package dev.woodgrain.codegen.basic.kernel;

import java.util.List;

/**
 * A table that the kernel reads while it draws. The linker decides where it lies and in what form.
 *
 * @param label a name of the compiler's choice, different for each graphic
 * @param players whose shape or colours these are, in a run; none for the other kinds
 * @param rows a byte a row, as assembler expressions, in the order in which the program wrote them
 * @param line the first line of Basic that shows it
 */
public record Graphic(String label, Kind kind, List<Integer> players, List<String> rows, int line) {
    /** The statement that defines it. */
    public enum Kind {
        PLAYER,
        PLAYER_COLOURS,
        PLAYFIELD_COLOURS,
        PLAYFIELD_HEIGHTS,
        LIVES,
        /** On DPC+: the first byte of every row, then the second, and so on. */
        PLAYFIELD,
        BACKGROUND_COLOURS,
        SCORE_COLOURS
    }

    public Graphic {
        players = List.copyOf(players);
        rows = List.copyOf(rows);
    }
}
