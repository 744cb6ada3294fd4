package dev.woodgrain.blocks.speech;

import java.util.List;

/** A word, or a message that is spoken in its own way, and the codes that say it. */
public record Word(String text, List<Integer> codes) {
    public static List<Integer> codesOf(List<Word> words) {
        return words.stream().flatMap(word -> word.codes.stream()).toList();
    }
}
