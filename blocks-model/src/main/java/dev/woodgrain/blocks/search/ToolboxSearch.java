package dev.woodgrain.blocks.search;

import dev.woodgrain.blocks.catalogue.Catalogue;
import dev.woodgrain.blocks.catalogue.SubroutineBlocks;
import dev.woodgrain.blocks.edit.Joining;
import dev.woodgrain.blocks.edit.Signatures;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.type.BlockType;
import dev.woodgrain.blocks.type.Choice;
import dev.woodgrain.blocks.type.Field;
import dev.woodgrain.blocks.type.NumberField;
import dev.woodgrain.blocks.type.NumberSocket;
import dev.woodgrain.blocks.type.Numerals;
import dev.woodgrain.blocks.type.Part;
import dev.woodgrain.blocks.type.Reference;
import dev.woodgrain.blocks.type.Shape;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Finds blocks to add, the most relevant first. Every word of the query must be met: by the block's label, a choice
 * in one of its lists (which is then made), another word for it, its category or its help. A word may be cut short,
 * or have one typo. A number goes into the place after the word before it, or else into the block's next. A
 * block that the query spells out, word for word, comes before all others.
 */
public final class ToolboxSearch {
    private static final Pattern WORD = Pattern.compile("-?[$%]?[\\p{L}\\p{N}']+|[^\\s\\p{L}\\p{N},.:;()…]");

    /** What keyboards have in place of the blocks' signs. Folding would take the stroke off ≠, so that is a word. */
    private static final Map<String, String> SIGNS = Map.of(
            "*",
            "×",
            "/",
            "÷",
            "−",
            "-",
            ">=",
            "≥",
            "<=",
            "≤",
            "==",
            "=",
            "!=",
            " unequal ",
            "<>",
            " unequal ",
            "≠",
            " unequal ");

    private static final Pattern TYPED_SIGN =
            Pattern.compile(SIGNS.keySet().stream().map(Pattern::quote).collect(Collectors.joining("|")));
    private static final int SHORTEST_WITH_TYPO = 4;

    // What a whole word is worth, by where it is met.
    private static final double IN_LABEL = 10;
    private static final double AS_FIRST_OTHER_WORD = 10;
    private static final double IN_OTHER_WORDS = 8.5;
    private static final double IN_CHOICE = 8;
    private static final double IN_CATEGORY = 4;
    private static final double IN_HELP = 2;
    private static final double FOR_SAME_START = 3;
    private static final double FOR_PHRASE = 2;
    private static final double FOR_WHOLE_LABEL = 4;

    /** Sets the choice "column" before "aim column", where the query meets one word of each. */
    private static final double FOR_WHOLE_CHOICE = 0.1;

    private record Hit(Block block, double score, boolean isSpelledOut) {
        /** In a socket, a statement that is spelled out is meant for the next line. */
        boolean suits(Shape socket) {
            Shape shape = Joining.shapeOf(block);
            return shape == socket || (isSpelledOut && !shape.isValue());
        }
    }

    private record Alternative(String stored, String label) {}

    private final Project project;
    private final List<String> query;

    private ToolboxSearch(Project project, List<String> query) {
        this.project = project;
        this.query = query;
    }

    public static List<Block> find(Project project, String text) {
        return find(project, text, Optional.empty());
    }

    /** With the cursor in a socket, the blocks that fit its shape come first. */
    public static List<Block> find(Project project, String text, Optional<Shape> socket) {
        ToolboxSearch search = new ToolboxSearch(project, words(text));
        Set<List<Object>> seen = new HashSet<>();
        return Catalogue.types().stream()
                .flatMap(type -> Offers.searchable(type, project).stream().map(offer -> search.rate(type, offer)))
                .filter(hit -> hit.score() > 0)
                .sorted(Comparator.comparing(
                                (Hit hit) -> socket.filter(hit::suits).isPresent())
                        .thenComparing(Hit::isSpelledOut)
                        .thenComparingDouble(Hit::score)
                        .reversed())
                .map(Hit::block)
                .filter(block -> seen.add(List.of(block.type(), block.fields())))
                .toList();
    }

