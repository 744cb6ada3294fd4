package dev.woodgrain.blocks.speech;

import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.VoxSettings;
import dev.woodgrain.blocks.search.Folding;
import dev.woodgrain.blocks.type.Complaint;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** How one project reads English aloud: by the user's corrections first, and then by the dictionary. */
public final class Diction {
    /** No English word is longer, and the rest of one is not said. */
    private static final int LONGEST_WORD = 60;

    private static final Map<String, String> SYMBOLS =
            Map.of("+", "plus", "=", "equals", "&", "and", "%", "percent", "#", "number", "@", "at");
    private static final Pattern TOKEN = Pattern.compile("(?<word>[a-z][a-z']*[a-z]|[a-z])"
            + "|(?<minus>(?<![a-z\\d])-)?(?<digits>\\d{1,3}(?:,\\d{3}){1,9}(?!\\d)|\\d+)"
            + "(?:\\.(?<fraction>\\d+)|(?<ordinal>st|nd|rd|th)\\b)?"
            + "|(?<symbol>[+=&%#@])");

    private final Map<String, String> corrections = new HashMap<>();

    private Diction(VoxSettings settings) {
        settings.corrections().forEach((word, phonemes) -> corrections.put(Folding.fold(word), phonemes));
    }

    public static Diction of(Project project) {
        return new Diction(VoxSettings.of(project));
    }

    /** The words of a text as they are looked up: in small letters, with numbers and signs written out. */
    public static List<String> spell(String text) {
        Matcher token = TOKEN.matcher(Folding.fold(text));
        List<String> words = new ArrayList<>();
        while (token.find()) {
            words.addAll(spell(token));
        }
        return words;
    }

    public List<Word> say(Message message) {
        return message.spokenAs().isBlank()
                ? say(message.text())
                : List.of(new Word(
                        message.text(), Phonemes.read(message.spokenAs()).codes()));
    }

    /** Each word ends in a pause: a very short one, or that of the punctuation after it. */
    public List<Word> say(String text) {
        String folded = Folding.fold(text);
        Matcher token = TOKEN.matcher(folded);
        List<Word> words = new ArrayList<>();
        boolean found = token.find();
        while (found) {
            List<String> spelt = spell(token);
            int end = token.end();
            found = token.find();
            String after = folded.substring(end, found ? token.start() : folded.length());
            for (int index = 0; index < spelt.size(); index++) {
                List<Integer> codes = new ArrayList<>(soundsOf(spelt.get(index)));
                codes.addAll(Codes.named(pauseFor(index == spelt.size() - 1 ? after : "")));
                words.add(new Word(spelt.get(index), List.copyOf(codes)));
            }
        }
        return words;
    }

    /** Of one word that {@link #spell} gave. */
    public List<Integer> soundsOf(String word) {
        String corrected = corrections.get(word);
        return corrected != null
                ? Phonemes.read(corrected).codes()
                : Allophones.of(Lexicon.phonesOf(word.substring(0, Math.min(word.length(), LONGEST_WORD))));
    }

    /** What is wrong with the phonemes that the user gave for a message, or for one of its words. */
    public Optional<Complaint> mistakeIn(Message message) {
        Stream<String> typed = message.spokenAs().isBlank()
                ? spell(message.text()).stream().map(word -> corrections.getOrDefault(word, ""))
                : Stream.of(message.spokenAs());
        return typed.flatMap(phonemes -> Phonemes.read(phonemes).mistake().stream())
                .map(Phonemes.Mistake::complaint)
                .findFirst();
    }

    private static List<String> spell(Matcher token) {
        if (token.group("digits") == null) {
            return List.of(SYMBOLS.getOrDefault(token.group(), token.group()));
        }
        String digits = token.group("digits").replace(",", "");
        List<String> words = new ArrayList<>(token.group("minus") == null ? List.of() : List.of("minus"));
        words.addAll(token.group("ordinal") == null ? NumberWords.of(digits) : NumberWords.ordinal(digits));
        if (token.group("fraction") != null) {
            words.add("point");
            words.addAll(NumberWords.eachDigit(token.group("fraction")));
        }
        return words;
    }

    private static String pauseFor(String between) {
        if (between.matches(".*[.!?].*")) {
            return "PAUSE700";
        }
        return between.matches(".*([,;:()–—]| - ).*") ? "PAUSE200" : "PAUSE30";
    }
}
