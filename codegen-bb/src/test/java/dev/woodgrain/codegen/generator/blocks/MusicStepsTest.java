package dev.woodgrain.codegen.generator.blocks;

import static dev.woodgrain.blocks.catalogue.SoundBlocks.Channel.CHANNEL_0;
import static dev.woodgrain.blocks.catalogue.SoundBlocks.Channel.CHANNEL_1;
import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.not;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.waitFrames;
import static dev.woodgrain.codegen.play.Blocks.when;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeFalse;

import dev.woodgrain.blocks.catalogue.EventBlocks;
import dev.woodgrain.blocks.catalogue.MusicBlocks;
import dev.woodgrain.blocks.catalogue.SoundBlocks;
import dev.woodgrain.blocks.catalogue.TitleBlocks;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Note;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Shaping;
import dev.woodgrain.blocks.project.Song;
import dev.woodgrain.blocks.project.Song.Chip;
import dev.woodgrain.blocks.project.SongPattern;
import dev.woodgrain.blocks.project.Sound;
import dev.woodgrain.blocks.project.SoundRecipe;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.blocks.project.TitlePage;
import dev.woodgrain.blocks.project.Tone;
import dev.woodgrain.blocks.project.Track;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.blocks.project.Waveform;
import dev.woodgrain.blocks.sound.Moment;
import dev.woodgrain.blocks.sound.Performance;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.generator.Generator;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** At the tempo of these songs a step is 8 frames. C5 is 4/29, E5 is 4/23 and G5 is 4/19. */
@OnEachKernel
class MusicStepsTest {
    private static final int TEMPO = 225;

    private final Rig rig;
    private final Sketch sketch;
    private final Sound flute;
    private final Sound drum;

    /** C5 for 16 frames, E5 for 8, and a rest of 8. */
    private final Song tune;

    /** Chip 1 is G5 twice, and chip 2 is a drum: 24 frames. */
    private final Song jingle;

    MusicStepsTest(Rig rig) {
        this.rig = rig;
        sketch = new Sketch(rig);
        flute = sketch.asset(SoundRecipe.LEAD.usual().withShaping(Shaping.NONE));
        drum = sketch.asset(SoundRecipe.SNARE
                .usual()
                .withTone(new Tone(Waveform.NOISE, 2, 9, 3))
                .withShaping(Shaping.NONE));
        tune = sketch.asset(song(4, Track.of(flute.id(), 0, "C5 - E5")));
        jingle = sketch.asset(song(1).withPatterns(List.of(
                        SongPattern.of("call", 1, List.of(Track.of(flute.id(), 0, "G5"))),
                        SongPattern.of("hit", 1, List.of(Track.of(drum.id(), 1, "C4")))))
                .withSequence(List.of(new Chip(0, 2), new Chip(1, 1))));
    }

    @Test
    void aSongPlaysOnceAndStops() {
        assertThat(start(play(tune, false)).listen(0, 70)).isEqualTo("4/29/8*16 4/23/8*8 .*46");
    }

    @Test
    void aLoopingSongStartsOverWithoutAGap() {
        Playthrough game = start(play(tune, true), play(jingle, true));

        assertThat(game.listen(0, 50)).isEqualTo("4/19/8*16 .*8 4/19/8*16 .*8 4/19/8*2");
        assertThat(game.listen(1, 24)).isEqualTo(".*14 8/2/9*3 .*7");
    }

    @Test
    void playingASongAgainRestartsIt() {
        assertThat(start(play(tune, false), waitFrames(18), play(tune, false)).listen(0, 36))
                .isEqualTo("4/29/8*16 4/23/8*2 4/29/8*16 4/23/8*2");
    }

    @Test
    void aSongIsChosenByANumberAndANumberThatNoneHasDoesNothing() {
        Variable number = sketch.number("number");
        Playthrough game = start(
                set(number, block(MusicBlocks.SONG_NUMBER, jingle)),
                block(MusicBlocks.PLAY_NUMBER, number, true),
                waitFrames(2),
                change(number, 1),
                block(MusicBlocks.PLAY_NUMBER, number, false),
                waitFrames(24),
                block(MusicBlocks.PLAY_NUMBER, 0, false));

        assertThat(game.listen(0, 66)).isEqualTo("4/19/8*16 .*8 4/19/8*2 4/29/8*16 4/23/8*8 .*16");
    }

