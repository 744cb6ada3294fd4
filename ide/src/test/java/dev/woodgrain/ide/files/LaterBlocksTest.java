package dev.woodgrain.ide.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.play.Playthrough;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import java.awt.Dimension;
import java.awt.Rectangle;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The blocks of VCS Game Maker's later releases that take several of Woodgrain's to say. */
class LaterBlocksTest {
    private static final String STANDARD = "app-version: 0.51.38\n";
    private static final String DPC_PLUS = STANDARD + "configuration: {kernel: dpcplus}\n";
    private static final String TAPPED = "controls_if IF0( input_joystick_fire_pattern JOYSTICK=0 MODE=TAP ) DO0{ %s }";
    private static final String AT_START = "event_block EVENT=gameplay_start DO{ %s }";

    private static final String PAGES =
            "title-screen: {screens: [{id: 1, backgroundColor: 130}, {id: 2, backgroundColor: 68}]}";

    @TempDir
    Path folder;

    @Test
    void aPoolHandsOutItsPlayersAndTakesThemBack() {
        Playthrough game = play(
                AT_START.formatted("sprite_pool_define ID=1 FROM=2 TO=3") + " | "
                        + TAPPED.formatted(
                                "sprite_pool_spawn DO{ sprite_player_set PLAYER=pool VAR=playerpooly VALUE:10 }"
                                        + " FULL{ math_change VAR=a DELTA:1 }")
                        + " " + """
          ; sprite_pool_each DO{ sprite_player_change PLAYER=pool VAR=playerpooly DELTA:1 ;
          controls_if IF0( logic_compare OP=GT A( sprite_player_get PLAYER=pool VAR=playerpooly ) B:40 )
          DO0{ sprite_pool_release ORIGIN=TRUE } } ; sprite_player_set PLAYER=poolall VAR=playerpoolallx VALUE:33 ;
          variables_set VAR=b VALUE( sprite_pool_free )""",
                DPC_PLUS);

        game.press(Control.P0_FIRE, 1)
                .play(4)
                .press(Control.P0_FIRE, 1)
                .play(4)
                .press(Control.P0_FIRE, 1)
                .play(1);
        assertThat(game.yOf(Sprite.PLAYER_2) - game.yOf(Sprite.PLAYER_3)).isEqualTo(5);
        assertThat(List.of(game.variable("a"), game.variable("b"), game.xOf(Sprite.PLAYER_3)))
                .containsExactly(1, 0, 33);

        assertThat(game.play(30).variable("b")).isEqualTo(1);
    }

    @Test
    void gravityPullsUntilTheCollidingSpriteIsStopped() {
        Playthrough game = play(AT_START.formatted("""
          sprite_player_set PLAYER=0 VAR=player0y VALUE:20 ; sprite_player_set PLAYER=0 VAR=player0x VALUE:40 ;
          object_gravity ACTION=start OBJECT=player0 PULL:2 MAXFALL:1 ANGLE:128""") + " " + """
          | collision_when VAR0=any VAR1=playfield
          DO{ object_gravity_control ACTION=stop OBJECT=colliding ; math_change VAR=a DELTA:1 }""", STANDARD);

        assertThat(game.play(100).yOf(Sprite.PLAYER_0))
                .as("back out of the floor")
                .isEqualTo(80);
        assertThat(List.of(game.variable("a"), game.yOf(Sprite.PLAYER_1))).containsExactly(1, 25);
    }

    @Test
    void aStopOutlastsGravityThatIsStartedInEveryFrame() {
        Imported imported = Vcsgm.imported(folder, """
            object_gravity OBJECT=player1 PULL:8 MAXFALL:1 ANGLE:128 ; object_gravity_control ACTION=stop OBJECT=ball ;
            math_change VAR=a DELTA:1 ; controls_if IF0( logic_compare OP=EQ A( variables_get VAR=a ) B:6 )
            DO0{ object_gravity_control ACTION=stop OBJECT=player1 }""", STANDARD);

        assertThat(imported.findings()).noneMatch(finding -> finding.block().isPresent());
        assertThat(Playthrough.of(imported.project(), Controller.JOYSTICK)
                        .play(20)
                        .yOf(Sprite.PLAYER_1))
                .isEqualTo(30);
    }

