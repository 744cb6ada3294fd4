package dev.woodgrain.codegen.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.play.Playthrough;
import java.util.stream.LongStream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a longer run, set {@code -Dwoodgrain.programs=10000}. */
class RandomBlocksTest {
    static LongStream seeds() {
        return LongStream.range(0, Long.getLong("woodgrain.programs", 60));
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRomComputesWhatTheInterpreterDoes(long seed) {
        Project project = RandomBlocks.project(seed);
        BlockInterpreter expected = new BlockInterpreter(project);

        Playthrough game = Playthrough.ignoringTime(project);

        for (Variable variable : project.variables()) {
            for (int index = 0; index < variable.length(); index++) {
                boolean used = game.build().sourceMap().variables().containsKey(variable.id());
                int actual = !used
                        ? 0
                        : variable.kind() == Variable.Kind.LIST
                                ? game.item(variable.name(), index)
                                : game.variable(variable.name());
                assertThat(actual)
                        .as("%s in%n%s", variable.name(), game.build().basic())
                        .isEqualTo(expected.valueOf(variable, index));
            }
        }
    }
}
