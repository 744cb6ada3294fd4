package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.layout.Arithmetic;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/** The routines of the standard kernel: what each is called, where it lies and which files it is made of. */
final class Library {
    private Library() {}

    /** Whether a caller in another bank has to go through a gate. */
    static boolean liesInKernelBank(Routine routine) {
        return !Arithmetic.has(routine) && routine != Routine.RETURN_TO_ANY_BANK && routine != Routine.REBOOT;
    }

    /** The routine's label in the bank where it lies. */
    static String label(Routine routine, int bank) {
        String name = Kernel.PRIVATE_PREFIX + routine.name().toLowerCase(Locale.ROOT);
        return switch (routine) {
            case DRAWSCREEN -> "drawscreen";
            case RETURN_TO_ANY_BANK -> "BS_return";
            case REBOOT -> "wg_reset";
            default -> Arithmetic.has(routine) ? Arithmetic.label(routine, bank) : name;
        };
    }

    /** The source of the routines that lie in a bank, in a fixed order, with each shared part once. */
    static List<String> source(Set<Routine> routines, int bank) {
        return routines.stream()
                .sorted()
                .flatMap(routine -> Arithmetic.has(routine)
                        ? Stream.of(Arithmetic.source(routine, bank))
                        : files(routine).map(file -> text(file, routine, bank)))
                .distinct()
                .toList();
    }

    private static String text(String file, Routine routine, int bank) {
        String label = label(routine, bank);
        return AssemblyResource.read(Library.class, "library/" + file + ".asm")
                .with("label", label)
                .with("how", label.substring(label.lastIndexOf('_') + 1))
                .text();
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
            case SCROLL_UP, SCROLL_UP_TWICE -> Stream.of("exit", "scroll-up");
            case SCROLL_DOWN, SCROLL_DOWN_TWICE -> Stream.of("exit", "scroll-down");
            default -> Stream.of();
        };
    }
}