    @Test
    void aTriggerCallsWhatItsCardNames() {
        String scene = """
            data-tables: {dataTables: [{id: 4, scene: true, triggerCalls: [{type: function, name: sum, args: [30, 4]}],
              values: [1, 0, 1, 1, 0, 0, 0, 0,  0, 50, 50, 0, 0, 255, 0, 0,  60, 80, 10, 40, 0, 0, 1, 64]}]}
            """;
        Playthrough game = play(AT_START.formatted("scene_set SCENE=4") + " " + """
            | sprite_player_change PLAYER=0 VAR=player0x DELTA:1 | function_define NAME=sum DO{
            score_change DELTA( function_param_get INDEX=1 ) ;
            score_change DELTA( function_param_get INDEX=2 ) }""", STANDARD + scene);

        assertThat(game.play(20).score()).isEqualTo(34);
    }

    @Test
    void terrainStandsOnItsSideBetweenItsHeightsAndIsDoneOnce() {
        Playthrough game = playOurs("""
            background_when_terrain_done DO{ score_change DELTA:1 ;
            variables_set VAR=a VALUE( background_area_clear X1:0 Y1:0 X2:31 Y2:5 ) ;
            variables_set VAR=b VALUE( background_area_clear X1:0 Y1:6 X2:31 Y2:8 ) ;
            background_fill_area OPERATION=flip X1:0 Y1:9 X2:31 Y2:10 ;
            variables_set VAR=c VALUE( background_area_clear X1:0 Y1:9 X2:31 Y2:10 ) } ;
            event_run_once DO{ background_clear ;
            background_generate_terrain SIDE=BOTTOM MIN:2 MAX:5 ROUGH:2 }""", STANDARD).play(60);

        assertThat(List.of(game.score(), game.variable("a"), game.variable("b"), game.variable("c")))
                .containsExactly(1, 1, 0, 1);
    }

    @Test
    void pixelsFallAndPileUpWithinTheirArea() {
        Playthrough game =
                playOurs(AT_START.formatted("""
            background_clear ; background_change_hv_line DIRECTION=pfhline LENGTH:2 X:1 Y:1 ;
            background_change_pixel X:1 Y:4 ; background_gravity WHOLE=FALSE X1:0 Y1:0 X2:1 Y2:7""") + " " + """
            | background_when_gravity_done DO{ score_change DELTA:1 ;
            variables_set VAR=a VALUE( background_area_clear X1:1 Y1:0 X2:1 Y2:5 ) ;
            variables_set VAR=b VALUE( background_get_pixel X:1 Y:6 ) ;
            variables_set VAR=c VALUE( background_get_pixel X:2 Y:1 ) }""", STANDARD).play(12);

        assertThat(List.of(game.score(), game.variable("a"), game.variable("b"), game.variable("c")))
                .containsOnly(1);
    }

    @Test
    void whatTitleStartHoldsForTheWhileRunsInEachFrameAndWhatFollowsItWaitsForTheEnd() {
        Playthrough game = play("""
            event_block EVENT=title_start DO{ titlescreen_start ; titlescreen_draw SCREEN=1 ;
            titlescreen_while_showing DO{ math_change VAR=a DELTA:1 ;
            controls_if IF0( logic_compare OP=EQ A( variables_get VAR=a ) B:5 ) DO0{ titlescreen_draw SCREEN=2 } ;
            controls_if IF0( logic_compare OP=EQ A( variables_get VAR=a ) B:9 ) DO0{ titlescreen_end } } ;
            math_change VAR=b DELTA:1 }""", STANDARD + PAGES);

        assertThat(List.of(game.play(2).colourAt(5, 100), game.play(4).colourAt(5, 100), game.variable("b")))
                .containsExactly(130, 68, 0);
        assertThat(List.of(game.play(8).colourAt(5, 100), game.variable("a"), game.variable("b")))
                .containsExactly(0xC4, 9, 1);
    }

    @Test
    void startingTheTitleDuringPlayGoesBackToIt() {
        Playthrough game = play("""
            event_block EVENT=title_update DO{ titlescreen_draw SCREEN=1 ; math_change VAR=a DELTA:1 ;
            controls_if IF0( logic_compare OP=EQ A( variables_get VAR=a ) B:1 )
            DO0{ event_change_state STATE=gameplay } } | math_change VAR=b DELTA:1 ;
            titlescreen_start""", STANDARD + PAGES).play(6);

        assertThat(List.of(game.variable("b"), game.colourAt(5, 100))).containsExactly(1, 130);
    }

    @Test
    void rowsOfOneScanlineKeepThePlayersHeight() {
        Playthrough game = play("", DPC_PLUS + """
            player-animations: {animations: [{singleHeight: true, frames: [{pixels: "X\\n.X\\nX\\n.X\\nX\\nX"}]}]}
            """).play(2);

        assertThat(game.boxOf(0x40).getSize()).isEqualTo(new Dimension(2, 6));
    }