    private Hit rate(BlockType type, Block offer) {
        Block block = withArguments(withChoicesMade(offer));
        double score = 0;
        List<String> label = label(type, block);
        List<String> offered = label(type, offer);
        Deque<Field> numbers = new ArrayDeque<>(Joining.slots(block, Field.class)
                .filter(field -> field instanceof NumberSocket || field instanceof NumberField)
                .toList());
        List<String> unmet = new ArrayList<>(label);
        for (int index = 0; index < query.size(); index++) {
            String word = query.get(index);
            double worth = likeness(word, label) * (likeness(word, offered) > 0 ? IN_LABEL : IN_CHOICE);
            // As in "player 1". The 4 of "set lives to 4" is not that of "set first 4 bits of lives to".
            if (Numerals.parse(word).isPresent() && !(sharesANeighbour(query, index, label) && unmet.remove(word))) {
                Field field = index == 0
                        ? numbers.peek()
                        : placeAfter(query.get(index - 1), type.parts(block), block, numbers);
                numbers.remove(field);
                boolean fits = field != null && field.check(word, project).isEmpty();
                block = field != null && fits ? block.withField(field.key(), word.toUpperCase(Locale.ROOT)) : block;
                worth = fits ? IN_CHOICE : 0;
            }
            worth = Math.max(worth, elsewhere(word, type, block));
            if (worth == 0) {
                return new Hit(block, 0, false);
            }
            score += worth;
        }
        if (score > 0 && label.stream().allMatch(word -> query.stream().anyMatch(word::startsWith))) {
            score += FOR_WHOLE_LABEL;
        } else if (score > 0 && !type.shape().isValue()) {
            // People who type a verb want the statement that starts with it.
            score += FOR_SAME_START * likeness(query.get(0), label.subList(0, 1));
        }
        boolean isPhrase = query.size() > 1 && Collections.indexOfSubList(label, query) >= 0;
        return new Hit(block, isPhrase ? score + FOR_PHRASE : score, spellsOut(label));
    }

    private Block withArguments(Block block) {
        return SubroutineBlocks.callee(block).isPresent()
                ? Signatures.fitted(List.of(block), project).get(0)
                : block;
    }

    private boolean spellsOut(List<String> label) {
        return !label.isEmpty()
                && query.containsAll(label)
                && withoutNumbers(query).equals(withoutNumbers(label));
    }

    private static List<String> withoutNumbers(List<String> words) {
        return words.stream().filter(word -> Numerals.parse(word).isEmpty()).toList();
    }

    /** Whether another text has one of the words together with the word before it, or with that after it. */
    private static boolean sharesANeighbour(List<String> words, int index, List<String> other) {
        return Collections.indexOfSubList(other, words.subList(Math.max(0, index - 1), index + 1)) >= 0
                || (index + 1 < words.size()
                        && Collections.indexOfSubList(other, words.subList(index, index + 2)) >= 0);
    }

    /** The place for a number that comes straight after a word, as in "put player 0 at y 30", or else the first. */
    private @Nullable Field placeAfter(String word, List<Part> parts, Block block, Deque<Field> free) {
        for (int index = 1; index < parts.size(); index++) {
            if (parts.get(index) instanceof Field field
                    && free.contains(field)
                    && wordsOf(parts.get(index - 1), block).contains(word)) {
                return field;
            }
        }
        return free.peek();
    }

    private static double elsewhere(String word, BlockType type, Block block) {
        if (Numerals.parse(word).isPresent()) {
            return 0;
        }
        String category = Catalogue.categoryOf(block).orElseThrow().label();
        double named = Math.max(
                IN_OTHER_WORDS * likeness(word, words(String.join(" ", type.otherWords()))),
                IN_CATEGORY * likeness(word, words(category)));
        named = type.otherWords().indexOf(word) == 0 ? AS_FIRST_OTHER_WORD : named;
        return named == 0
                        && word.length() >= SHORTEST_WITH_TYPO
                        && words(type.help()).contains(word)
                ? IN_HELP
                : named;
    }

    /** Two lists of the same things share the query out in order: "ball touches player 0". */
    private Block withChoicesMade(Block offer) {
        Map<List<Alternative>, List<Field>> alike = Joining.slots(offer, Field.class)
                .collect(Collectors.groupingBy(this::alternatives, LinkedHashMap::new, Collectors.toList()));
        Block block = offer;
        for (Map.Entry<List<Alternative>, List<Field>> lists : alike.entrySet()) {
            List<String> rest = query;
            for (Iterator<Field> fields = lists.getValue().iterator(); fields.hasNext(); ) {
                Field field = fields.next();
                int end = fields.hasNext() ? startOfSecond(lists.getKey(), rest) : rest.size();
                block = withBestChoice(block, field, rest.subList(0, end));
                rest = rest.subList(end, rest.size());
            }
        }
        return block;
    }

