package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.EnumSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;

/** The routines that only calculate. They are shorter than two far calls, so each bank that needs one gets a copy. */
public final class Arithmetic {
    private static final Set<Routine> ROUTINES = EnumSet.of(
            Routine.RANDOM, Routine.MULTIPLY, Routine.MULTIPLY_WIDE, Routine.DIVIDE, Routine.DIVIDE_WITH_REMAINDER);

    private static final String SIZE = "_size";

    private Arithmetic() {}

    public static boolean has(Routine routine) {
        return ROUTINES.contains(routine);
    }

    public static String label(Routine routine, int bank) {
        return Kernel.PRIVATE_PREFIX + routine.name().toLowerCase(Locale.ROOT) + "_" + bank;
    }

    public static String source(Routine routine, int bank) {
        String label = label(routine, bank);
        return file(routine).with("label", label).text() + label + SIZE + " = * - " + label;
    }

    /** The bytes of a bank's copy, given the symbols of the assembled ROM; 0 if it has none. */
    public static int sizeIn(Map<String, Integer> symbols, Routine routine, int bank) {
        return symbols.getOrDefault(label(routine, bank) + SIZE, 0);
    }

    /** A copy under a name that people's assembly calls, perhaps from another bank. */
    public static String publicSource(Routine routine, String label) {
        return file(routine).with("label", label).text().replace(" rts", " RETURN");
    }

    private static AssemblyResource file(Routine routine) {
        String name = routine.name().toLowerCase(Locale.ROOT).replace('_', '-');
        return AssemblyResource.read(Arithmetic.class, "arithmetic/" + name + ".asm");
    }
}