    @Test
    void whatIsLostOfAnAssetOrOfALaterTickIsListed() {
        Imported imported = Vcsgm.read(
                "background_fill_circle STRETCH=TRUE X:5 Y:5 RADIUS:2", STANDARD + """
            configuration: {kernel: dpcplus, showScore: false, dpcPlusPfres: 12}
            backgrounds: {backgrounds: [{id: 1, pixels: "%sX"}]}
            title-screen: {screens: [{id: 1, cards: [{type: 48x2, twoTone: true, pixels: X}]}]}
            songs: {songs: [{patterns: [{tracks: [{soundEffectId: 1, notes: [{audf: 3, audv: 2}]}]}]}]}
            """.formatted(".\\n".repeat(11)));

        assertThat(imported.findings().toString()).contains("tick STRETCH", "lowest rows", "left half", "as loud as");
    }

    @Test
    void aTriggerFiresOnceAsASpriteComesIntoIt() {
        String scene = """
          data-tables: {dataTables: [{id: 4, scene: true, triggerNames: [door], values: [
            1, 0, 1, 1, 0, 0, 0, 0,  0, 20, 50, 0, 0, 255, 0, 0,  60, 80, 10, 40, 0, 0, 1, 64]}]}
          """;
        Playthrough game = play(AT_START.formatted("scene_set SCENE=4") + " " + """
          | sprite_player_change PLAYER=0 VAR=player0x DELTA:1 ;
          trigger_on TRIGGER=door DO{ variables_set VAR=a VALUE( sprite_player_get PLAYER=0 VAR=player0x ) } ;
          trigger_on_by_number TRIGGER:1 SCENE:4 DO{ math_change VAR=b DELTA:1 }""", STANDARD + scene)
                .play(80);

        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(55, 1);
    }

    @ParameterizedTest
    @ValueSource(strings = {STANDARD, DPC_PLUS})
    void aFloodFillStopsAtWalls(String kernel) {
        Playthrough game = play("""
          event_run_once DO{ background_change_hv_line DIRECTION=pfvline LENGTH:11 X:8 Y:0 ;
          background_change_pixel X:4 Y:5 ; background_flood_fill OPERATION=on X:2 Y:2 ;
          variables_set VAR=a VALUE( background_area_clear X1:9 Y1:1 X2:30 Y2:9 ) ;
          background_fill_area OPERATION=flip X1:0 Y1:0 X2:8 Y2:10 ;
          variables_set VAR=b VALUE( background_area_clear X1:0 Y1:0 X2:8 Y2:10 ) }""", kernel).play(110);

        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(1, 1);
    }

    @Test
    void aShotFiredFromBelowThePictureFliesIntoIt() {
        Playthrough game =
                play(AT_START.formatted("sprite_missile_fire MISSILE=ball X:80 Y:96 ANGLE:0 SPEED:1"), STANDARD);

        assertThat(game.play(20).yOf(Sprite.BALL)).isBetween(60, 80);
    }

    @ParameterizedTest
    @CsvSource({
        "standard, 50, 28, 32",
        "standard, 96, 66, 70",
        "standard, 250, 91, 255",
        "dpcplus, 190, 154, 158",
        "dpcplus, 250, 177, 255"
    })
    void aShotFromAWorkedOutPlaceFliesInFromBelowButNotFromAbove(String kernel, int start, int least, int most) {
        Playthrough game = play(
                AT_START.formatted("variables_set VAR=a VALUE:" + start + " ; sprite_missile_fire MISSILE=ball X:80"
                        + " Y( variables_get VAR=a ) ANGLE:0 SPEED:1"),
                STANDARD + "configuration: {kernel: " + kernel + "}");

        assertThat(game.play(20).yOf(Sprite.BALL)).isBetween(least, most);
    }

    @Test
    void aBounceSpreadsButNeverBackIntoTheWall() {
        Playthrough game = play(AT_START.formatted("""
          sprite_ball_set VAR=ballheight VALUE:1 ;
          sprite_missile_fire MISSILE=ball X:80 Y:44 ANGLE:6 SPEED:2
          DIRECTIONS16=TRUE PFCHECK=TRUE EVENSPEED=TRUE""") + " " + """
          | controls_if IF0( collision_get VAR0=ball VAR1=playfield ) DO0{ object_bounce OBJECT=ball SPREAD=TRUE
          SPREAD_STEPS:2 } ; variables_set VAR=a VALUE( sprite_fire_angle_get MISSILE=ball )""", STANDARD);
        Set<Integer> angles = new HashSet<>();

        for (int frame = 0; frame < 600; frame++) {
            angles.add(game.play(1).variable("a"));
            assertThat(game.xOf(Sprite.BALL)).isBetween(16, 146);
        }

        assertThat(angles).hasSizeGreaterThan(6);
    }

