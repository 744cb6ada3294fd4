package dev.woodgrain.ide.debug;

import dev.woodgrain.blocks.project.Id;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Says through which calls the game came to a line. The optimiser has left many without a return address. */
final class CallStack {
    private static final Pattern CALL = Pattern.compile("\\bgosub\\b|\\w\\(");

    private CallStack() {}

    /** Where the game is, and then each call that led there, the innermost first. */
    static List<Source> of(Source here, Tracker.State state, GameMap map) {
        List<Integer> callLines = Stream.iterate(state.call(), Objects::nonNull, Tracker.Call::outer)
                .map(Tracker.Call::line)
                .filter(line -> line > 0)
                .toList();
        if (here instanceof Source.OfLine line) {
            return ofLines(line.line(), callLines, map);
        }
        List<Id> witnesses = Stream.concat(callLines.stream(), Stream.of(state.lineElsewhere()))
                .flatMap(line -> map.build().sourceMap().blockAt(line).stream())
                .toList();
        List<Source> stack = new ArrayList<>(here instanceof Source.OfBlock ? List.of() : List.of(here));
        Optional<Id> next = here instanceof Source.OfBlock of
                ? Optional.of(of.block())
                : witnesses.stream().limit(Math.min(callLines.size(), 1)).findFirst();
        for (; next.isPresent(); next = callerOf(next.get(), witnesses, map.outline())) {
            stack.add(new Source.OfBlock(next.get()));
        }
        return stack;
    }

    /** Of the callers of a subroutine: one that is on the stack, or else one near where the game has just been. */
    private static Optional<Id> callerOf(Id block, List<Id> witnesses, Outline outline) {
        List<Id> callers = outline.callersOf(outline.topOf(block));
        Stream<Id> onTheStack = witnesses.stream().filter(callers::contains);
        Stream<Id> nearby = witnesses.stream()
                .flatMap(witness ->
                        callers.stream().filter(caller -> outline.topOf(caller).equals(outline.topOf(witness))));
        return Stream.of(onTheStack, nearby, callers.stream())
                .flatMap(Function.identity())
                .findFirst();
    }

    private static List<Source> ofLines(int here, List<Integer> callLines, GameMap map) {
        Map<Integer, Integer> folded = map.program().lines().foldedCalls();
        return Stream.concat(
                        Stream.of(here),
                        callLines.stream()
                                .filter(line -> CALL.matcher(map.text(line)).find()))
                .flatMap(line ->
                        Stream.iterate(line, Objects::nonNull, folded::get).limit(folded.size() + 1L))
                .distinct()
                .<Source>map(Source.OfLine::new)
                .toList();
    }
}