    @Test
    void stoppedMusicIsSilentAndStartsAgainFromTheBeginning() {
        Playthrough game = start(
                play(tune, true),
                waitFrames(18),
                block(MusicBlocks.STOP),
                waitFrames(2),
                block(MusicBlocks.UNPAUSE),
                waitFrames(2),
                play(tune, true));

        assertThat(game.listen(0, 24)).isEqualTo("4/29/8*16 4/23/8*2 .*4 4/29/8*2");
    }

    @Test
    void pausedMusicGoesOnFromWhereItWasAndANewSongIsNotPaused() {
        Playthrough game = start(
                play(tune, false),
                waitFrames(10),
                block(MusicBlocks.PAUSE),
                waitFrames(30),
                block(MusicBlocks.UNPAUSE),
                waitFrames(8),
                block(MusicBlocks.PAUSE),
                play(jingle, false));

        assertThat(game.listen(0, 50)).isEqualTo("4/29/8*10 .*30 4/29/8*6 4/23/8*2 4/19/8*2");
    }

    @Test
    void aSoundBorrowsAChannelWhileTheMusicKeepsTime() {
        Playthrough game = start(
                play(tune, false),
                waitFrames(4),
                block(SoundBlocks.PLAY_EFFECT, drum, CHANNEL_0),
                waitFrames(10),
                block(SoundBlocks.PLAY, Waveform.BUZZ, 1, 2, CHANNEL_0, false, 5),
                block(SoundBlocks.PLAY_EFFECT, drum, CHANNEL_1));

        assertThat(game.listen(0, 26)).isEqualTo("4/29/8*4 8/2/9*3 4/29/8*7 1/1/2*5 4/23/8*5 .*2");
    }

    @Test
    void afterStopSoundTheMusicIsBackWithItsNextNote() {
        Playthrough game = start(
                play(tune, false),
                block(SoundBlocks.PLAY_EFFECT, drum, CHANNEL_0, true),
                waitFrames(7),
                block(SoundBlocks.STOP, CHANNEL_0));

        assertThat(game.listen(0, 24)).isEqualTo("8/2/9*7 .*9 4/23/8*8");
    }

    @Test
    void stoppingOrPausingMusicLeavesASoundAlone() {
        Playthrough game = start(
                play(tune, true),
                block(SoundBlocks.PLAY, Waveform.BUZZ, 1, 2, CHANNEL_0, false, 6),
                waitFrames(2),
                block(MusicBlocks.PAUSE),
                waitFrames(2),
                block(MusicBlocks.STOP));

        assertThat(game.listen(0, 9)).isEqualTo("1/1/2*6 .*3");
    }

    @Test
    void theMaxVolumeHoldsMusicDownToo() {
        Playthrough game = start(
                play(tune, false),
                waitFrames(2),
                block(SoundBlocks.SET_MAX_VOLUME, 3),
                waitFrames(16),
                block(SoundBlocks.SET_MAX_VOLUME, 15));

        assertThat(game.listen(0, 24)).isEqualTo("4/29/8*2 4/29/3*14 4/23/3*2 4/23/8*6");
    }

    @Test
    void musicAndSoundsGoOnBehindATitlePage() {
        TitlePage page = sketch.asset(new TitlePage(Id.fresh(), "page", 0, List.of()));
        Playthrough game = start(
                play(tune, false),
                block(SoundBlocks.PLAY_EFFECT, drum, CHANNEL_0),
                block(TitleBlocks.DRAW, page),
                waitFrames(40));

        assertThat(game.listen(0, 26)).isEqualTo("8/2/9*3 4/29/8*13 4/23/8*8 .*2");
    }

    @Test
    void aSongKeepsItsTempoOnPal() {
        assumeFalse(rig.isDpcPlus());
        sketch.withOptions(draft -> draft.television = Television.PAL);

        assertThat(start(play(tune, false)).listen(0, 22)).isEqualTo("4/29/8*13 4/23/8*7 .*2");
    }

