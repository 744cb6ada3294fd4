package dev.woodgrain.ide.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.catalogue.VariableBlocks;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.ScoreDigits;
import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.codegen.play.Sight;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.ide.layout.Measurer;
import dev.woodgrain.ide.layout.Pile;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.peers.Peer;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Imported games play as they did, and hold their 262 lines, which every play-through checks. */
class ImportedGamesTest {
    private static final String NEW = "app-version: 0.51.38\n";
    private static final String OLD_PLAYERS = """
            player-0: {animations: [{frames: [{pixels: X}]}, {frames: [{pixels: "XX\\nXX"}]}]}
            player-1: {animations: [{frames: [{pixels: "XXX"}]}, {frames: [{pixels: "XXXXX"}]}]}
            """;

    @TempDir
    Path folder;

    @Test
    void everySampleBuildsAndHolds262LinesWithStacksApart() throws IOException, FileFault {
        List<Path> samples;
        try (Stream<Path> files = Files.list(Peer.REFERENCE.require().resolve("vcsgm"))) {
            samples = files.filter(FileKind.VCS_GAME_MAKER::isKindOf).toList();
        }
        assertThat(samples).isNotEmpty();
        for (Path sample : samples) {
            Project project = Importer.read(sample).project();
            for (Playthrough game : Playthrough.ignoringTime(project, Builder.build(project))) {
                game.hold(Control.P0_FIRE, true);
                assertThat(Stream.generate(() -> game.play(1).frame().scanlines())
                                .limit(300))
                        .as("%s", sample)
                        .containsOnly(262);
            }
            List<Pile> piles = new Measurer(Ruler.ESTIMATE).sheet(project).piles();
            assertThat(piles)
                    .allSatisfy(pile -> assertThat(piles)
                            .filteredOn(other -> other.area().overlaps(pile.area()))
                            .hasSize(1));
        }
    }

