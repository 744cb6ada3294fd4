package dev.woodgrain.codegen.generator.vox;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.atLeast;
import static dev.woodgrain.codegen.generator.program.Truths.equal;

import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * The phrase that is being sent and those that wait, with no gaps between them. Changes of voice wait among them, in
 * places of their own, and outlast a phrase that cuts in, since they are meant for whatever is said next.
 */
final class PhraseQueue {
    /** The one that is being sent, and two that wait. */
    static final int MOST_PHRASES = 3;

    /** A phrase's number, or 0; and a number that is worked out while the game runs, for it to say or set. */
    record Entry(Cell phrase, Cell detail) {
        Entry(String name) {
            this(Cell.number(name), Cell.number(name + " detail"));
        }

        List<Step> become(Value newPhrase, Value newDetail) {
            return List.of(assign(detail, newDetail), assign(phrase, newPhrase));
        }
    }

    private final List<Entry> places;
    private final int firstSpoken;
    private final Entry incoming = new Entry("new phrase");
    private final Cell sent = Cell.number("phrase bytes sent");
    private final Mark add = new Mark("queue phrase");
    private final Mark addIfRoom = new Mark("say after");
    private final Mark cutIn = new Mark("say now");
    private final Mark hush = new Mark("stop speech");

    /** The phrases below the first spoken one are the changes of voice. */
    PhraseQueue(int length, int firstSpoken) {
        places = IntStream.range(0, length)
                .mapToObj(place -> new Entry(place == 0 ? "phrase" : "waiting " + place))
                .toList();
        this.firstSpoken = firstSpoken;
    }

    Entry head() {
        return places.get(0);
    }

    /** How many bytes of the head have gone. */
    Cell sent() {
        return sent;
    }

    List<Step> sayNow(Value phrase, Value detail) {
        return places.size() == 1
                ? Steps.inOrder(head().become(phrase, detail), List.of(assign(sent, 0)))
                : passTo(cutIn, phrase, detail);
    }

    List<Step> sayAfter(Value phrase, Value detail) {
        return passTo(places.size() > MOST_PHRASES ? addIfRoom : add, phrase, detail);
    }

    List<Step> changeVoice(Value phrase, Value detail) {
        return passTo(add, phrase, detail);
    }

    List<Step> stop() {
        return places.size() == 1 ? dropSpoken() : List.of(new Step.Call(hush));
    }

    /** Drops what is in a place. Those behind it move up. */
    List<Step> drop(int place) {
        List<Step> steps = new ArrayList<>();
        for (int at = place; at + 1 < places.size(); at++) {
            Entry behind = places.get(at + 1);
            steps.addAll(places.get(at).become(behind.phrase(), behind.detail()));
        }
        steps.add(assign(last().phrase(), 0));
        return steps;
    }

    List<Step> setUp() {
        return Stream.concat(
                        places.stream().flatMap(place -> Stream.of(place.phrase(), place.detail())), Stream.of(sent))
                .map(cell -> assign(cell, 0))
                .toList();
    }

    List<Routine> routines() {
        // A queue that is full of changes of voice gives up the last of them.
        List<Step> cuttingIn = hasVoices()
                ? Steps.inOrder(dropSpoken(), List.of(assign(last().phrase(), 0), new Step.Call(add)))
                : Steps.inOrder(dropSpoken(), head().become(incoming.phrase(), incoming.detail()));
        return List.of(
                Routine.returning(add, "Put a phrase in the first free place of the queue", false, adding()),
                Routine.returning(addIfRoom, "Queue a phrase, unless two wait already", false, addingIfRoom()),
                Routine.returning(cutIn, "Say a phrase in the place of all others", false, cuttingIn),
                Routine.returning(hush, "Drop the phrases that have not been sent", false, dropSpoken()));
    }

    private List<Step> adding() {
        return places.stream()
                .map(place -> when(
                        equal(place.phrase(), 0),
                        Steps.inOrder(place.become(incoming.phrase(), incoming.detail()), List.of(new Step.Return()))))
                .toList();
    }

    private List<Step> addingIfRoom() {
        Cell count = Cell.number("phrases queued");
        return Steps.inOrder(
                List.of(assign(count, 0)),
                places.stream()
                        .map(place -> when(isSpoken(place), Steps.increase(count, 1)))
                        .toList(),
                List.of(when(Truths.less(count, MOST_PHRASES), new Step.Call(add))));
    }

    private List<Step> dropSpoken() {
        List<Step> steps = new ArrayList<>(List.of(assign(sent, 0)));
        for (int place = places.size() - 1; place >= 0; place--) {
            Entry entry = places.get(place);
            steps.add(hasVoices() ? when(isSpoken(entry), drop(place)) : assign(entry.phrase(), 0));
        }
        return steps;
    }

    private List<Step> passTo(Mark routine, Value phrase, Value detail) {
        return Steps.inOrder(incoming.become(phrase, detail), List.of(new Step.Call(routine)));
    }

    private Truth isSpoken(Entry place) {
        return atLeast(place.phrase(), firstSpoken);
    }

    private boolean hasVoices() {
        return firstSpoken > 1;
    }

    private Entry last() {
        return places.get(places.size() - 1);
    }
}
