package dev.woodgrain.blocks.project;

import java.util.concurrent.ThreadLocalRandom;

/** Names a block, variable or asset for as long as it exists, whatever it is called and wherever it is moved. */
public record Id(String value) {
    private static final int RADIX = 36;
    private static final long SMALLEST_OF_TEN_DIGITS = (long) Math.pow(RADIX, 9);

    public static Id fresh() {
        long number = ThreadLocalRandom.current().nextLong(SMALLEST_OF_TEN_DIGITS, SMALLEST_OF_TEN_DIGITS * RADIX);
        return new Id(Long.toString(number, RADIX));
    }

    @Override
    public String toString() {
        return value;
    }
}
