package dev.woodgrain.codegen.generator;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.blocks.edit.BlockTree;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Project;
import dev.woodgrain.blocks.project.Variable;
import dev.woodgrain.codegen.Build;
import dev.woodgrain.codegen.Builder;
import dev.woodgrain.codegen.Diagnostic;
import dev.woodgrain.codegen.play.Playthrough;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.regex.Pattern;
import java.util.stream.LongStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** For a longer run, set {@code -Dwoodgrain.programs=10000}, and perhaps {@code -Dwoodgrain.firstSeed}. */
class RandomBlocksTest {
    /** RAM, stack, ROM, the bank of pictures, and display RAM. */
    private static final Pattern LIMIT = Pattern.compile(
            "needs \\d+ bytes of|bytes of the console’s stack|does not fit on|the one bank|leaves display RAM");

    private static final int LONGEST_CALCULATION = 5000;
    private static final AtomicInteger MADE = new AtomicInteger();

    private static final AtomicInteger REFUSED = new AtomicInteger();

    static LongStream seeds() {
        long first = Long.getLong("woodgrain.firstSeed", 0);
        return LongStream.range(first, first + Long.getLong("woodgrain.programs", 60));
    }

    @AfterAll
    static void nearlyAllBuild() {
        System.out.printf("%s random programs: %s passed a limit.%n", MADE, REFUSED);
        assertThat(REFUSED.get() * 20).isLessThanOrEqualTo(MADE.get());
    }

    @ParameterizedTest
    @MethodSource("seeds")
    void theRomComputesWhatTheInterpreterDoes(long seed) {
        MADE.incrementAndGet();
        RandomBlocks random = RandomBlocks.of(seed);
        Project project = random.project();
        Build build = Builder.build(project);
        if (build.rom().isEmpty()) {
            assertThat(build.diagnostics())
                    .as("%s", build.basic())
                    .filteredOn(Diagnostic::isError)
                    .isNotEmpty()
                    .allSatisfy(error -> {
                        assertThat(error.cause()).containsPattern(LIMIT);
                        assertThat(error.blockId().flatMap(id -> BlockTree.find(project, new Id(id))))
                                .isPresent();
                    });
            REFUSED.incrementAndGet();
            return;
        }

        BlockInterpreter expected = new BlockInterpreter(random.project(), random.noise());
        for (Playthrough game : Playthrough.ignoringTime(project, build)) {
            game.playUntil("the calculation ends", LONGEST_CALCULATION, () -> game.variable(RandomBlocks.DONE) == 1);
            game.play(10);
            project.variables().stream()
                    .filter(variable -> !variable.name().contains("nois"))
                    .forEach(variable -> compare(variable, game, expected));
        }
    }

    private static void compare(Variable variable, Playthrough game, BlockInterpreter expected) {
        boolean used = game.build().sourceMap().variables().containsKey(variable.id());
        for (int index = 0; index < variable.length(); index++) {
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