    private static int startOfSecond(List<Alternative> alternatives, List<String> typed) {
        return alternatives.stream()
                .mapToInt(alternative -> Collections.indexOfSubList(typed, words(alternative.label())))
                .filter(start -> start >= 0)
                .sorted()
                .distinct()
                .skip(1)
                .findFirst()
                .orElse(typed.size());
    }

    /** The block with the choice that meets the most of the query, if that is more than its own does. */
    private Block withBestChoice(Block block, Field field, List<String> typed) {
        Block best = block;
        double bestScore = meeting(field.shown(block, project), typed);
        for (Alternative alternative : alternatives(field)) {
            double score = meeting(alternative.label(), typed) + (meetsNumber(block, field, alternative) ? 1 : 0);
            if (score > bestScore) {
                best = block.withField(field.key(), alternative.stored());
                bestScore = score;
            }
        }
        return best;
    }

    /** A choice that starts with a number is met beside its neighbour in the label: "ball 2", or "2 pixels". */
    private boolean meetsNumber(Block block, Field field, Alternative alternative) {
        if (!alternative.label().matches("[0-9].*")) {
            return false;
        }
        Block chosen = block.withField(field.key(), alternative.stored());
        BlockType type = Catalogue.typeOf(block).orElseThrow();
        int index = type.parts(chosen).stream()
                .takeWhile(part -> !part.equals(field))
                .mapToInt(part -> wordsOf(part, chosen).size())
                .sum();
        List<String> label = label(type, chosen);
        return index < label.size() && sharesANeighbour(label, index, query);
    }

    /** How much of the query a choice meets. A number counts only after its word: "player 1", but not a lone "1". */
    private static double meeting(String choice, List<String> typed) {
        List<String> words = words(choice);
        double score = 0;
        boolean afterItsWord = false;
        for (String word : typed) {
            double likeness = afterItsWord || Numerals.parse(word).isEmpty() ? likeness(word, words) : 0;
            score += likeness;
            afterItsWord = likeness > 0;
        }
        return score > 0 && typed.containsAll(words) ? score + FOR_WHOLE_CHOICE : score;
    }

    private List<Alternative> alternatives(Field field) {
        if (field instanceof Choice<?> choice) {
            return choice.options().stream()
                    .map(option -> new Alternative(option.stored(), option.label()))
                    .toList();
        }
        return field instanceof Reference reference
                ? reference.target().choices(project).stream()
                        .map(named -> new Alternative(named.id().value(), named.name()))
                        .toList()
                : List.of();
    }

    private List<String> label(BlockType type, Block block) {
        return type.parts(block).stream()
                .flatMap(part -> wordsOf(part, block).stream())
                .toList();
    }

    private List<String> wordsOf(Part part, Block block) {
        if (part instanceof Part.Words fixed) {
            return words(fixed.text());
        }
        if (part instanceof Part.ParameterName name) {
            return words(name.text(block, project));
        }
        return part instanceof Choice<?> || part instanceof Reference
                ? words(((Field) part).shown(block, project))
                : List.of();
    }

    /** From 1, if the word is among the others, to 0. */
    private static double likeness(String word, List<String> others) {
        double best = 0;
        for (String other : others) {
            if (other.equals(word)) {
                return 1;
            } else if (other.startsWith(word)) {
                best = Math.max(best, 0.7);
            } else if (word.length() >= SHORTEST_WITH_TYPO && isOneTypoApart(word, other)) {
                best = Math.max(best, 0.35);
            }
        }
        return best;
    }

    /** A letter too many, too few or wrong, or two letters swapped. */
    private static boolean isOneTypoApart(String one, String other) {
        int start = 0;
        while (start < Math.min(one.length(), other.length()) && one.charAt(start) == other.charAt(start)) {
            start++;
        }
        int oneEnd = one.length();
        int otherEnd = other.length();
        while (oneEnd > start && otherEnd > start && one.charAt(oneEnd - 1) == other.charAt(otherEnd - 1)) {
            oneEnd--;
            otherEnd--;
        }
        boolean swapped = oneEnd - start == 2
                && otherEnd - start == 2
                && one.charAt(start) == other.charAt(start + 1)
                && one.charAt(start + 1) == other.charAt(start);
        return swapped || (oneEnd - start <= 1 && otherEnd - start <= 1);
    }

    private static List<String> words(String text) {
        String spelled = TYPED_SIGN.matcher(text).replaceAll(typed -> SIGNS.get(typed.group()));
        return WORD.matcher(Folding.fold(spelled))
                .results()
                .map(MatchResult::group)
                .toList();
    }
}
