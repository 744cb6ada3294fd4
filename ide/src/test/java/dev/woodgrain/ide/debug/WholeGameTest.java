package dev.woodgrain.ide.debug;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.ProjectFiles;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.emulator.Control;
import dev.woodgrain.emulator.Controller;
import dev.woodgrain.emulator.Controls;
import dev.woodgrain.peers.Peer;
import dev.woodgrain.recording.InputScript;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Rewinding and the budgets, on Catch the Coin and on hand-written programs. */
class WholeGameTest {
    private static final Path CONFORMANCE = Peer.ROOT.resolve("codegen-bb/conformance");

    @Test
    void aRewoundAndReplayedRunEqualsTheStraightOne() throws Exception {
        Bench game = Bench.of(catchTheCoin());
        Random random = new Random(3);
        List<Controls> inputs = IntStream.range(0, 30)
                .mapToObj(i -> Controls.AT_REST
                        .with(Control.P0_FIRE, true)
                        .with(random.nextBoolean() ? Control.P0_LEFT : Control.P0_RIGHT, true))
                .flatMap(held -> Stream.concat(Stream.generate(() -> held).limit(9), Stream.of(Controls.AT_REST)))
                .toList();
        List<List<Integer>> rams = new ArrayList<>();
        List<byte[]> pictures = new ArrayList<>();
        for (Controls input : inputs) {
            game.controls = input;
            rams.add(game.play(1).ram());
            pictures.add(game.picture());
        }
        InputScript script = InputScript.parse(game.debugger.script(), Controller.JOYSTICK);

        assertThat(IntStream.range(0, inputs.size()).mapToObj(script::during)).isEqualTo(inputs);
        for (int frame : List.of(300, 2, 150, 149, 151, 31, 30, 211, 77)) {
            game.debugger.goToFrame(frame);
            assertThat(game.ram()).isEqualTo(rams.get(frame - 1));
            assertThat(game.picture()).isEqualTo(pictures.get(frame - 1));
        }
        for (Controls input : inputs.subList(77, 300)) {
            game.controls = input;
            game.play(1);
        }
        assertThat(game.ram()).isEqualTo(rams.get(299)).isNotEqualTo(rams.get(200));
        assertThat(game.picture()).isEqualTo(pictures.get(299));
    }

    @Test
    void playGoesOnFromAnyPointAndRemembersAChangeByHand() {
        Bench game = Bench.ofBasic("main\n a = a + 1\n if joy0fire then b = b + 1\n drawscreen\n goto main\n")
                .play(100);

        game.debugger.goToFrame(40);
        game.debugger.write(game.watched("a"), 200);
        game.controls = Controls.AT_REST.with(Control.P0_FIRE, true);
        game.play(10);
        game.debugger.goToFrame(45);

        assertThat(game.debugger.lastFrame()).isEqualTo(50);
        assertThat(List.of(game.value("a"), game.value("b"))).containsExactly(205, 5);
    }

    @Test
    void cyclesAndBytesAddUpExactly() throws Exception {
        List<Bench> games = List.of(
                Bench.of(catchTheCoin()),
                Bench.ofBasic(Files.readString(CONFORMANCE.resolve("game-dpc-raiders/game-dpc-raiders.bas"))));
        for (Bench game : games) {
            game.controls = Controls.AT_REST.with(Control.P0_FIRE, true);
            for (int i = 0; i < 60; i++) {
                long before = game.debugger.console().cycles();
                game.play(1);
                assertThat((long)
                                Breakdown.ofTime(game.debugger.cost(), game.map).total())
                        .isEqualTo(game.debugger.console().cycles() - before);
            }
            game.map
                    .program()
                    .sizes()
                    .banks()
                    .forEach(bank -> assertThat(
                                    Breakdown.ofRom(bank.number(), game.map).total())
                            .isEqualTo(bank.bytesUsed()));
            assertThat(Breakdown.ofRam(game.map).total())
                    .isEqualTo(game.map.build().budget().orElseThrow().ramBytesUsed());
        }
    }

    @Test
    void theTimeThatIsSpareCanBeSpentButNoMore() {
        String program = "main\n for i = 1 to %d\n next\n drawscreen\n goto main\n";
        FrameCost one = Bench.ofBasic(program.formatted(100)).play(8).debugger.cost();
        int perPass =
                Bench.ofBasic(program.formatted(101)).play(8).debugger.cost().work() - one.work();
        int most = 100 + one.spare() / perPass;

        assertThat(Bench.ofBasic(program.formatted(most)).play(8).troubles).isEmpty();
        assertThat(Bench.ofBasic(program.formatted(most + 12)).play(8).troubles).isNotEmpty();
    }

    @Test
    void aStackThatRunsIntoAVariableIsBlamedOnItsCall() {
        Bench game = Bench.ofBasic("""
                 dim shields = aux6
                main
                 drawscreen
                 shields = shields + 1
                 if shields = 20 then a = 6 : gosub deeper
                 goto main
                deeper
                 a = a - 1
                 if a > 0 then gosub deeper
                 b = b + 1
                 return
                """);

        Trouble trouble = game.playToTrouble();

        assertThat(trouble.kind()).isEqualTo(Trouble.Kind.STACK_COLLISION);
        assertThat(trouble.culprits()).containsExactly(new Source.OfLine(9), new Source.OfLine(5));
        assertThat(trouble.sentences()).contains("“shields”");
    }

    @Test
    void aLineIsStoppedAtAndDisassembledWithItsNames() {
        Bench game =
                Bench.ofBasic(" dim ships = c\nmain\n drawscreen\n ships = ships + 1\n COLUBK = ships\n goto main\n");
        game.debugger.setBreakpoints(Set.of(new Source.OfLine(4)));
        game.playToStop();

        List<Disassembly.Row> rows =
                new Disassembly(game.map).from(game.debugger.console().insides(), 3);

        assertThat(rows)
                .extracting(Disassembly.Row::instruction)
                .containsExactly("inc ships", "lda ships", "sta COLUBK");
        assertThat(rows.get(1).begins()).contains(new Source.OfLine(5));
        assertThat(game.debugger.console().scanline()).isBetween(223, 225);
    }

    private static Project catchTheCoin() throws Exception {
        return ProjectFiles.read(Peer.ROOT.resolve("examples/games/catch-the-coin.woodgrain"));
    }
}
