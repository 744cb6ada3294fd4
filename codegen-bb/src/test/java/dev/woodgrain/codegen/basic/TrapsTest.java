package dev.woodgrain.codegen.basic;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.emulator.Console;
import dev.woodgrain.emulator.UnknownCartridgeException;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;

/** The lines on which stock batari Basic fails, hangs or is wrong, and their safe forms. The table explains itself. */
class TrapsTest {
    private static final String START = " b = 7\n c = 3\n d = 20\n e = 100\n f = 200\n g = 2\n rand = 1\n";
    private static final String END = "\ndone\n drawscreen\n goto done\n";
    private static final Pattern REPEATED = Pattern.compile("«(\\d+)×(.*?)»");
    private static final int FRAMES = 4;

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "traps.txt", delimiter = '~', quoteCharacter = '`')
    void compilesToWhatWasMeantOrGivesAnError(String lines, String result, String message) {
        Compilation compilation = Game.compile(programOf(lines));

        assertThat(compilation.errors().isEmpty())
                .as("%s", compilation.faults())
                .isEqualTo(!result.equals("error"));
        if (message == null) {
            assertThat(compilation.faults()).isEmpty();
        } else {
            assertThat(compilation.faults()).map(SourceFault::cause).anyMatch(cause -> cause.contains(message));
        }
        if (!result.equals("error")) {
            Game game = Game.of(compilation).nextDrawscreen();
            valuesOf(result)
                    .forEach((name, value) -> assertThat(game.peek(addressOf(name, game.program())))
                            .as(name)
                            .isEqualTo(value));
        }
    }

    @ParameterizedTest(name = "{0}")
    @CsvFileSource(resources = "traps.txt", delimiter = '~', quoteCharacter = '`')
    void stockIsBlamedOnlyWhereItIsAtFault(String lines, String result, String message, @TempDir Path folder)
            throws IOException, UnknownCartridgeException {
        Peer.BB.require();
        if (result.equals("error")
                || (message != null && !message.contains("Stock") && !message.contains("another result"))) {
            return;
        }
        Optional<StockBuild> stock = StockBuild.of(programOf(lines), folder);
        boolean agrees = false;
        if (stock.isPresent()) {
            CompiledProgram ours = Game.of(programOf(lines)).program();
            Console console = Console.of(stock.get().rom());
            for (int frame = 0; frame < FRAMES; frame++) {
                console.runFrame();
            }
            agrees = console.frameNumber() == FRAMES
                    && valuesOf(result).entrySet().stream()
                            .allMatch(value -> console.peek(addressOf(value.getKey(), ours)) == value.getValue());
        }

        assertThat(agrees).isEqualTo(message == null);
    }

    private static String programOf(String lines) {
        String text = REPEATED.matcher(lines)
                .replaceAll(part ->
                        part.group(2).repeat(Integer.parseInt(part.group(1))).replace("$", "\\$"));
        String[] parts = text.replace('¶', '\n').split("§", -1);
        return switch (parts.length) {
            case 1 -> START + " " + parts[0] + END;
            case 2 -> " " + parts[0] + "\n" + START + parts[1] + END;
            default -> " " + parts[0] + "\n" + START + parts[1] + END + parts[2] + "\n";
        };
    }

    private static Map<String, Integer> valuesOf(String result) {
        Map<String, Integer> values = new LinkedHashMap<>();
        for (String pair : result.split(" ", -1)) {
            String[] sides = pair.split("=", -1);
            values.put(sides[0], Integer.decode(sides[1].replace('$', '#')));
        }
        return values;
    }

    private static int addressOf(String name, CompiledProgram program) {
        String[] parts = name.split("\\+", -1);
        return program.symbols().get(parts[0]) + (parts.length > 1 ? Integer.parseInt(parts[1]) : 0);
    }
}
