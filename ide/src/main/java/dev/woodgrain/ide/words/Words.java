package dev.woodgrain.ide.words;

import java.text.MessageFormat;
import java.time.Instant;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.ResourceBundle;

/** Looks up what users read in {@code words.properties}, so that a translation is one more file. */
public final class Words {
    private static final ResourceBundle BUNDLE = ResourceBundle.getBundle("dev.woodgrain.ide.words.words");

    private Words() {}

    /** The text for a key, with {@code {0}}, {@code {1}} and so on filled in by {@link MessageFormat}. */
    public static String of(String key, Object... values) {
        return new MessageFormat(BUNDLE.getString(key), Locale.ROOT).format(values);
    }

    public static boolean has(String key) {
        return BUNDLE.containsKey(key);
    }

    /** A date and a time of day, by the user's clock. */
    public static String time(Instant instant) {
        return DateTimeFormatter.ofPattern(of("time.pattern"), Locale.ENGLISH)
                .format(instant.atZone(ZoneId.systemDefault()));
    }

    /** The text for an enum's constant: {@code action.save-as} for the prefix "action" and {@code SAVE_AS}. */
    public static String naming(String prefix, Enum<?> constant, Object... values) {
        return of(prefix + "." + keyOf(constant), values);
    }

    /** A constant as keys, ids and the names of files spell it: {@code save-as}. */
    public static String keyOf(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
