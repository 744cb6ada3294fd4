package dev.woodgrain.blocks.speech;

import com.sun.speech.freetts.en.us.CMULexicon;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * How English words are pronounced, in the phones of the CMU Pronouncing Dictionary. FreeTTS has the dictionary, and
 * letter rules for the words that are not in it. It is loaded when the first word is looked up.
 */
final class Lexicon {
    private static final CMULexicon DICTIONARY = load();

    /** The dictionary has no apostrophes, and these do not sound like their parts. */
    private static final Map<String, String> CONTRACTIONS =
            Map.of("don't", "d ow1 n t", "won't", "w ow1 n t", "can't", "k ae1 n t", "ain't", "ey1 n t");

    private static final Map<String, String> ENDINGS =
            Map.of("n't", "ax n t", "'ll", "l", "'re", "r", "'ve", "v", "'d", "d", "'m", "m");

    private Lexicon() {}

    /** The word is of small letters and apostrophes. A stressed vowel ends in 1. */
    static List<String> phonesOf(String word) {
        if (CONTRACTIONS.containsKey(word)) {
            return List.of(CONTRACTIONS.get(word).split(" ", -1));
        }
        for (Map.Entry<String, String> ending : ENDINGS.entrySet()) {
            if (word.endsWith(ending.getKey())) {
                String stem = word.substring(0, word.length() - ending.getKey().length());
                return Stream.concat(lookUp(stem), Stream.of(ending.getValue().split(" ", -1)))
                        .toList();
            }
        }
        // A word with no vowel, such as "HP", is spelt out.
        return word.matches("[^aeiouy']+") && !isListed(word)
                ? word.chars()
                        .mapToObj(Character::toString)
                        .flatMap(Lexicon::lookUp)
                        .toList()
                : lookUp(word).toList();
    }

    private static synchronized boolean isListed(String word) {
        return DICTIONARY.getPhones(word, null, false) != null;
    }

    /** The letter rules keep their work in a field, so one thread uses them at a time. */
    private static synchronized Stream<String> lookUp(String word) {
        String letters = word.replace("'", "");
        return letters.isEmpty() ? Stream.empty() : Stream.of(DICTIONARY.getPhones(letters, null));
    }

    private static CMULexicon load() {
        try {
            return CMULexicon.getInstance(true);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
