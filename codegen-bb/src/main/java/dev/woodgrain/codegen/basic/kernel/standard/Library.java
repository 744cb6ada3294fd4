package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.layout.Banks;
import java.util.stream.Stream;

/** The routines that only the standard kernel has, and which files each is made of. */
final class Library {
    private Library() {}

    static Stream<String> sources(Routine routine, int bank) {
        String label = Banks.label(routine, bank);
        return files(routine)
                .map(name -> StandardContents.file("library/" + name)
                        .with("label", label)
                        .with("how", label.substring(label.lastIndexOf('_') + 1))
                        .text());
    }

    private static Stream<String> files(Routine routine) {
        return switch (routine) {
            case PIXEL_ON, PIXEL_OFF, PIXEL_FLIP -> Stream.of("exit", "locate", "pixel");
            case PIXEL_READ -> Stream.of("exit", "locate", "pixel-read");
            case HORIZONTAL_LINE_ON, HORIZONTAL_LINE_OFF, HORIZONTAL_LINE_FLIP ->
                Stream.of("exit", "locate", "horizontal-line");
            case VERTICAL_LINE_ON, VERTICAL_LINE_OFF, VERTICAL_LINE_FLIP ->
                Stream.of("exit", "locate", "vertical-line");
            case CLEAR_PLAYFIELD -> Stream.of("exit", "clear");
            case SCROLL_LEFT -> Stream.of("exit", "shift", "scroll-left");
            case SCROLL_RIGHT -> Stream.of("exit", "shift", "scroll-right");
            case SCROLL_UP, SCROLL_UP_TWICE -> Stream.of("exit", "move-row", "scroll-up");
            case SCROLL_DOWN, SCROLL_DOWN_TWICE -> Stream.of("exit", "move-row", "scroll-down");
            default -> Stream.of();
        };
    }
}