    @Test
    void theScoreFlashesAndEndsInItsOwnColour() {
        Playthrough game = play(
                AT_START.formatted("score_flash TARGET=digits VALUE:68 FRAMES:2 TIMES:2")
                        + " | variables_set VAR=a VALUE( score_color_get )",
                STANDARD);

        assertThat(IntStream.range(0, 9).map(frame -> game.play(1).variable("a")))
                .containsExactly(68, 8, 8, 68, 68, 8, 8, 8, 8);
    }

    @Test
    void twoScoresShareTheSixDigits() {
        Playthrough game = play(AT_START.formatted("""
          score_left_set VALUE:1234 ; variables_set VAR=a VALUE:200 ; score_right_set VALUE( variables_get VAR=a ) ;
          score_left_change DELTA:2 ; score_right_change DELTA:-9 ;
          variables_set VAR=b VALUE( score_right_get )
          """), STANDARD + "configuration: {scoreLayout: 4+2}");

        assertThat(List.of(game.score(), game.variable("b"))).containsExactly(123690, 90);
    }

    @Test
    void eachOfTwoScoresStopsAtItsEndInWhateverLayoutIsSet() {
        Playthrough game = play(AT_START.formatted("""
            score_left_set VALUE:998 ; score_left_change DELTA:5 ; variables_set VAR=a VALUE( score_left_get ) ;
            score_layout_set LAYOUT=5+1 ; score_right_set VALUE:8 ; score_right_change DELTA:5 ;
            variables_set VAR=b VALUE( score_right_get )"""), STANDARD + "configuration: {scoreLayout: 3+3}");

        assertThat(List.of(game.score(), game.variable("a"), game.variable("b")))
                .containsExactly(999009, 255, 9);
    }

    @Test
    void aGameWithTooMuchToDoSlowsDownAndHoldsItsPicture() {
        Imported imported = Vcsgm.imported(
                folder,
                "controls_repeat_ext TIMES:250 DO{ math_change VAR=a DELTA:1 } ; score_change DELTA:1",
                STANDARD);

        assertThat(imported.remarks()).anyMatch(text -> text.contains("slows down"));
        for (Playthrough game : Playthrough.ignoringTime(imported.project(), Builder.build(imported.project()))) {
            assertThat(IntStream.range(0, 40).map(frame -> game.play(1).frame().scanlines()))
                    .containsOnly(262);
            assertThat(game.score()).isBetween(4, 20);
        }
    }

    @Test
    void howFarAGameSlowsDownIsListedButItsOwnWaitsDoNotCount() {
        String work = "controls_repeat_ext TIMES:%d DO{ math_change VAR=a DELTA:1 } ; wait_frames FRAMES:2";

        assertThat(Vcsgm.imported(folder, work.formatted(250), STANDARD).remarks())
                .anyMatch(text -> text.matches(".*stood still for [1-5]\\d of 60 frames\\."));
        assertThat(Vcsgm.imported(folder, work.formatted(2), STANDARD).remarks())
                .noneMatch(text -> text.contains("stood still"));
    }

    @Test
    void tooMuchToDoInTheVeryFirstUpdateIsNoticedToo() {
        Imported imported = Vcsgm.imported(
                folder, "event_run_once DO{ controls_repeat_ext TIMES:250 DO{ math_change VAR=a DELTA:1 } }", STANDARD);

        assertThat(imported.remarks()).anyMatch(text -> text.contains("slows down"));
        assertThat(TrialPlay.of(imported.project()).late()).isZero();
    }

