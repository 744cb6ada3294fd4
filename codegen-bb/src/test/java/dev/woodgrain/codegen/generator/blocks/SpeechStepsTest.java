package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.VoxBlocks.Turn.AFTER;
import static dev.woodgrain.blocks.catalogue.VoxBlocks.Turn.NOW;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.not;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks;
import dev.woodgrain.blocks.catalogue.VoxBlocks.Setting;
import dev.woodgrain.blocks.catalogue.VoxBlocks.Turn;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Message;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.speech.Diction;
import dev.woodgrain.blocks.speech.Phonemes;
import dev.woodgrain.blocks.speech.Word;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import dev.woodgrain.codegen.play.Vox;
import dev.woodgrain.emulator.Control;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

@OnEachKernel
class SpeechStepsTest {
    private static final String LONG = "R0 R1 R2 R3 R4 R5 R6 R7 R8 R9";

    private final Sketch sketch;
    private final Vox vox = new Vox();

    SpeechStepsTest(Rig rig) {
        sketch = new Sketch(rig);
    }

    @Test
    void phonemesGoOutOneAFrameWhileTheGameRunsOn() {
        Variable frames = sketch.number("frames");
        sketch.atStart(say("HE EH LE OWWW PAUSE1000 fast pitch 254 #0 M2", NOW)).everyFrame(change(frames, 1));
        Playthrough game = vox.play(sketch).play(19);

        assertThat(vox.bytes()).containsExactly(183, 131, 145, 164, 30, 100, 7, 22, 254, 0, 254);
        assertThat(vox.frames()).doesNotHaveDuplicates().endsWith(vox.frames().get(0) + 10);
        assertThat(game.variable("frames")).isEqualTo(20);
    }

    @Test
    void aMessageIsSaidInEnglishOrAsItsOwnPhonemesSay() {
        Message over = sketch.asset(Message.of("over", "GAME OVER!"));
        Message laser = sketch.asset(Message.of("laser", "ZAP").withSpokenAs("A9 M1"));
        sketch.atStart(block(VoxBlocks.SAY_TEXT, over, NOW), block(VoxBlocks.SAY_TEXT, laser, AFTER));
        vox.hearOut(vox.play(sketch));

        assertThat(vox.phonemes()).isEqualTo("GE EYIY MM PAUSE30 OWWW VV RR PAUSE700 A9 M1");
    }

    @Test
    void aMessageIsPickedByItsNumberAndOneThatNoneHasSaysNothing() {
        sketch.asset(Message.of("first", "").withSpokenAs("IY"));
        sketch.asset(Message.of("silent", "..."));
        sketch.asset(Message.of("third", "").withSpokenAs("UW UW"));
        Variable number = sketch.number("number");
        sketch.atStart(block(VoxBlocks.SAY_TEXT_BY_NUMBER, 3, NOW), waitFrames(3))
                .everyFrame(block(VoxBlocks.SAY_TEXT_BY_NUMBER, number, AFTER), change(number, 1));
        vox.play(sketch).play(100);

        assertThat(vox.phonemes()).isEqualTo("UW UW IY UW UW");
    }

    @Test
    void numbersThatAreWorkedOutAreSaidInWords() {
        Variable number = sketch.number("number");
        Variable go = sketch.number("go");
        sketch.atStart(block(VoxBlocks.SET_VOICE, Setting.SPEED, 127), block(VoxBlocks.SAY_NUMBER, 7, AFTER))
                .everyFrame(when(
                        is(go, "=", 1),
                        List.of(block(VoxBlocks.SAY_NUMBER, number, NOW), change(number, 1), set(go, 0))));
        Playthrough game = vox.play(sketch).play(12);
        assertThat(vox.bytes())
                .isEqualTo(Stream.concat(Stream.of(21, 127), english("seven").stream())
                        .toList());

        Map.of(
                        0,
                        "zero",
                        19,
                        "nineteen",
                        20,
                        "twenty",
                        99,
                        "ninety nine",
                        100,
                        "one hundred",
                        110,
                        "one hundred ten",
                        255,
                        "two hundred fifty five")
                .forEach((value, words) -> {
                    int before = vox.bytes().size();
                    game.poke("number", 0, value);
                    game.poke("go", 0, 1);
                    game.play(45);
                    assertThat(vox.bytes().subList(before, vox.bytes().size()))
                            .as(words)
                            .isEqualTo(english(words));
                });
    }

    @Test
    void twoPhrasesWaitAndAThirdIsDropped() {
        Variable number = sketch.number("number");
        sketch.atStart(
                set(number, 21),
                say("IY IY", NOW),
                block(VoxBlocks.SAY_NUMBER, number, AFTER),
                say("UW", AFTER),
                say("OH", AFTER));
        vox.play(sketch).play(20);

        assertThat(vox.phonemes()).isEqualTo("IY IY " + Phonemes.write(english("twenty one")) + " UW");
    }

    @Test
    void nowCutsOffThePhraseAndThoseThatWait() {
        sketch.atStart(say(LONG, NOW), say("UW", AFTER), waitFrames(3), say("IY IH", NOW), say("OH", AFTER));
        vox.play(sketch).play(20);

        assertThat(vox.phonemes()).isEqualTo("R0 R1 R2 IY IH OH");
    }

    @Test
    void nowCutsOffThePhraseInAGameWithNoQueue() {
        sketch.atStart(
                say(LONG, NOW),
                waitFrames(2),
                say("IY", NOW),
                waitFrames(2),
                say(LONG, NOW),
                waitFrames(1),
                block(VoxBlocks.STOP));
        vox.play(sketch).play(20);

        assertThat(vox.phonemes()).isEqualTo("R0 R1 IY R0");
    }

