package dev.woodgrain.emulator.arm;

/** The ARM's arithmetic and shifts, and the four flags that they set. */
final class Alu {
    private int last; // N and Z are those of the last result.
    private boolean carry;
    private boolean overflow;

    void clear() {
        last = 1;
        carry = false;
        overflow = false;
    }

    /** Sets N and Z from a value. */
    int result(int value) {
        last = value;
        return value;
    }

    int add(int a, int b) {
        return sum(a, b, 0);
    }

    int subtract(int a, int b) {
        return sum(a, ~b, 1);
    }

    int addWithCarry(int a, int b) {
        return sum(a, b, carry ? 1 : 0);
    }

    // A shift by 0 leaves the carry alone, and one by 32 or more shifts everything out.

    int shiftLeft(int value, int count) {
        if (count == 0) {
            return result(value);
        }
        long shifted = Integer.toUnsignedLong(value) << Math.min(count, Integer.SIZE + 1);
        carry = (shifted >>> Integer.SIZE & 1) != 0;
        return result((int) shifted);
    }

    int shiftRight(int value, int count) {
        return shiftOutRight(Integer.toUnsignedLong(value), count);
    }

    int shiftRightSigned(int value, int count) {
        return shiftOutRight(value, count);
    }

    int rotateRight(int value, int count) {
        int rotated = Integer.rotateRight(value, count);
        carry = count == 0 ? carry : rotated < 0;
        return result(rotated);
    }

    /** Whether one of the 14 conditions holds. Each odd one is the opposite of the even one before it. */
    boolean holds(int condition) {
        boolean even = switch (condition >> 1) {
            case 0 -> last == 0; // EQ
            case 1 -> carry; // CS
            case 2 -> last < 0; // MI
            case 3 -> overflow; // VS
            case 4 -> carry && last != 0; // HI
            case 5 -> (last < 0) == overflow; // GE
            default -> last != 0 && (last < 0) == overflow; // GT
        };
        return even == ((condition & 1) == 0);
    }

    private int sum(int a, int b, int carryIn) {
        long wide = Integer.toUnsignedLong(a) + Integer.toUnsignedLong(b) + carryIn;
        int sum = (int) wide;
        carry = wide >>> Integer.SIZE != 0;
        overflow = ((a ^ sum) & (b ^ sum)) < 0;
        return result(sum);
    }

    private int shiftOutRight(long value, int count) {
        if (count == 0) {
            return result((int) value);
        }
        long allButLast = value >> Math.min(count - 1, Integer.SIZE);
        carry = (allButLast & 1) != 0;
        return result((int) (allButLast >> 1));
    }
}
