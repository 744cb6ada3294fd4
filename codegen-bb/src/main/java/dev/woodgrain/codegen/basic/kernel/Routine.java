package dev.woodgrain.codegen.basic.kernel;

import java.util.List;

/**
 * The library, which is linked only where it is used. Call {@link Kernel#entry} with {@code jsr} from any bank, unless
 * the routine says otherwise. A, X, Y and the flags are lost unless it says otherwise; in a banked ROM, so is
 * {@code temp7}. Decimal mode must be off.
 */
public enum Routine {
    /** Shows one frame. It also runs the program's {@code vblank_bB_code} and {@code minikernel}, if they exist. */
    DRAWSCREEN("temp1", "temp2", "temp3", "temp4", "temp5", "temp6"),
    /** Steps {@code rand}, and {@code rand16} if defined. The result is in A, with N and Z. Keeps X and Y. */
    RANDOM,
    /** A times Y: the low byte in A. Keeps X. */
    MULTIPLY("temp1", "temp2"),
    /** A times Y: the low byte in A, the high byte in {@code temp1}. */
    MULTIPLY_WIDE("temp1", "temp2"),
    /** A over Y in A; over 0 it gives A. Keeps X. */
    DIVIDE("temp1"),
    /** A over Y in A, and the remainder in {@code temp1}; over 0 both are A. */
    DIVIDE_WITH_REMAINDER("temp1", "temp2"),
    /** The pixel in column A, row Y. */
    PIXEL_ON("temp1", "temp2"),
    PIXEL_OFF("temp1", "temp2"),
    PIXEL_FLIP("temp1", "temp2"),
    /** The pixel in column A, row Y. A is not 0, and Z is clear, if it is on. */
    PIXEL_READ("temp1", "temp2"),
    /** From column A, row Y, to column X. */
    HORIZONTAL_LINE_ON("temp1", "temp2", "temp3"),
    HORIZONTAL_LINE_OFF("temp1", "temp2", "temp3"),
    HORIZONTAL_LINE_FLIP("temp1", "temp2", "temp3"),
    /** From column A, row Y, to row X. */
    VERTICAL_LINE_ON("temp1", "temp2", "temp3"),
    VERTICAL_LINE_OFF("temp1", "temp2", "temp3"),
    VERTICAL_LINE_FLIP("temp1", "temp2", "temp3"),
    /** Fills every row with the byte in A. */
    CLEAR_PLAYFIELD,
    SCROLL_LEFT,
    SCROLL_RIGHT,
    /** One step; {@code upup} and {@code downdown} have routines of their own. */
    SCROLL_UP("temp1", "temp2", "temp3", "temp4"),
    SCROLL_DOWN("temp1", "temp2", "temp3", "temp4"),
    SCROLL_UP_TWICE("temp1", "temp2", "temp3", "temp4"),
    SCROLL_DOWN_TWICE("temp1", "temp2", "temp3", "temp4"),
    /** Reached by {@code jmp}, in a banked ROM only: returns to the caller's bank. Keeps A, X, Y; N and Z follow A. */
    RETURN_TO_ANY_BANK,
    /** Reached by {@code jmp}: starts the console afresh. */
    REBOOT;

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> overwrites;

    Routine(String... overwrites) {
        this.overwrites = List.of(overwrites);
    }

    /** The scratch variables that a call may change. */
    public List<String> overwrites() {
        return overwrites;
    }
}
