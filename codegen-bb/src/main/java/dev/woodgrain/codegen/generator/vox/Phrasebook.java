package dev.woodgrain.codegen.generator.vox;

import static dev.woodgrain.codegen.generator.program.Steps.assign;

import dev.woodgrain.blocks.speech.Codes;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Values;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The phrases of a game, by their numbers from 1, and the tables that hold their bytes. */
final class Phrasebook {
    /** 0 is no phrase, and 255 a number that has yet to be put into words. */
    static final int MOST_PHRASES = 254;

    private static final int TABLE_BYTES = 256;

    /** A byte counts how much of a phrase has been sent. */
    private static final int LONGEST = 255;

    /** A phrase, or a piece of a long one: where its bytes are, and the piece that follows it, or 0. */
    private record Piece(int table, int start, int length, int next) {}

    private final List<Piece> pieces = new ArrayList<>();
    private final List<List<Integer>> tables = new ArrayList<>();
    private final Map<List<Integer>, Integer> numbers = new HashMap<>();
    private boolean hasValues;

    /** The same number each time for the same codes, and 0 for none. */
    int numberOf(List<Integer> codes) {
        if (!codes.isEmpty() && !numbers.containsKey(codes)) {
            numbers.put(codes, addInARow(List.of(codes)));
        }
        return numbers.getOrDefault(codes, 0);
    }

    /** Gives phrases new numbers, one after another, and returns the first. */
    int addInARow(List<List<Integer>> phrases) {
        List<Piece> heads = phrases.stream().map(this::store).toList();
        pieces.addAll(heads);
        return pieces.size() - heads.size() + 1;
    }

    int size() {
        return pieces.size();
    }

    /** Whether any phrase has a command that takes a value. */
    boolean hasValues() {
        return hasValues;
    }

    boolean hasLongPhrases() {
        return pieces.stream().anyMatch(piece -> piece.next() != 0);
    }

    Value lengthOf(Value phrase) {
        return column("phrase lengths", Piece::length, phrase);
    }

    Value pieceAfter(Value phrase) {
        return column("phrase sequels", Piece::next, phrase);
    }

    /** Reads the byte at a place in a phrase, and the one after it. */
    List<Step> fetch(Value phrase, Value place, Cell code, Cell following) {
        Cell table = Cell.number("speech table");
        Cell index = Cell.number("speech index");
        List<Step.Switch.Case> cases = new ArrayList<>();
        for (List<Integer> bytes : tables) {
            Value read = Values.lookUp("speech", List.copyOf(bytes), index);
            List<Step> steps = hasValues
                    ? List.of(assign(code, read), Steps.increase(index, 1), assign(following, read))
                    : List.of(assign(code, read));
            cases.add(new Step.Switch.Case(cases.size(), steps));
        }
        return List.of(
                assign(index, Values.plus(column("phrase starts", Piece::start, phrase), place)),
                assign(table, column("phrase tables", Piece::table, phrase)),
                new Step.Switch(table, cases));
    }

    private Value column(String name, ToIntFunction<Piece> part, Value phrase) {
        List<Integer> bytes = Stream.concat(Stream.of(pieces.get(0)), pieces.stream())
                .map(part::applyAsInt)
                .toList();
        return Values.column(name, bytes, phrase);
    }

    /** Returns the first piece, which has no number yet. */
    private Piece store(List<Integer> codes) {
        int length = 0;
        for (List<Integer> command : Codes.commands(codes)) {
            if (length + command.size() > LONGEST) {
                break;
            }
            hasValues |= command.size() > 1;
            length += command.size();
        }
        List<Integer> bytes = codes.subList(0, length);
        int table = tableFor(bytes);
        int start = Collections.indexOfSubList(tables.get(table), bytes);
        return new Piece(table, start, length, numberOf(codes.subList(length, codes.size())));
    }

    /** A phrase that is a part of another takes no room of its own. */
    private int tableFor(List<Integer> bytes) {
        OptionalInt holding = firstTable(table -> Collections.indexOfSubList(table, bytes) >= 0);
        if (holding.isPresent()) {
            return holding.getAsInt();
        }
        int roomy =
                firstTable(table -> table.size() + bytes.size() <= TABLE_BYTES).orElse(tables.size());
        if (roomy == tables.size()) {
            tables.add(new ArrayList<>());
        }
        tables.get(roomy).addAll(bytes);
        return roomy;
    }

    private OptionalInt firstTable(Predicate<List<Integer>> wanted) {
        return IntStream.range(0, tables.size())
                .filter(index -> wanted.test(tables.get(index)))
                .findFirst();
    }
}
