package dev.woodgrain.codegen.generator.vox;

import static dev.woodgrain.codegen.generator.program.Steps.assign;
import static dev.woodgrain.codegen.generator.program.Steps.when;
import static dev.woodgrain.codegen.generator.program.Truths.constant;
import static dev.woodgrain.codegen.generator.program.Truths.equal;
import static dev.woodgrain.codegen.generator.program.Truths.not;
import static dev.woodgrain.codegen.generator.program.Values.literal;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.speech.Diction;
import dev.woodgrain.blocks.speech.Word;
import dev.woodgrain.codegen.generator.library.Assembly;
import dev.woodgrain.codegen.generator.library.Snippet;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Truths;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.runtime.Feature;
import dev.woodgrain.codegen.generator.runtime.Features;
import dev.woodgrain.codegen.generator.runtime.Intermission;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.OptionalInt;
import java.util.function.Supplier;
import java.util.stream.IntStream;

/** Sends phrases to the AtariVox, one byte a frame. */
public final class Speech implements Feature {
    /** Stands in the queue for the number in its detail, until its turn comes. */
    private static final int NUMBER = 255;

    /** For sending a byte, beyond a plain step. */
    private static final int MORE_TICKS = 12;
    /** One for each setting of the voice. */
    private static final int MOST_PLACES_FOR_VOICES = 4;

    /** One block that changes the voice: the setting's code, and its value if that is known before the game runs. */
    public record VoiceChange(int code, OptionalInt value) {}

    /**
     * What all the game's blocks ask for, which decides how long the queue is.
     *
     * @param takesTurns whether any phrase waits for another
     */
    public record Plan(boolean takesTurns, List<VoiceChange> voiceChanges) {}

    private final Features features;
    private final Diction diction;
    private final Phrasebook book = new Phrasebook();
    private final List<VoiceChange> voiceChanges;
    private final PhraseQueue queue;
    private final Cell owing = Cell.flag("value owed");
    private final Cell owed = Cell.number("owed value");
    private final Cell framesUnready = Cell.number("frames unready");
    private final Mark send = new Mark("send speech");
    private OptionalInt zero = OptionalInt.empty();
    private boolean awaited;

    private Speech(Features features, Plan plan) {
        this.features = features;
        diction = Diction.of(features.project());
        voiceChanges = plan.voiceChanges().stream()
                .distinct()
                .sorted(Comparator.comparing(change -> change.value().isPresent()))
                .toList();
        book.addInARow(voiceChanges.stream()
                .map(change -> List.of(change.code(), change.value().orElse(0)))
                .toList());
        int placesForVoices = Math.min(plan.voiceChanges().size(), MOST_PLACES_FOR_VOICES);
        queue = new PhraseQueue((plan.takesTurns() ? PhraseQueue.MOST_PHRASES : 1) + placesForVoices, book.size() + 1);
    }

    public static Speech in(Features features, Supplier<Plan> plan) {
        return features.link(Speech.class, "", () -> new Speech(features, plan.get()));
    }

    public Diction diction() {
        return diction;
    }

    /** The number by which the game knows some codes, or 0 if there are none. */
    public int phraseFor(List<Integer> codes, Id block) {
        int phrase = book.numberOf(codes);
        checkRoom(block);
        return phrase;
    }

    public List<Step> say(Value phrase, boolean now) {
        return now ? queue.sayNow(phrase, literal(0)) : queue.sayAfter(phrase, literal(0));
    }

    public List<Step> sayNumber(Value number, boolean now, Id block) {
        if (zero.isEmpty()) {
            IntStream numbers =
                    IntStream.concat(IntStream.range(0, 20), IntStream.of(20, 30, 40, 50, 60, 70, 80, 90, 100, 200));
            zero = OptionalInt.of(book.addInARow(numbers.mapToObj(this::codesOf).toList()));
            checkRoom(block);
        }
        return now ? queue.sayNow(literal(NUMBER), number) : queue.sayAfter(literal(NUMBER), number);
    }

    public List<Integer> codesOf(int number) {
        return Word.codesOf(diction.say(Integer.toString(number)));
    }

    /** The change is one of the plan's. The value counts only if the change has none of its own. */
    public List<Step> change(VoiceChange change, Value value, Id block) {
        checkRoom(block);
        return queue.changeVoice(
                literal(voiceChanges.indexOf(change) + 1), change.value().isPresent() ? literal(0) : value);
    }

