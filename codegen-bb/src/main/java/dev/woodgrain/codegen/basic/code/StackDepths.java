package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.function.IntUnaryOperator;
import java.util.stream.IntStream;

/** How many bytes may be on the stack at each step. */
public final class StackDepths {
    /** Deeper than this, a program is taken to leave subroutines without returning, so that there is no limit. */
    private static final int DEEPEST = 28;

    private static final int ENDLESS = 1 << (DEEPEST + 1);
    private static final int RETURN_ADDRESS = 2;
    /** Where control comes from outside the steps, it is taken to be in one call, and the kernel's own. */
    private static final int AT_AN_ENTRY = 4;

    /** Bit n is set where n bytes may be in use. */
    private final int[] depths;

    public StackDepths(Code code) {
        int[] outsideVblank = spread(code, 0);
        depths = code.positionOf(Code.VBLANK) == Code.FOREIGN
                ? outsideVblank
                : spread(code, deeper(atDrawscreen(code, outsideVblank), 2 * RETURN_ADDRESS));
    }

    private static int atDrawscreen(Code code, int[] outsideVblank) {
        return IntStream.range(0, code.length())
                .filter(i -> code.op(i) instanceof Library call && call.routine() == Routine.DRAWSCREEN)
                .map(i -> outsideVblank[i])
                .reduce(1, (some, more) -> some | more);
    }

    public boolean isEndless(int position) {
        return (depths[position] & ENDLESS) != 0;
    }

    /** The fewest bytes that are in use on any way to a position; 0 if there is none. */
    public int least(int position) {
        return depths[position] == 0 ? 0 : Integer.numberOfTrailingZeros(depths[position]);
    }

    public int most(int position) {
        return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(depths[position]);
    }

    /**
     * Whether a call of the compiler's own fits. Where the stack has no limit, it fits if {@code drawscreen} in the
     * main loop would go as deep.
     */
    public boolean hasRoomForCall(int position, int stackBytes) {
        return isEndless(position) ? least(position) <= RETURN_ADDRESS : most(position) + RETURN_ADDRESS <= stackBytes;
    }

    private static int[] spread(Code code, int atVblank) {
        int vblank = code.positionOf(Code.VBLANK);
        IntUnaryOperator atStart =
                i -> i == 0 ? 1 : i == vblank ? atVblank : code.isCalledFromOutside(i) ? 1 << AT_AN_ENTRY : 0;
        return new Paths(code).spread(atStart, new Paths.Rule() {
            @Override
            public int after(int position, int facts) {
                return switch (code.instructionAt(position).mnemonic()) {
                    case PHA -> deeper(facts, 1);
                    case PLA, TXS -> facts >>> 1 | (facts & (ENDLESS | 1));
                    default -> facts;
                };
            }

            @Override
            public int called(int position, int facts) {
                return deeper(facts, RETURN_ADDRESS);
            }
        });
    }

    private static int deeper(int facts, int bytes) {
        long shifted = (long) facts << bytes;
        return (int) (shifted & (ENDLESS - 1)) | (shifted >= ENDLESS ? ENDLESS : 0);
    }
}
