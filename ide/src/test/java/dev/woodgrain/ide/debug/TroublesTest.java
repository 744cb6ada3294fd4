package dev.woodgrain.ide.debug;

import static dev.woodgrain.codegen.play.Blocks.block;
import static dev.woodgrain.codegen.play.Blocks.call;
import static dev.woodgrain.codegen.play.Blocks.change;
import static dev.woodgrain.codegen.play.Blocks.is;
import static dev.woodgrain.codegen.play.Blocks.math;
import static dev.woodgrain.codegen.play.Blocks.set;
import static dev.woodgrain.codegen.play.Blocks.when;
import static dev.woodgrain.ide.debug.Bench.at;
import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.catalogue.CodeBlocks;
import dev.woodgrain.blocks.catalogue.CollisionBlocks;
import dev.woodgrain.blocks.catalogue.LoopBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks;
import dev.woodgrain.blocks.catalogue.PlayerBlocks.Property;
import dev.woodgrain.blocks.catalogue.Sprite;
import dev.woodgrain.blocks.project.Animation;
import dev.woodgrain.blocks.project.Block;
import dev.woodgrain.blocks.project.Subroutine;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.OnEachKernel;
import dev.woodgrain.codegen.play.Rig;
import dev.woodgrain.codegen.play.Sketch;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Planted faults, and what is blamed for them. */
@OnEachKernel
class TroublesTest {
    private final Sketch sketch;

    TroublesTest(Rig rig) {
        sketch = new Sketch(rig);
    }

    @Test
    void aSlowLoopThatRunsOnOneCollisionIsBlamedForTheOverrun() {
        Animation box = sketch.animation("box", 1, "XXXXXXXX ".repeat(4));
        Variable sum = sketch.number("sum");
        Variable done = sketch.number("done");
        Block slow = block(LoopBlocks.REPEAT, 250, change(sum, math(sum, "×", 3)));
        sketch.atStart(
                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_0, box),
                        block(PlayerBlocks.SET_ANIMATION, Sprite.PLAYER_1, box),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_0, 20, 40),
                        block(PlayerBlocks.PLACE, Sprite.PLAYER_1, 60, 40))
                .everyFrame(
                        block(PlayerBlocks.CHANGE, Sprite.PLAYER_0, Property.X, 1),
                        block(LoopBlocks.REPEAT, 20, change(sketch.number("busy"), 3)),
                        when(
                                block(CollisionBlocks.TOUCHING, Sprite.PLAYER_0, Sprite.PLAYER_1),
                                List.of(when(is(done, "=", 0), List.of(set(done, 1), slow)))));
        Bench game = Bench.of(sketch.project());

        Trouble trouble = game.playToTrouble();

        assertThat(trouble.kind()).isEqualTo(Trouble.Kind.OVERRUN);
        assertThat(trouble.culprits()).startsWith(at(slow));
        assertThat(game.play(60).troubles).hasSize(1);
        assertThat(game.debugger.heat().costs().get(at(slow)).worst()).isGreaterThan(1000);
        game.debugger.goToFrame(trouble.frame());
        assertThat(game.value("done")).isZero();
        assertThat(game.play(1).value("done")).isEqualTo(1);
    }

    @Test
    void anEndlessLoopIsBlamedAndNotWhatItCalls() {
        Variable clock = sketch.number("clock");
        Subroutine work = sketch.define("work", change(sketch.number("a"), 3), change(sketch.number("b"), 5));
        Block endless = block(
                LoopBlocks.WHILE,
                LoopBlocks.Mode.WHILE,
                is(clock, "=", 30),
                List.of(call(work), change(sketch.number("c"), 7), call(work)));
        Bench game = Bench.of(sketch.everyFrame(change(clock, 1), endless).project());

        Trouble trouble = game.playToTrouble();

        assertThat(trouble.kind()).isEqualTo(Trouble.Kind.HANG);
        assertThat(trouble.culprits()).containsExactly(at(endless));
        game.debugger.goToFrame(trouble.frame());
        assertThat(game.value("clock")).isEqualTo(29);
    }

    @Test
    void aStackThatRunsIntoTheVariablesIsBlamedOnTheBlockThatPushes() {
        Variable clock = sketch.number("clock");
        Block greedy = block(CodeBlocks.ASSEMBLY, " pha\n".repeat(40) + " pla\n".repeat(40));
        Block calling = call(sketch.define("hoard", greedy));
        Bench game = Bench.of(sketch.everyFrame(change(clock, 1), when(is(clock, "=", 12), List.of(calling)))
                .project());

        Trouble trouble = game.playToTrouble();

        assertThat(trouble.kind()).isEqualTo(Trouble.Kind.STACK_COLLISION);
        assertThat(trouble.culprits()).containsExactly(at(greedy), at(calling));
        game.debugger.goTo(trouble);
        assertThat(game.debugger.stop().map(Stop::source)).contains(at(greedy));
        assertThat(game.value("clock")).isEqualTo(12);
    }

    @Test
    void theBlameReachesIntoOtherBanks() {
        Variable clock = sketch.number("clock");
        List<Variable> some =
                IntStream.range(0, 8).mapToObj(i -> sketch.number("v" + i)).toList();
        Random random = new Random(1);
        for (int part = 0; part < 12; part++) {
            Stream<Block> bulk = Stream.generate(() -> set(
                            some.get(random.nextInt(8)),
                            math(some.get(random.nextInt(8)), "+", 3 + random.nextInt(200))))
                    .limit(70);
            sketch.everyFrame(when(
                    is(clock, "=", 10 + part),
                    List.of(call(sketch.define("part " + part, bulk.toArray(Block[]::new))))));
        }
        Block slow = block(LoopBlocks.REPEAT, 250, change(some.get(0), math(some.get(0), "×", 3)));
        Block calling = call(sketch.define("slow", slow));
        Bench game = Bench.of(sketch.everyFrame(change(clock, 1), when(is(clock, "=", 40), List.of(calling)))
                .project());

        assertThat(game.playToTrouble().culprits()).startsWith(at(slow));

        game.debugger.goToFrame(0);
        game.debugger.setBreakpoints(Set.of(at(slow)));
        assertThat(game.playToStop().calls()).containsExactly(at(slow), at(calling));
        assertThat(game.map.program().lines().runs().stream()
                        .map(run -> run.bank())
                        .distinct())
                .hasSizeGreaterThan(1);
    }
}