    @Test
    void stopDropsTheQueueButNeverPartsACommandFromItsValue() {
        sketch.atStart(
                say("IY VOLUME 20 IH", NOW), say("UW", AFTER), waitFrames(2), block(VoxBlocks.STOP), say("OH", AFTER));
        vox.play(sketch).play(20);

        assertThat(vox.phonemes()).isEqualTo("IY VOLUME VOLUME OH");
    }

    @Test
    void allFourSettingsReachThePhraseAfterThemEvenIfItCutsIn() {
        sketch.atStart(
                say(LONG, NOW),
                waitFrames(1),
                block(VoxBlocks.SET_VOICE, Setting.VOLUME, 127),
                block(VoxBlocks.SET_VOICE, Setting.SPEED, 0),
                block(VoxBlocks.SET_VOICE, Setting.PITCH, 255),
                block(VoxBlocks.SET_VOICE, Setting.BEND, 15),
                say("IY", NOW));
        vox.play(sketch).play(20);

        assertThat(vox.bytes()).containsExactly(200, 20, 127, 21, 0, 22, 255, 23, 15, 128);
    }

    @Test
    void aSettingComesInItsPlaceBetweenPhrasesWithTheValueThatItHadThen() {
        Variable number = sketch.number("number");
        sketch.atStart(
                say("IY IH", NOW),
                set(number, 200),
                block(VoxBlocks.SET_VOICE, Setting.PITCH, number),
                block(VoxBlocks.SET_VOICE, Setting.BEND, number),
                set(number, 0),
                block(VoxBlocks.SAY_NUMBER, number, AFTER),
                block(VoxBlocks.SET_VOICE, Setting.PITCH, number),
                say("UW", AFTER));
        vox.play(sketch).play(20);

        assertThat(vox.phonemes()).isEqualTo("IY IH PITCH R0 BEND RELAX ZZ IH RR OWWW PAUSE30 PITCH #0 UW");
    }

    @Test
    void isSendingHoldsUntilTheLastByteHasGone() {
        Variable sending = sketch.flag("sending");
        sketch.atStart(say("IY IH", NOW), say("PITCH 9", AFTER)).everyFrame(set(sending, block(VoxBlocks.IS_SENDING)));
        Playthrough game = vox.play(sketch);

        assertThat(game.variable("sending")).isEqualTo(1);
        game.playUntil("all is sent", 10, () -> game.variable("sending") == 0);
        assertThat(vox.bytes()).containsExactly(128, 129, 22, 9);
    }

    @Test
    void aPhraseLongerThanATableWaitsForTheReadyLineAndLosesNothing() {
        String phonemes = IntStream.range(0, 200)
                .mapToObj(count -> "BEND " + count % 16 + " EK")
                .collect(Collectors.joining(" "));
        sketch.atStart(say("PAUSE700 " + phonemes, NOW), say("UW", AFTER));

        assertThat(vox.hearOut(vox.play(sketch)))
                .isEqualTo(Phonemes.read("PAUSE700 " + phonemes + " UW").codes());
        assertThat(vox.frames().get(40) - vox.frames().get(0))
                .as("frames for 40 bytes")
                .isGreaterThan(45);
    }

    @Test
    void messagesThatFillSeveralBanksCanBeSaidFromASubroutineThatWaits() {
        Random random = new Random(7);
        List<Message> messages = IntStream.range(0, 40)
                .mapToObj(number -> sketch.asset(Message.of("message", "")
                        .withSpokenAs(Phonemes.write(
                                random.ints(200, 128, 200).boxed().toList()))))
                .toList();
        Variable number = sketch.number("number");
        Subroutine tell = sketch.define("tell", block(VoxBlocks.SAY_TEXT_BY_NUMBER, number, NOW), waitFrames(1));
        sketch.atStart(set(number, 1), call(tell), set(number, 20), call(tell), set(number, 40), call(tell));
        vox.play(sketch).play(20);

        assertThat(vox.bytes()).hasSizeGreaterThan(15);
        assertThat(Stream.of(0, 19)
                                .map(index -> messages.get(index).spokenAs().split(" ")[0] + " ")
                                .collect(Collectors.joining())
                        + messages.get(39).spokenAs())
                .startsWith(vox.phonemes());
    }

    @Test
    void aGameThatWaitsForItsSpeechGoesOnThoughTheReadyLineNeverRises() {
        Variable said = sketch.number("said");
        Block finish = block(LoopBlocks.WAIT_UNTIL, not(block(VoxBlocks.IS_SENDING)));
        sketch.atStart(waitFrames(2)).everyFrame(say(LONG, NOW), finish, change(said, 1));
        // Pushed down, a joystick holds the same pin low.
        Playthrough game = vox.play(sketch).hold(Control.P1_DOWN, true);

        assertThat(game.playUntil("the game gives up", 270, () -> game.variable("said") == 1))
                .isGreaterThan(250);
        assertThat(game.play(10).variable("said")).isGreaterThan(3);
        assertThat(vox.bytes()).isEmpty();
    }

    @Test
    void withNothingPluggedInTheBytesGoNowhere() {
        Variable done = sketch.flag("done");
        sketch.atStart(say(LONG, NOW), block(LoopBlocks.WAIT_UNTIL, not(block(VoxBlocks.IS_SENDING))), set(done, true));
        Playthrough game = sketch.play();

        game.playUntil("the phrase is over", 12, () -> game.variable("done") == 1);
    }

    private static Block say(String phonemes, Turn turn) {
        return block(VoxBlocks.SAY_PHONEMES, phonemes, turn);
    }

    private List<Integer> english(String words) {
        return Word.codesOf(Diction.of(sketch.project()).say(words));
    }
}
