package dev.woodgrain.emulator;

import java.util.Arrays;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Where every stick, button, paddle and console switch stands. Immutable. The console ignores the part that belongs
 * to a controller that is not plugged in.
 */
public final class Controls {
    /** A paddle turned fully anticlockwise. Fully clockwise is 0. */
    public static final int MAX_KILOHMS = 1000;

    /** Nothing pressed, paddles at 500 kilohms, colour, both difficulties B. */
    public static final Controls AT_REST = new Controls(0, new int[] {500, 500, 500, 500});

    private final long on;
    private final int[] kilohms;

    private Controls(long on, int[] kilohms) {
        this.on = on;
        this.kilohms = kilohms;
    }

    /** These controls, with one held down or switched on, or else released. */
    public Controls with(Control control, boolean isOn) {
        return new Controls(isOn ? on | bit(control) : on & ~bit(control), kilohms);
    }

    /** These controls, with one of paddles 0 to 3 turned to a resistance from 0 to {@link #MAX_KILOHMS}. */
    public Controls withPaddle(int paddle, int newKilohms) {
        int[] turned = kilohms.clone();
        turned[paddle] = Objects.checkIndex(newKilohms, MAX_KILOHMS + 1);
        return new Controls(on, turned);
    }

    /** Whether a control is held down or switched on. */
    public boolean isOn(Control control) {
        return (on & bit(control)) != 0;
    }

    /** The resistance of one of paddles 0 to 3. */
    public int kilohms(int paddle) {
        return kilohms[paddle];
    }

    /** One bit for each of a run of neighbouring controls, the first in bit 0. */
    int bits(Control first, int count) {
        return (int) (on >> Long.numberOfTrailingZeros(bit(first))) & ((1 << count) - 1);
    }

    /** What the console's switches put on the RIOT's port B. */
    int switchLevels() {
        int unconnected = 0x34;
        return unconnected
                | (isOn(Control.RESET) ? 0 : 0x01)
                | (isOn(Control.SELECT) ? 0 : 0x02)
                | (isOn(Control.BLACK_AND_WHITE) ? 0 : 0x08)
                | (isOn(Control.LEFT_DIFFICULTY_A) ? 0x40 : 0)
                | (isOn(Control.RIGHT_DIFFICULTY_A) ? 0x80 : 0);
    }

    @SuppressWarnings("EnumOrdinal") // The bits never leave the running program.
    private static long bit(Control control) {
        return 1L << control.ordinal();
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Controls that && on == that.on && Arrays.equals(kilohms, that.kilohms);
    }

    @Override
    public int hashCode() {
        return Objects.hash(on, Arrays.hashCode(kilohms));
    }

    @Override
    public String toString() {
        return Arrays.stream(Control.values()).filter(this::isOn).toList() + ", paddles at " + Arrays.toString(kilohms);
    }
}
