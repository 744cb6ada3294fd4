package dev.woodgrain.codegen.basic.syntax.parser;

import java.util.Optional;
import java.util.stream.Stream;

/** Finds the keyword that a slip of the fingers may have hidden. */
final class Spelling {
    private static final int SHORTEST_WORTH_GUESSING = 4;

    private Spelling() {}

    static Optional<String> nearestKeyword(String word) {
        return Stream.of(Keyword.values())
                .map(Keyword::text)
                .filter(keyword -> keyword.length() >= SHORTEST_WORTH_GUESSING && isOneSlipFrom(word, keyword))
                .findFirst();
    }

    /** One letter is added, missing or wrong, or two neighbours have changed places. */
    private static boolean isOneSlipFrom(String word, String keyword) {
        int shorter = Math.min(word.length(), keyword.length());
        int start = 0;
        while (start < shorter && word.charAt(start) == keyword.charAt(start)) {
            start++;
        }
        int end = 0;
        while (end < shorter - start
                && word.charAt(word.length() - 1 - end) == keyword.charAt(keyword.length() - 1 - end)) {
            end++;
        }
        String typed = word.substring(start, word.length() - end);
        String meant = keyword.substring(start, keyword.length() - end);
        return (typed.length() <= 1 && meant.length() <= 1)
                || (meant.length() == 2 && typed.equals("" + meant.charAt(1) + meant.charAt(0)));
    }
}
