package dev.woodgrain.ide.pixel;

import dev.woodgrain.emulator.Tv;
import java.util.Comparator;
import java.util.Map;
import java.util.OptionalInt;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Compares colours that are given as 0xRRGGBB. */
final class Colours {
    private static final int CONSOLE_COLOURS = 128;
    /** Nearer than this, two colours are one with some noise in it, as compression or a scanner leaves. */
    private static final double ALIKE = 72;

    private Colours() {}

    static boolean areAlike(int one, int other) {
        return (one == Bitmap.CLEAR || other == Bitmap.CLEAR) ? one == other : distance(one, other) < ALIKE;
    }

    static int nearestOfTheConsole(int rgb) {
        return IntStream.range(0, CONSOLE_COLOURS)
                .mapToObj(index -> 2 * index)
                .min(Comparator.comparingDouble(colour -> distance(rgb, Tv.NTSC.rgb(colour))))
                .orElseThrow();
    }

    /** Of several that are as common, the lowest, so that the same file always gives the same picture. */
    static OptionalInt commonest(IntStream colours) {
        return colours
                .boxed()
                .collect(Collectors.groupingBy(colour -> colour, TreeMap::new, Collectors.counting()))
                .entrySet()
                .stream()
                .max(Map.Entry.comparingByValue())
                .stream()
                .mapToInt(Map.Entry::getKey)
                .findFirst();
    }

    /** The eye is keenest for green, and dullest for blue. */
    private static double distance(int one, int other) {
        int red = (one >> 16) - (other >> 16);
        int green = (one >> 8 & 0xFF) - (other >> 8 & 0xFF);
        int blue = (one & 0xFF) - (other & 0xFF);
        return Math.sqrt(3 * red * red + 4 * green * green + 2 * blue * blue);
    }
}