    @Test
    void anOldGameStartsWithABorderOnGreenAndBothPlayers() {
        Playthrough game = play("", OLD_PLAYERS).play(1);

        assertThat(List.of(game.colourAt(80, 120), game.colourAt(17, 120))).containsExactly(0xC4, 0x0E);
        assertThat(game.boxOf(0x40))
                .as("player 0, on its second animation")
                .isEqualTo(new Rectangle(74, Playthrough.lineOf(75) - 4, 2, 4));
        assertThat(game.boxOf(0x80).width)
                .as("player 1, on the first of its own")
                .isEqualTo(3);
        assertThat(game.yOf(Sprite.PLAYER_1)).isEqualTo(25);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "dpcplus"})
    void aNewGameStartsOnGreenWithShotsThatCanBeSeen(String kernel) {
        String blocks = "sprite_missile_set MISSILE=0 VAR=missile0x VALUE:40 ; "
                + "sprite_missile_set MISSILE=0 VAR=missile0y VALUE:20";
        Playthrough game =
                play(blocks, NEW + "configuration: {kernel: " + kernel + "}").play(3);

        assertThat(game.colourAt(100, 120)).isEqualTo(0xC4);
        assertThat(game.boxOf(0x40).x).isBetween(37, 40);
    }

    @Test
    void laterPlayersStartInASlantingRow() {
        Playthrough game = play("sprite_player_set_animation PLAYER=4 VAR=0", NEW + "configuration: {kernel: dpcplus}")
                .play(3);

        assertThat(List.of(game.xOf(Sprite.PLAYER_4), game.yOf(Sprite.PLAYER_4)))
                .containsExactly(64, 58);
    }

    @Test
    void onDpcPlusPaintedRowsNeedNoOptionAndUnpaintedOnesLeaveTheColourToBlocks() {
        Playthrough game =
                play("sprite_player_set_animation PLAYER=1 VAR=1", NEW + """
                configuration: {kernel: dpcplus}
                player-animations:
                  animations:
                    - {frames: [{pixels: "XX\\nXX", rowColors: [46, 40]}]}
                    - {frames: [{pixels: XXX, rowColors: [14]}]}
                """).play(3);

        assertThat(Stream.of(46, 40, 0x80).map(colour -> game.boxOf(colour).width))
                .containsExactly(2, 2, 3);
    }

    @Test
    void anOldPlayer1CountsItsOwnAnimations() {
        Playthrough game = play("""
                variables_set VAR=a VALUE( sprite_player1_animation_select VAR=1 ) ;
                sprite_player1_set VAR=player1animation VALUE( variables_get VAR=a ) ;
                variables_set VAR=b VALUE( sprite_player1_get VAR=player1animation )""", OLD_PLAYERS).play(2);

        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(1, 1);
        assertThat(game.boxOf(0x80).width).isEqualTo(5);
    }

    @Test
    void looseStacksRunEveryFrameBeforeTheEvents() {
        Playthrough game = play("""
                event_block EVENT=gameplay_update DO{ variables_set VAR=b VALUE( variables_get VAR=a ) } ;
                event_block EVENT=gameplay_start DO{ variables_set VAR=a VALUE:10 } |
                math_change VAR=a DELTA:1 ; -math_change VAR=a DELTA:100 | math_number NUM=3""", NEW).play(4);

        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(15, 15);
    }

    @Test
    void timersKeepTheirPhase() {
        String timers = """
                math_change VAR=c DELTA:1 ;
                event_frame_every_n MASK=7 DELTA=0 DO{ variables_set VAR=a VALUE( variables_get VAR=c ) } ;
                event_frame_every_n MASK=7 DELTA=2 DO{ variables_set VAR=b VALUE( variables_get VAR=c ) }""";
        Playthrough recent = play(timers, NEW).play(7);
        Playthrough old = play(timers, OLD_PLAYERS).play(7);

        assertThat(List.of(recent.variable("a"), recent.variable("b"))).containsExactly(1, 7);
        assertThat(List.of(old.variable("a"), old.variable("b"))).containsExactly(8, 6);
    }

    @Test
    void theFirstFrameIsNumberOneAndOdd() {
        Playthrough game = play(
                "event_frame_even_odd DO_ODD{ variables_set VAR=a VALUE( system_variable_get VAR=framecounter ) }",
                NEW);

        assertThat(game.variable("a")).isEqualTo(1);
    }

    @Test
    void runOnceRunsAgainEachTimeThatItIsReachedAnew() {
        Playthrough game = play(
                "controls_if IF0( input_joy0_get VAR=joy0fire ) DO0{ event_run_once DO{ score_change DELTA:1 } }", NEW);

        game.press(Control.P0_FIRE, 5).play(5).press(Control.P0_FIRE, 5);

        assertThat(game.score()).isEqualTo(2);
    }

    @Test
    void longDrawingDoesNotMakeRunOnceRunAgain() {
        Project project = Vcsgm.read("""
            event_run_once DO{ score_change DELTA:1 } ; math_change VAR=a DELTA:1 ;
            background_fill_circle OPERATION=flip X:16 Y:5 RADIUS:9""", NEW).project();

        for (Playthrough game : Playthrough.ignoringTime(project, Builder.build(project))) {
            assertThat(game.play(20).variable("a"))
                    .as("updates, of several frames each")
                    .isBetween(2, 10);
            assertThat(game.score()).isEqualTo(1);
        }
    }

    @Test
    void theBallKeepsItsSizeOnTheScreenAndItsNumbers() {
        Playthrough game = play("""
                background_clear ; sprite_ball_set VAR=ballx VALUE:50 ; sprite_ball_set VAR=bally VALUE:50 ;
                variables_set VAR=c VALUE:3 ; sprite_ball_set VAR=ballwidth VALUE( variables_get VAR=c ) ;
                sprite_ball_set VAR=ballheight VALUE:2 ; variables_set VAR=a VALUE( sprite_ball_get VAR=ballheight ) ;
                variables_set VAR=b VALUE( sprite_ball_get VAR=ballwidth )""", NEW).play(2);

        assertThat(game.boxOf(0x0E).getSize()).isEqualTo(new Dimension(8, 6));
        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(2, 3);
    }

    @Test
    void aPlayfieldIsStillPickedByItsId() {
        Playthrough game = play("background_set VALUE( variables_get VAR=a )", Vcsgm.ASSETS)
                .play(2);
        assertThat(game.boxOf(0x0E).width)
                .as("no playfield has ID 0, so the first stays")
                .isEqualTo(8);

        game.poke("a", 0, 5);

        assertThat(game.play(3).boxOf(0x0E).width).isEqualTo(128);
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "dpcplus"})
    void aScenePutsItsSpritesAtTheirOldCoordinates(String kernel) {
        Playthrough game = play("scene_set_by_id ID:2", "configuration: {kernel: " + kernel + "}\n" + Vcsgm.ASSETS)
                .play(2);

        assertThat(List.of(
                        game.xOf(Sprite.PLAYER_1),
                        game.yOf(Sprite.PLAYER_1),
                        game.xOf(Sprite.BALL),
                        game.yOf(Sprite.BALL)))
                .containsExactly(40, 50, 90, 30);
        assertThat(game.boxOf(70).width).as("double width, in its colour").isEqualTo(4);
    }

    @Test
    void soundsAndSongsKeepTheirRegistersAndTheirTime() {
        String start = "event_block EVENT=gameplay_start DO{ %s }";

        assertThat(play(start.formatted("soundfx_play SOUNDFX=3 CHANNEL=0"), Vcsgm.ASSETS)
                        .listen(0, 6))
                .startsWith("12/9/7*");
        assertThat(play(start.formatted("music_play_song SONG=2"), Vcsgm.ASSETS).listen(1, 30))
                .contains("4/29/8*8 4/16/8*8");
    }

    @Test
    void aTitlePageShowsUntilItIsLeftAndThenThePlayersAreParked() {
        Playthrough game = play("""
                event_block EVENT=title_update DO{ titlescreen_draw SCREEN=3 ;
                controls_if IF0( input_joy0_get VAR=joy0fire )
                DO0{ event_change_state STATE=gameplay } }""", Vcsgm.ASSETS).play(3);
        assertThat(game.colourAt(10, 200)).isEqualTo(130);
        assertThat(game.boxOf(70).isEmpty()).isFalse();

        game.press(Control.P0_FIRE, 2).play(2);

        assertThat(game.colourAt(10, 200)).isEqualTo(0xC4);
        assertThat(game.yOf(Sprite.PLAYER_0)).isZero();
    }

    @ParameterizedTest
    @ValueSource(strings = {"standard", "dpcplus"})
    void theScoreStaysAboveAMessage(String kernel) {
        Sight sight = new Sight(play(
                        "score_set VALUE:42 ; text_minikernel_show TEXT=KEY",
                        NEW + "configuration: {kernel: " + kernel + "}")
                .play(3));

        assertThat(sight.score(0x08, ScoreDigits.Font.DEFAULT)).isEqualTo("000042");
        assertThat(sight.text(0x0E)).map(String::strip).containsExactly("KEY");
    }

    @Test
    void whatHasNoEqualIsKeptDisabledAndListedAndTheRestRuns() {
        Imported imported = Vcsgm.imported(folder, """
                background_tile_set OPERATION=on X:3 ; pxe_when_scrolled DO{ math_change VAR=b DELTA:1 } ;
                variables_set VAR=b VALUE( pxe_paddle ) ; variables_push VAR=a ; soundfx_play SOUNDFX=9 ;
                math_change VAR=a DELTA:1""", Vcsgm.ASSETS);

        assertThat(imported.findings())
                .filteredOn(finding -> finding.block().isPresent())
                .allMatch(finding -> finding.block().orElseThrow().marks().disabled())
                .extracting(Imported.Finding::text)
                .satisfiesExactly(
                        text -> assertThat(text).contains("background_tile_set {OPERATION=on, X=3}"),
                        text -> assertThat(text).contains("pxe_when_scrolled"),
                        text -> assertThat(text).contains("pxe_paddle"),
                        text -> assertThat(text).contains("Only a DPC+ cartridge"),
                        text -> assertThat(text).contains("no sound with ID 9"));
        assertThat(imported.project().allBlocks())
                .filteredOn(VariableBlocks.CHANGE::isTypeOf)
                .hasSize(2);
        Playthrough game =
                Playthrough.of(imported.project(), Controller.JOYSTICK).play(2);
        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(3, 0);
    }

    @Test
    void rowColoursForPlayer1CostMissile1AndNothingElse() {
        String yaml = "configuration: {enablePlayer1SpriteColors: true, enablePfColors: true}\n" + Vcsgm.ASSETS;
        Imported imported = Vcsgm.imported(folder, """
                variables_set VAR=a VALUE:1 ; sprite_player0_set VAR=player0animation VALUE( variables_get VAR=a ) ;
                sprite_missile0_set VAR=missile0y VALUE:9 ; sprite_missile1_set VAR=missile1y VALUE:9 ;
                variables_set VAR=b VALUE( sprite_player0_get VAR=player0animation )""", yaml);

        assertThat(imported.findings())
                .singleElement()
                .extracting(Imported.Finding::text)
                .asString()
                .contains("cannot draw missile 1");
        Playthrough game =
                Playthrough.of(imported.project(), Controller.JOYSTICK).play(2);
        assertThat(List.of(game.variable("b"), game.yOf(Sprite.MISSILE_0))).containsExactly(1, 9);
    }

    @Test
    void aGameThatOutgrowsItsCartridgeGetsALargerOneAndLosesNoBlock() {
        Imported imported = Vcsgm.imported(
                folder,
                "event_block EVENT=system_start DO{ " + "score_change DELTA:1001 ; ".repeat(200)
                        + "score_set VALUE:1 }",
                "configuration: {romSize: 2k}\n" + OLD_PLAYERS);

        assertThat(imported.project().options().cartridge()).isEqualTo(Options.Cartridge.AUTOMATIC);
        assertThat(imported.findings())
                .singleElement()
                .extracting(Imported.Finding::text)
                .asString()
                .contains("picks the size");
    }

    private Playthrough play(String blocks, String yaml) {
        return Playthrough.of(Vcsgm.imported(folder, blocks, yaml).project(), Controller.JOYSTICK);
    }
}
