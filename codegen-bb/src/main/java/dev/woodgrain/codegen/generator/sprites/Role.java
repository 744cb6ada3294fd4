package dev.woodgrain.codegen.generator.sprites;

import java.util.OptionalInt;
import java.util.stream.IntStream;

/**
 * A player that is on the screen, with what the kernel can do for it.
 *
 * @param rightHalf the first of the kernel's players that show the right halves of its members' wide pictures
 * @param hasRowColours whether the kernel takes a colour for each of its rows
 */
record Role(Player player, OptionalInt rightHalf, boolean hasRowColours) {
    /** The kernel's players that it takes. */
    IntStream numbers() {
        int size = player.cast().size();
        return IntStream.concat(IntStream.of(player.first()), rightHalf.stream())
                .flatMap(first -> IntStream.range(first, first + size));
    }
}
