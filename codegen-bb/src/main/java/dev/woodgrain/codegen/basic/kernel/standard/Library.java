package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Stream;

/**
 * The routines of the standard kernel: what each is called, where it lies and which files it is made of. Arithmetic is
 * so short that each bank that needs it gets a copy; all else lies once, beside the kernel.
 */
final class Library {
    private static final Set<Routine> COPIED = EnumSet.of(
            Routine.RANDOM, Routine.MULTIPLY, Routine.MULTIPLY_WIDE, Routine.DIVIDE, Routine.DIVIDE_WITH_REMAINDER);

    private Library() {}

    /** Whether a caller in another bank has to go through a gate. */
    static boolean liesInKernelBank(Routine routine) {
        return !COPIED.contains(routine) && routine != Routine.RETURN_TO_ANY_BANK && routine != Routine.REBOOT;
    }

    /** The routine's label in the bank where it lies. */
    static String label(Routine routine, int bank) {
        String name = Kernel.PRIVATE_PREFIX + routine.name().toLowerCase(Locale.ROOT);
        return switch (routine) {
            case DRAWSCREEN -> "drawscreen";
            case RETURN_TO_ANY_BANK -> "BS_return";
            case REBOOT -> "wg_reset";
            default -> COPIED.contains(routine) ? name + "_" + bank : name;
        };
    }

    /** The source of the routines that lie in a bank, in a fixed order, with each shared part once. */
    static List<String> source(Set<Routine> routines, int bank) {
        return routines.stream()
                .sorted()
                .flatMap(routine -> files(routine).map(file -> text(file, routine, bank)))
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
            case DRAWSCREEN, RETURN_TO_ANY_BANK, REBOOT -> Stream.of();
            case RANDOM -> Stream.of("random");
            case MULTIPLY -> Stream.of("multiply");
            case MULTIPLY_WIDE -> Stream.of("multiply-wide");
            case DIVIDE -> Stream.of("divide");
            case DIVIDE_WITH_REMAINDER -> Stream.of("divide-with-remainder");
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
        };
    }
}