    @Test
    void aCrowdedGameStillStopsAtWallsAndFollowsItsColours() {
        String crowd = "subroutine_define NAME=unused DO{ object_bounce OBJECT=ball ; background_fill_area X2:1 ; "
                + "math_change VAR=c DELTA:1 ; ".repeat(300) + "draw_screen }";
        String start = "sprite_player_set VAR=player0y VALUE:2 ; sprite_ball_set VAR=ballheight VALUE:0";
        Playthrough game = playOurs(crowd + " | " + AT_START.formatted(start) + " " + """
            | collision_check_position PLAYER=0 ;
            controls_if IF0( input_joy0_get VAR=joy0left ) DO0{ sprite_player_change VAR=player0x DELTA:-4 } ;
            controls_if IF0( input_joy0_get VAR=joy0up ) DO0{ background_set_select VAR=2 } ;
            controls_if IF0( input_joy0_get VAR=joy0down ) DO0{ background_set_color VAR=COLUPF VALUE:30 ;
            background_set_select VAR=2 }""", STANDARD + """
            configuration: {kernel: dpcplus, enablePfColors: true}
            backgrounds: {backgrounds: [{id: 1, pixels: X, rowColors: [68]}, {id: 2, pixels: X, rowColors: [134]}]}
            """);

        assertThat(game.build().basic()).contains("_PlayfieldColoursShown");
        assertThat(game.press(Control.P0_LEFT, 20).play(3).xOf(Sprite.PLAYER_0)).isEqualTo(23);
        assertThat(game.boxOf(68).width).isEqualTo(4);
        assertThat(game.press(Control.P0_UP, 1).play(3).boxOf(134).width).isEqualTo(4);
        assertThat(game.press(Control.P0_DOWN, 1).play(3).boxOf(134).width).isEqualTo(4);
    }

    @Test
    void displayRamIsFilledCopiedAndStreamed() {
        Playthrough game = play(AT_START.formatted("""
          display_ram_fill AREA=0 VALUE:7 START:2 COUNT:2 ; display_ram_copy FROM_AREA=0 FROM:3 TO_AREA=2 TO:9 COUNT:2 ;
          data_stream_point STREAM=1 AREA=2 INDEX:8 ; data_stream_write STREAM=1 VALUE:5 ;
          variables_set VAR=a VALUE( data_stream_read STREAM=1 ) ;
          math_change VAR=a DELTA( data_stream_read STREAM=1 ) ;
          variables_set VAR=b VALUE( display_ram_get AREA=2 INDEX=8 )"""), DPC_PLUS);

        assertThat(List.of(game.variable("a"), game.variable("b"))).containsExactly(7, 5);
    }

    @Test
    void aTitlePageShowsTheMessageUnlessItIsFull() {
        String blocks = "event_block EVENT=title_update DO{ titlescreen_draw SCREEN=1 ; text_minikernel_show TEXT=GO }";
        String page = STANDARD + "title-screen: {screens: [{id: 1, cards: [{type: space, lines: %d}]}]}";

        Rectangle words = play(blocks, page.formatted(100)).play(3).boxOf(0x0E);

        assertThat(words.y).isBetween(120, 140);
        assertThat(Vcsgm.imported(folder, blocks, page.formatted(190)).findings())
                .extracting(Imported.Finding::text)
                .anyMatch(text -> text.contains("no room to show a message"))
                .noneMatch(text -> text.startsWith("Not imported"));
    }

    @Test
    void aBusyGameOnDpcPlusShowsAMessageInPlaceOfTheScore() {
        Imported imported = Vcsgm.imported(
                folder,
                "score_set VALUE:1 ; text_minikernel_show TEXT=GO ; "
                        + "controls_repeat_ext TIMES:120 DO{ math_change VAR=a DELTA:1 }",
                DPC_PLUS);

        assertThat(imported.findings())
                .extracting(Imported.Finding::text)
                .anyMatch(text -> text.contains("no time for both"));
        assertThat(TrialPlay.of(imported.project()).late()).isZero();
        assertThat(Builder.build(imported.project()).rom()).isPresent();
    }

    @Test
    void aRandomRangeThatWasNeverOfferedIsPointedOut() {
        assertThat(Vcsgm.imported(folder, "variables_set VAR=a VALUE( random_range_get RAND_CODE=7 )", STANDARD)
                        .findings())
                .extracting(Imported.Finding::text)
                .anyMatch(text -> text.contains("0 to 1"));
    }

    @Test
    void copiesOfCopiesAreKeptInBounds() {
        String nested =
                "collision_when VAR0=anyplayer VAR1=playfield DO{ ".repeat(30) + "draw_screen" + " }".repeat(30);

        assertThat(Vcsgm.read(nested, STANDARD).findings())
                .extracting(Imported.Finding::text)
                .anyMatch(text -> text.contains("too many"));
    }

    private Playthrough play(String blocks, String yaml) {
        return Playthrough.of(Vcsgm.imported(folder, blocks, yaml).project(), Controller.JOYSTICK);
    }

    /** For games that go by the console's timer, and so take more frames in stock batari Basic's build. */
    private static Playthrough playOurs(String blocks, String yaml) {
        Project project = Vcsgm.read(blocks, yaml).project();
        return Playthrough.ignoringTime(project, Builder.build(project)).get(0);
    }
}
