package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.program.Program;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/** The bytes of RAM that the standard kernel leaves to the game. */
final class FreeRam {
    private static final int PLAYFIELD = 0xA4;
    private static final int PLAYFIELD_BYTES = 48;
    private static final int HIDDEN_ROW = 44;
    private static final int LETTERS = 0xD4;
    private static final int AUX = 0xEF;
    private static final int MISSILE_0_X = 0x82;

    /** One byte, by its name in batari Basic. */
    record Location(String name, int address) {}

    private FreeRam() {}

    /** The most familiar names come first. */
    static List<Location> of(Set<Program.Need> needs, boolean clearsPlayfield, boolean superchip) {
        List<Location> free = new ArrayList<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            free.add(new Location(String.valueOf(letter), LETTERS + letter - 'a'));
        }
        // A Superchip takes the whole playfield. Without one, the row below the screen is spare, unless it is cleared
        // or the kernel is the one for paddles, which shows a line of it.
        boolean hiddenRowIsSpare = !clearsPlayfield && !needs.contains(Program.Need.PADDLES);
        int firstSpare = superchip ? 0 : hiddenRowIsSpare ? HIDDEN_ROW : PLAYFIELD_BYTES;
        IntStream.range(firstSpare, PLAYFIELD_BYTES)
                .forEach(index -> free.add(new Location("var" + index, PLAYFIELD + index)));
        (needs.contains(Program.Need.BARS) ? List.of(1, 2, 6) : List.of(1, 2, 3, 4, 5, 6))
                .forEach(index -> free.add(new Location("aux" + index, AUX + index)));
        if (needs.contains(Program.Need.PADDLES)) {
            free.add(new Location("missile0x", MISSILE_0_X));
        }
        return free;
    }
}
