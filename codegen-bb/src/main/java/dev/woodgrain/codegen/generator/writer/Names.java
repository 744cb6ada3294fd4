package dev.woodgrain.codegen.generator.writer;

import java.text.Normalizer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/**
 * Makes Basic names out of any text. Each is an underscore, a capital, then letters and digits, so it cannot be one of
 * batari Basic's own, and no two are alike.
 */
final class Names {
    private static final int LONGEST = 22;

    /** Stock batari Basic takes these for keywords even inside a name. */
    private static final Pattern KEYWORD = Pattern.compile("(?<![a-z])(rem|asm|data|sdata|include|inline)(?![a-z])");

    private static final Pattern WORD = Pattern.compile("[A-Za-z0-9]+");

    private final Map<Object, String> given = new HashMap<>();
    private final Map<String, Integer> lastNumber = new HashMap<>();
    private final Set<String> taken = new HashSet<>(List.of("_NUSIZ1"));

    /** The same name each time for the same thing. */
    String of(Object thing, String words) {
        return given.computeIfAbsent(thing, unnamed -> unique(spelt(words)));
    }

    private String unique(String plain) {
        String name = plain;
        while (!taken.add(name)) {
            boolean endsInDigit = Character.isDigit(plain.charAt(plain.length() - 1));
            name = plain + (endsInDigit ? "No" : "") + lastNumber.merge(plain, 2, (last, first) -> last + 1);
        }
        return name;
    }

    private static String spelt(String words) {
        String ascii = Normalizer.normalize(words, Normalizer.Form.NFKD)
                .replaceAll("\\p{M}|['’]", "")
                .replace("ß", "ss");
        String joined = WORD.matcher(ascii)
                .results()
                .map(word -> capitalised(word.group()))
                .collect(Collectors.joining());
        String name = joined.isEmpty() || Character.isDigit(joined.charAt(0)) ? "My" + joined : joined;
        String cut = name.substring(0, Math.min(name.length(), LONGEST));
        return "_" + KEYWORD.matcher(cut).replaceAll(keyword -> keyword.group().toUpperCase(Locale.ROOT));
    }

    private static String capitalised(String word) {
        return word.substring(0, 1).toUpperCase(Locale.ROOT) + word.substring(1);
    }
}
