package dev.woodgrain.blocks.type;

import java.util.Locale;
import java.util.OptionalInt;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Numbers as people type them: {@code 31}, {@code -3}, {@code $1F}, {@code 0x1F}, {@code %1010}, {@code 0b1010}. */
public final class Numerals {
    private static final Pattern NUMERAL = Pattern.compile(
            "(?<sign>[-−+]?)\\s*"
                    + "(?:(?:\\$|0x)(?<hex>[0-9a-f]{1,7})|(?:%|0b)(?<binary>[01]{1,30})|(?<decimal>[0-9]{1,9}))",
            Pattern.CASE_INSENSITIVE);

    private Numerals() {}

    public static OptionalInt parse(String text) {
        Matcher numeral = NUMERAL.matcher(text.strip());
        if (!numeral.matches()) {
            return OptionalInt.empty();
        }
        boolean negative =
                !numeral.group("sign").isEmpty() && !numeral.group("sign").equals("+");
        return OptionalInt.of(negative ? -size(numeral) : size(numeral));
    }

    /** A colour or a bit pattern, as two hex digits. */
    public static String hex(int value) {
        return String.format(Locale.ROOT, "$%02X", value);
    }

    private static int size(Matcher numeral) {
        if (numeral.group("hex") != null) {
            return Integer.parseInt(numeral.group("hex"), 16);
        }
        return numeral.group("binary") != null
                ? Integer.parseInt(numeral.group("binary"), 2)
                : Integer.parseInt(numeral.group("decimal"));
    }
}
