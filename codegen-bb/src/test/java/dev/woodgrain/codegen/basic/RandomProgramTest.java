package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Seeded programs leave the same RAM with the optimiser, without it, and in a plain interpreter. */
class RandomProgramTest {
    /** For a longer hunt, raise these with {@code -Dwoodgrain.programs} and {@code -Dwoodgrain.seed}. */
    private static final int PROGRAMS = Integer.getInteger("woodgrain.programs", 80);

    private static final int FIRST_SEED = Integer.getInteger("woodgrain.seed", 1);
    private static final int FRAMES = 5;

    @Test
    void compiledProgramsDoWhatTheInterpreterDoes() {
        for (int seed = FIRST_SEED; seed < FIRST_SEED + PROGRAMS; seed++) {
            String text = RandomProgram.of(seed);
            compare(text, false, seed);
            compare(text, true, seed);
        }
    }

    private static void compare(String text, boolean optimise, int seed) {
        Game game = Game.of(text, new CompileOptions(optimise));
        Map<String, Integer> symbols = game.program().symbols();
        Interpreter interpreter = new Interpreter(text, symbols);
        List<Integer> compared = IntStream.concat(
                        IntStream.range(symbols.get("var0"), symbols.get("y")),
                        Stream.of("rand", "player0height", "player1height").mapToInt(symbols::get))
                .boxed()
                .toList();
        for (int frame = 0; frame < FRAMES; frame++) {
            game.nextDrawscreen();
            interpreter.runToDrawscreen();
            String where = "seed " + seed + ", frame " + frame + (optimise ? ", optimised" : "");
            assertThat(compared.stream().filter(address -> game.peek(address) != interpreter.peek(address)))
                    .as("addresses that differ with %s", where)
                    .isEmpty();
            assertThat(game.score()).as("the score with %s", where).isEqualTo(interpreter.score());
        }
    }
}
