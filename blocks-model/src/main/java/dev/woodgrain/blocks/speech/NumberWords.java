package dev.woodgrain.blocks.speech;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/** Numbers as they are read aloud. */
final class NumberWords {
    /** Longer numbers are read digit by digit. */
    private static final int MOST_DIGITS = 9;

    private static final List<String> SMALL = List.of(("zero one two three four five six seven eight nine ten eleven"
                    + " twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen")
            .split(" ", -1));
    private static final List<String> TENS =
            List.of("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety");
    private static final NavigableMap<Integer, String> LARGE =
            new TreeMap<>(Map.of(100, "hundred", 1000, "thousand", 1_000_000, "million"));
    private static final Map<String, String> IRREGULAR_ORDINALS = Map.of(
            "one", "first", "two", "second", "three", "third", "five", "fifth", "eight", "eighth", "nine", "ninth",
            "twelve", "twelfth");

    private NumberWords() {}

    /** One that starts with 0, as "007" does, is read digit by digit. */
    static List<String> of(String digits) {
        return digits.length() > MOST_DIGITS || digits.startsWith("0")
                ? eachDigit(digits)
                : of(Integer.parseInt(digits));
    }

    static List<String> eachDigit(String digits) {
        return digits.chars().mapToObj(digit -> SMALL.get(digit - '0')).toList();
    }

    /** As in "21st". */
    static List<String> ordinal(String digits) {
        List<String> words = new ArrayList<>(of(digits));
        String last = words.remove(words.size() - 1);
        words.add(IRREGULAR_ORDINALS.getOrDefault(last, last.replaceFirst("y$", "ie") + "th"));
        return words;
    }

    private static List<String> of(int number) {
        if (number < SMALL.size()) {
            return List.of(SMALL.get(number));
        }
        Map.Entry<Integer, String> unit = LARGE.floorEntry(number);
        List<String> words = new ArrayList<>(unit == null ? List.of() : of(number / unit.getKey()));
        words.add(unit == null ? TENS.get(number / 10 - 2) : unit.getValue());
        int rest = number % (unit == null ? 10 : unit.getKey());
        if (rest > 0) {
            words.addAll(of(rest));
        }
        return words;
    }
}