    @Test
    void theQueriesTellWhichSongAndWhichChipIsPlayingAlsoInAPause() {
        Variable one = sketch.number("one");
        sketch.everyFrame(
                watch("tune", block(MusicBlocks.IS_PLAYING, tune)),
                watch("jingle", block(MusicBlocks.IS_PLAYING, jingle)),
                watch("number 0", block(MusicBlocks.NUMBER_IS_PLAYING, 0)),
                watch("number 1", block(MusicBlocks.NUMBER_IS_PLAYING, one)),
                watch("chip 1", block(MusicBlocks.CHIP_IS_PLAYING, 1)),
                watch("chip 2", block(MusicBlocks.CHIP_IS_PLAYING, 2)),
                watch("chip 3", block(MusicBlocks.CHIP_IS_PLAYING, 3)),
                watch("jingle's 1", block(MusicBlocks.CHIP_OF_SONG_IS_PLAYING, 1, jingle)),
                watch("jingle's 2", block(MusicBlocks.CHIP_OF_SONG_IS_PLAYING, 2, jingle)),
                watch("not tune's 2", not(block(MusicBlocks.CHIP_OF_SONG_IS_PLAYING, 2, tune))));
        onFrame(18, block(MusicBlocks.PAUSE));
        onFrame(28, block(MusicBlocks.UNPAUSE));
        onFrame(40, play(tune, false));

        Playthrough game = sketch.atStart(
                        set(one, 1),
                        play(jingle, false),
                        watch("at once", block(MusicBlocks.CHIP_OF_SONG_IS_PLAYING, 1, jingle)))
                .play()
                .play(80);

        assertThat(counts(game))
                .isEqualTo("tune 32, jingle 34, number 0 32, number 1 34, chip 1 48, chip 2 18, chip 3 0,"
                        + " jingle's 1 16, jingle's 2 18, not tune's 2 81, at once 1");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void theListenersRunOnceForEachThingThatHappens(boolean alone) {
        Variable one = sketch.number("one");
        List<Block> listeners = List.of(
                block(MusicBlocks.WHEN_ANY_ENDS, count("ends")),
                block(MusicBlocks.WHEN_ANY_ENDS, count("ends too")),
                block(MusicBlocks.WHEN_SONG_ENDS, tune, count("tune")),
                block(MusicBlocks.WHEN_NUMBER_ENDS, one, count("number 1")),
                block(MusicBlocks.WHEN_ANY_CHIP_ENDS, count("chips")),
                block(MusicBlocks.WHEN_CHIP_ENDS, 1, count("chip 1")),
                block(MusicBlocks.WHEN_CHIP_OF_SONG_ENDS, 2, jingle, count("jingle's 2")),
                block(MusicBlocks.WHEN_NOTE, flute, count("flute")),
                block(MusicBlocks.WHEN_NOTE_OF_NUMBER, 1, count("drum")));
        if (alone) {
            listeners.forEach(sketch::under);
        } else {
            sketch.everyFrame(listeners.toArray(Block[]::new));
        }
        onFrame(30, play(tune, false));
        onFrame(70, play(jingle, true));
        onFrame(121, block(MusicBlocks.STOP));

        Playthrough game =
                sketch.atStart(set(one, 1), play(jingle, false)).play().play(140);

        assertThat(counts(game))
                .isEqualTo("ends 2, ends too 2, tune 1, number 1 1, chips 7, chip 1 4, jingle's 2 3, flute 9, drum 3");
    }

    @Test
    void aListenerRunsInTheFrameOfItsNoteEvenUnderAnEffect() {
        sketch.under(block(MusicBlocks.WHEN_NOTE, flute, count("notes")));
        Playthrough game = sketch.atStart(play(tune, false), block(SoundBlocks.PLAY_EFFECT, drum, CHANNEL_0, true))
                .play();

        assertThat(game.variable("notes")).isEqualTo(1);
        assertThat(game.playUntil("the second note", 30, () -> game.variable("notes") == 2))
                .isEqualTo(16);
    }

    @Test
    void aListenerThatStandsAloneHearsAnEndThatCameDuringAWait() {
        sketch.under(block(MusicBlocks.WHEN_SONG_ENDS, jingle, play(tune, false)));

        assertThat(start(play(jingle, false), waitFrames(30)).listen(0, 33)).isEqualTo("4/19/8*16 .*15 4/29/8*2");
    }

    @Test
    void aBusySongOfManyPagesPlaysJustAsItWasWorkedOut() {
        Random random = new Random(7);
        List<Sound> band = Stream.of(SoundRecipe.LEAD, SoundRecipe.BASS, SoundRecipe.KICK, SoundRecipe.POWER_UP)
                .map(recipe -> sketch.asset(recipe.surprise(random)))
                .toList();
        List<SongPattern> patterns = Stream.of(64, 5, 40)
                .map(steps -> SongPattern.of(
                        "noise",
                        steps,
                        band.stream()
                                .map(sound -> scribble(sound, steps, random))
                                .toList()))
                .toList();
        Song song = sketch.asset(
                song(1).withPatterns(patterns).withSequence(List.of(new Chip(0, 1), new Chip(1, 2), new Chip(2, 1))));
        Performance performance = new Performance(sketch.project());
        Subroutine rest = sketch.define("rest", waitFrames(200));
        Subroutine outer = sketch.define("outer", call(rest), call(rest));

        Playthrough game = start(play(song, false), call(outer), call(outer));

        assertThat(game.build().basic()).contains("MusicPage3");
        for (int index : List.of(0, 1, 1, 2)) {
            List<Performance.Beat> first = performance.of(song, patterns.get(index), 0);
            List<Performance.Beat> second = performance.of(song, patterns.get(index), 1);
            for (int frame = 0; frame < first.size(); frame++, game.play(1)) {
                assertThat(game.sound(0) + " " + game.sound(1))
                        .isEqualTo(registers(first.get(frame)) + " " + registers(second.get(frame)));
            }
        }
        assertThat(game.sound(0) + game.sound(1)).isEqualTo("..");
    }

    @Test
    void aSongOnTwoChannelsTakesFiveBytesAndAFlag() {
        Song duet = sketch.asset(song(2, Track.of(flute.id(), 0, "C5 E5"), Track.of(drum.id(), 1, "C4 C4")));
        int before = ramOf(sketch.atStart(set(sketch.number("any"), 1)).project());

        Project project = sketch.atStart(play(duet, true)).project();

        assertThat(ramOf(project) - before).isEqualTo(6);
    }

    @Test
    void songsThatAreTooLongAreRefusedAtTheBlockThatPlaysThem() {
        Block play = play(sketch.asset(song(1).withSequence(Collections.nCopies(3, new Chip(0, 99)))), true);

        assertThat(Builder.build(sketch.atStart(play).project()).diagnostics())
                .singleElement()
                .asString()
                .contains("songs are too long");
    }

    @Test
    void blocksThatCanNeverHearAnythingSaySo() {
        Song orphan = sketch.asset(song(1, Track.of(Id.fresh(), 0, "C5")));
        Playthrough game = start(
                play(orphan, false),
                block(MusicBlocks.PLAY_NUMBER, 9),
                block(MusicBlocks.WHEN_SONG_ENDS, tune),
                block(MusicBlocks.WHEN_CHIP_ENDS, 2),
                block(MusicBlocks.WHEN_NOTE, flute),
                block(MusicBlocks.WHEN_NOTE_OF_NUMBER, 9));

        assertThat(game.build().diagnostics().toString())
                .contains("instrument is gone", "No song has this number", "No block plays the song", "no chip 2")
                .contains("has the instrument", "No sound has this number");
        assertThat(game.listen(0, 10)).isEqualTo(".*10");
    }

    private static int ramOf(Project project) {
        return Generator.generate(project).memory().orElseThrow().bytesUsed();
    }

    private static Track scribble(Sound sound, int steps, Random random) {
        List<Note> notes = IntStream.range(0, steps)
                .mapToObj(step -> new Note(
                        random.nextInt(steps * Note.TICKS_A_STEP), 1 + random.nextInt(80), random.nextInt(40, 90)))
                .toList();
        return new Track(sound.id(), sound.role() == Sound.Role.INSTRUMENT ? 0 : 1, notes);
    }

    private static String registers(Performance.Beat beat) {
        Moment moment = beat.moment();
        return moment.volume() == 0 ? "." : moment.waveform().audc() + "/" + moment.pitch() + "/" + moment.volume();
    }

    private static Song song(int steps, Track... tracks) {
        return Song.of("song", SongPattern.of("pattern", steps, List.of(tracks)))
                .withTempo(TEMPO);
    }

    private static Block play(Song song, boolean loop) {
        return block(MusicBlocks.PLAY, song, loop);
    }

    private Block count(String name) {
        return change(sketch.number(name), 1);
    }

    private Block watch(String name, Block truth) {
        return when(truth, count(name));
    }

    /** After so many pictures. */
    private void onFrame(int frame, Block block) {
        sketch.everyFrame(when(is(block(EventBlocks.FRAME_COUNT), "=", frame - 1), block));
    }

    private String counts(Playthrough game) {
        return sketch.project().variables().stream()
                .skip(1)
                .map(variable -> variable.name() + " " + game.variable(variable.name()))
                .collect(Collectors.joining(", "));
    }

    /** After a frame's wait, so that the song's first frame can be heard. */
    private Playthrough start(Block... blocks) {
        return sketch.atStart(waitFrames(1)).atStart(blocks).play();
    }
}
