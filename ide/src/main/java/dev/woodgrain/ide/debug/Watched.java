package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.board.Insides;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * Something in the console's memory that the user can look at and change.
 *
 * @param source the user's variable, or else the feature that it is a property of
 * @param places of its bytes, the lowest first; for a list, of its items
 */
public record Watched(String name, Source source, Kind kind, List<Integer> places, int bit) {
    private static final int HUNDRED = 100;

    /** How its bytes make a value. */
    public enum Kind {
        NUMBER,
        FLAG,
        /** Its items are numbers. */
        LIST,
        /** Two decimal digits to a byte. */
        SCORE
    }

    /** One value, or one for each item of a list. */
    public List<Integer> read(Insides insides) {
        if (kind == Kind.LIST) {
            return places.stream().map(insides::read).toList();
        }
        int value = 0;
        for (int i = places.size() - 1; i >= 0; i--) {
            int stored = insides.read(places.get(i));
            value = kind == Kind.SCORE
                    ? value * HUNDRED + (stored >> 4) * 10 + (stored & 0xF)
                    : value << Byte.SIZE | stored;
        }
        return List.of(kind == Kind.FLAG ? value >> bit & 1 : value);
    }

    /** The most that it, or one of its items, can hold. */
    public int largest() {
        return switch (kind) {
            case FLAG -> 1;
            case LIST -> 0xFF;
            case NUMBER -> (1 << (Byte.SIZE * places.size())) - 1;
            case SCORE -> 999_999;
        };
    }

    /** One item of a list, counted from 0. */
    public Watched item(int index, String itemName) {
        return new Watched(itemName, source, Kind.NUMBER, List.of(places.get(index)), 0);
    }

    /** What its bytes must be for it to hold a value. It is not a list. */
    Map<Integer, Integer> bytesFor(int value, Insides insides) {
        if (kind == Kind.FLAG) {
            return Map.of(places.get(0), (insides.read(places.get(0)) & ~(1 << bit)) | (value & 1) << bit);
        }
        Map<Integer, Integer> bytes = new TreeMap<>();
        int base = kind == Kind.SCORE ? HUNDRED : 1 << Byte.SIZE;
        int rest = value;
        for (int place : places) {
            int part = rest % base;
            bytes.put(place, kind == Kind.SCORE ? part / 10 * 16 + part % 10 : part);
            rest /= base;
        }
        return bytes;
    }
}
