package dev.woodgrain.blocks.speech;

import dev.woodgrain.blocks.type.Complaint;
import dev.woodgrain.blocks.type.Numerals;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/**
 * A phrase as the user types it, such as {@code PITCH 120 HE EH LE OWWW}, and the codes that it stands for.
 *
 * @param codes those of the words that could be read
 * @param mistake the first word that could not
 */
public record Phonemes(List<Integer> codes, Optional<Mistake> mistake) {
    /** Ten times what the longest message takes. */
    public static final int MOST_WORDS = 5000;

    private static final int LARGEST_VALUE = 254;
    private static final int LONGEST_QUOTE = 16;
    private static final int SUGGESTIONS = 3;
    private static final Pattern WORD = Pattern.compile("[^\\s\\p{Z},]+");

    /**
     * What is wrong with a phrase.
     *
     * @param mended the whole phrase with the likeliest word in its place, if there is one
     */
    public record Mistake(Complaint complaint, Optional<Mended> mended) {}

    /** A phrase with another word in the place of a mistyped one. */
    public record Mended(String word, String phrase) {}

    public static Phonemes read(String phrase) {
        List<MatchResult> words =
                WORD.matcher(phrase).results().limit(MOST_WORDS + 1).toList();
        List<Integer> codes = new ArrayList<>();
        if (words.size() > MOST_WORDS) {
            return faulty(codes, "The phrase has more than " + MOST_WORDS + " sounds.", "Split it into several.");
        }
        Iterator<MatchResult> rest = words.iterator();
        while (rest.hasNext()) {
            MatchResult found = rest.next();
            String word = found.group().toUpperCase(Locale.ROOT);
            boolean isByte = word.startsWith("#");
            List<Integer> named = isByte ? List.of() : Codes.named(word);
            if (!isByte && named.isEmpty()) {
                return new Phonemes(codes, Optional.of(unknown(phrase, found)));
            }
            codes.addAll(named);
            if (isByte || (named.size() == 1 && Codes.takesValue(named.get(0)))) {
                String typed = isByte
                        ? word.substring(1)
                        : rest.hasNext() ? rest.next().group() : "";
                int value = Numerals.parse(typed).orElse(-1);
                if (value < 0 || value > LARGEST_VALUE) {
                    return faulty(
                            codes,
                            "“" + (isByte ? "#" : word) + "” needs a number from 0 to 254 after it.",
                            "Type one, as in " + (isByte ? "#" : word + " ") + "10.");
                }
                codes.add(value);
            }
        }
        return new Phonemes(List.copyOf(codes), Optional.empty());
    }

    /** The phrase that reads as these codes. */
    public static String write(List<Integer> codes) {
        return codes.stream().map(Codes::nameOf).collect(Collectors.joining(" "));
    }

    private static Phonemes faulty(List<Integer> codes, String cause, String remedy) {
        return new Phonemes(codes, Optional.of(new Mistake(new Complaint(cause, remedy), Optional.empty())));
    }

    private static Mistake unknown(String phrase, MatchResult found) {
        String typed = found.group().substring(0, Math.min(found.group().length(), LONGEST_QUOTE));
        String word = typed.toUpperCase(Locale.ROOT);
        List<String> nearest = Codes.names().stream()
                .sorted(Comparator.comparingInt((String name) -> slips(word, name))
                        .thenComparing(name -> !name.startsWith(word))
                        .thenComparing(name -> name.charAt(0) != word.charAt(0)))
                .limit(SUGGESTIONS)
                .toList();
        String mended = phrase.substring(0, found.start()) + nearest.get(0) + phrase.substring(found.end());
        return new Mistake(
                new Complaint(
                        "“" + typed + "” is not a sound that the AtariVox knows.",
                        "The nearest are " + nearest.get(0) + ", " + nearest.get(1) + " and " + nearest.get(2) + "."),
                Optional.of(new Mended(nearest.get(0), mended)));
    }

    /** How many letters have to be added, dropped or changed to make one word of the other. */
    private static int slips(String typed, String name) {
        int[] row = IntStream.rangeClosed(0, name.length()).toArray();
        for (int at = 0; at < typed.length(); at++) {
            int[] above = row.clone();
            row[0] = at + 1;
            for (int letter = 1; letter <= name.length(); letter++) {
                int changed = above[letter - 1] + (typed.charAt(at) == name.charAt(letter - 1) ? 0 : 1);
                row[letter] = Math.min(changed, Math.min(above[letter], row[letter - 1]) + 1);
            }
        }
        return row[name.length()];
    }
}
