package dev.woodgrain.codegen.basic.check;

import dev.woodgrain.codegen.basic.code.Operand;
import java.util.List;
import java.util.stream.IntStream;

/** The kernel's {@code temp} variables, of which the compiler may borrow those that the program never names. */
public final class Scratchpad {
    /** Last first, since the library's arithmetic overwrites the first two. */
    private static final List<String> TEMPS = List.of("temp6", "temp5", "temp4", "temp3");

    private static final int STACK_BYTES = 10;
    private static final int AUX_BYTES = 6;

    private Scratchpad() {}

    /** The ones to borrow. Ask only after every statement has been looked at. */
    public static List<Operand> unnamed(Names names) {
        return TEMPS.stream()
                .map(names::kernelVariable)
                .filter(temp -> !names.isNamed(temp.value()))
                .toList();
    }

    /** How deep the stack may grow before it reaches a byte that the kernel or the program uses. */
    public static int stackBytes(Names names) {
        return unnamedFromTop(names, STACK_BYTES);
    }

    /** How deep it can grow without harm, into the {@code aux} variables that the program does not name. */
    public static int deepestStack(Names names) {
        return Math.max(STACK_BYTES, unnamedFromTop(names, STACK_BYTES + AUX_BYTES));
    }

    private static int unnamedFromTop(Names names, int most) {
        return (int) IntStream.range(0, most)
                .takeWhile(depth -> !names.isNamed(0xFF - depth))
                .count();
    }

    /** Notes that a program which indexes from one of the temps may reach those after it. */
    static void claimFrom(Operand base, Names names) {
        int last = names.kernelVariable("temp6").value();
        if (base.value() >= names.kernelVariable("temp1").value()) {
            IntStream.rangeClosed(base.value(), last).forEach(names::claim);
        }
    }
}
