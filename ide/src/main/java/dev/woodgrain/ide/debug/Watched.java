package dev.woodgrain.ide.debug;

import dev.woodgrain.emulator.board.Insides;
import dev.woodgrain.ide.words.Words;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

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

    /** What it is known by from one build to the next, wherever it has moved to. */
    public record Key(Source source, String name) {}

    public Key key() {
        return new Key(source, name);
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

    /** Those of a list, which count from 0; anything else has none. */
    public List<Watched> items() {
        return IntStream.range(0, kind == Kind.LIST ? places.size() : 0)
                .mapToObj(item -> new Watched(
                        Words.of("debug.item", name, item), source, Kind.NUMBER, List.of(places.get(item)), 0))
                .toList();
    }

    /** What it holds, in the words of the blocks. */
    public String describe(List<Integer> values) {
        return kind == Kind.FLAG
                ? Words.of("debug.flag", values.get(0))
                : values.stream().map(String::valueOf).collect(Collectors.joining(", "));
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
