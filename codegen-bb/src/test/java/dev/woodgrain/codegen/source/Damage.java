package dev.woodgrain.codegen.source;

import java.util.Random;

/** Makes random slips in a text, for the fuzz tests of the parsers. */
public final class Damage {
    private static final String CHARACTERS = " \n\t\r:;,.=+-*/()[]{}<>!&|^~#$%'\"?@\\019adxX_\u00E9\uD83D";

    private Damage() {}

    public static String to(String text, Random random) {
        StringBuilder damaged = new StringBuilder(text);
        for (int slips = 1 + random.nextInt(4); slips > 0; slips--) {
            int at = random.nextInt(damaged.length());
            int from = random.nextInt(text.length());
            int length = 1 + random.nextInt(12);
            switch (random.nextInt(3)) {
                case 0 -> damaged.insert(at, CHARACTERS.charAt(random.nextInt(CHARACTERS.length())));
                case 1 -> damaged.delete(at, at + length);
                default -> damaged.insert(at, text, from, Math.min(text.length(), from + length));
            }
        }
        return damaged.toString();
    }
}
