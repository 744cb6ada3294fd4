package dev.woodgrain.blocks.speech;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Turns sounds back into the words that they came from. Those that are of no known word go by their names. */
public final class Transcript {
    /** By their sounds alone, and the longest first. */
    private final List<Word> words;

    public Transcript(List<Word> known) {
        words = known.stream()
                .map(word -> new Word(word.text().strip().replaceAll("\\s+", " "), soundsIn(word.codes())))
                .filter(word -> !word.text().isEmpty() && !word.codes().isEmpty())
                .sorted(Comparator.comparingInt(word -> -word.codes().size()))
                .toList();
    }

    /** A word that is still being said is left out until it is whole. */
    public String of(List<Integer> codes) {
        List<String> said = new ArrayList<>();
        List<Integer> rest = soundsIn(codes);
        while (!rest.isEmpty()) {
            List<Integer> sounds = rest;
            Optional<Word> whole = words.stream()
                    .filter(word -> startsWith(sounds, word.codes()))
                    .findFirst();
            if (whole.isEmpty() && words.stream().anyMatch(word -> startsWith(word.codes(), sounds))) {
                said.add("…");
                break;
            }
            said.add(whole.map(Word::text).orElse(Codes.nameOf(rest.get(0))));
            rest = rest.subList(whole.map(word -> word.codes().size()).orElse(1), rest.size());
        }
        return String.join(" ", said);
    }

    private static List<Integer> soundsIn(List<Integer> codes) {
        return Codes.commands(codes).stream()
                .map(command -> command.get(0))
                .filter(Codes::isSound)
                .toList();
    }

    private static boolean startsWith(List<Integer> all, List<Integer> start) {
        return all.size() >= start.size() && all.subList(0, start.size()).equals(start);
    }
}
