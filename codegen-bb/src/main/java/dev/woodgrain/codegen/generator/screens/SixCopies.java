package dev.woodgrain.codegen.generator.screens;

import dev.woodgrain.codegen.generator.library.Assembly;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The pieces of kernel that draw 48 pixels, with three copies of each player. */
final class SixCopies {
    /** The first pixel of what is in the middle of the screen. */
    static final int CENTRED = 56;
    /** The only place where a line has time for more than the six bytes. */
    static final int SHIFTED = 60;

    private static final int SPARE_BYTES = 6;

    private SixCopies() {}

    static Assembly lineUp(int left) {
        return lineUp(left, Assembly.ofLines(List.of("        SLEEP 21                ; 70")));
    }

    /** There are 21 cycles to fill meanwhile. */
    static Assembly lineUp(int left, Assembly meanwhile) {
        return Assembly.of("screens/six-copies").with("Left", left).withParts("Meanwhile", meanwhile);
    }

    static Assembly lines(int left) {
        return Assembly.of("screens/six-lines").withSwitch("IsShifted", left == SHIFTED);
    }

    /**
     * Finds room for two bytes and three pointers more than the temps hold. The standard kernel has the far end of the
     * stack and its score's pointers to spare; on DPC+ the pointers are borrowed and given back.
     */
    static Assembly withSpareBytes(Assembly code, boolean isDpcPlus, boolean needed) {
        boolean borrows = isDpcPlus && needed;
        return code.withName("Spare", isDpcPlus ? "SpriteGfxIndex" : "scorepointers")
                .withName("Counter", isDpcPlus ? "aux4" : "stack1")
                .withName("Held", isDpcPlus ? "temp7" : "stack2")
                .withParts("Borrow", borrows ? List.of(copying("ldx _Spare + #", "stx DF0WRITE")) : List.of())
                .withParts("GiveBack", borrows ? List.of(copying("ldx DF0DATA", "stx _Spare + #")) : List.of());
    }

    private static Assembly copying(String load, String store) {
        return Assembly.of("screens/borrow")
                .withLines(
                        "Copies",
                        IntStream.range(0, SPARE_BYTES)
                                .boxed()
                                .flatMap(index -> Stream.of(load, store)
                                        .map(line -> "        " + line.replace("#", index.toString())))
                                .toList());
    }
}