    public List<Step> stop() {
        return queue.stop();
    }

    public Truth isSending() {
        awaited = true;
        return hasBytesLeft();
    }

    @Override
    public Stage stage() {
        return Stage.SPEECH;
    }

    @Override
    public int surge() {
        return book.size() == 0 ? 0 : Intermission.STEP_TICKS + MORE_TICKS;
    }

    @Override
    public List<Step> setUp() {
        return Steps.inOrder(
                queue.setUp(), List.of(Steps.set(owing, false), assign(owed, 0), assign(framesUnready, 0)));
    }

    @Override
    public List<Step> beforePicture() {
        // No frame has the time for both a byte of speech and the memory.
        Truth hasTime = features.ifLinked(Memory.class)
                .map(memory -> not(memory.wasUsedThisFrame()))
                .orElse(Truths.TRUE);
        return book.size() == 0
                ? List.of()
                : Steps.section(
                        "Speak",
                        List.of(when(
                                Truths.and(hasTime, hasBytesLeft()),
                                Steps.inOrder(
                                        Intermission.ifLate(features, literal(MORE_TICKS)),
                                        List.of(new Step.Call(send))))));
    }

    @Override
    public List<Routine> routines() {
        List<Routine> routines = new ArrayList<>(queue.routines());
        if (book.size() > 0) {
            routines.add(Routine.returning(send, "Send the AtariVox a byte of speech", true, sending()));
        }
        return routines;
    }

    private Truth hasBytesLeft() {
        return Truths.or(not(equal(queue.head().phrase(), 0)), Truths.isSet(owing));
    }

    private List<Step> sending() {
        Cell phrase = queue.head().phrase();
        Cell code = Cell.number("speech byte");
        int workedOut = (int)
                voiceChanges.stream().filter(change -> change.value().isEmpty()).count();
        return Snippet.of("speech", "speech")
                .with("Byte", code)
                .with("Sent", queue.sent())
                .with("Detail", queue.head().detail())
                .with("Length", book.lengthOf(phrase))
                .with("Owing", owing)
                .with("Owed", owed)
                .with("FramesUnready", framesUnready)
                .with("HasValues", constant(book.hasValues()))
                .with("ValueIsDetail", workedOut == 0 ? Truths.FALSE : Truths.less(phrase, workedOut + 1))
                .with("IsAwaited", constant(awaited))
                .withPart("FindWord", this::findingWord)
                .withPart("Fetch", () -> book.fetch(phrase, queue.sent(), code, owed))
                .withPart("GoOn", this::goingOn)
                .withPart("Drop", () -> queue.drop(0))
                .withPart(
                        "Transmit",
                        () -> List.of(Assembly.of("speech-byte")
                                .changing("Byte", code)
                                .step()))
                .steps();
    }

    private List<Step> findingWord() {
        PhraseQueue.Entry head = queue.head();
        return zero.stream()
                .mapToObj(first -> when(
                        equal(head.phrase(), NUMBER),
                        Snippet.of("number-word", "number")
                                .with("Phrase", head.phrase())
                                .with("Detail", head.detail())
                                .with("Zero", literal(first))
                                .steps()))
                .toList();
    }

    /** After a phrase comes the rest of it if it is a long one, the rest of its number, or else the next. */
    private List<Step> goingOn() {
        PhraseQueue.Entry head = queue.head();
        Step next = new Step.If(
                zero.isPresent() ? not(equal(head.detail(), 0)) : Truths.FALSE,
                List.of(assign(head.phrase(), NUMBER)),
                queue.drop(0));
        return book.hasLongPhrases()
                ? List.of(assign(head.phrase(), book.pieceAfter(head.phrase())), when(equal(head.phrase(), 0), next))
                : List.of(next);
    }

    private void checkRoom(Id block) {
        if (book.size() > Phrasebook.MOST_PHRASES) {
            throw new Refusal(
                    List.of(block),
                    "The game has more than " + Phrasebook.MOST_PHRASES
                            + " different phrases to say. Each message, line of"
                            + " phonemes and change of voice is one, and the words for numbers are 30.",
                    "Say fewer different things, or join short ones that always follow each other.");
        }
    }
}
