package dev.woodgrain.codegen.basic.syntax.parser;

import static org.assertj.core.api.Assertions.assertThat;

import dev.woodgrain.codegen.basic.syntax.printer.BasicPrinter;
import dev.woodgrain.codegen.source.Damage;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceText;
import dev.woodgrain.peers.Peer;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

/** Reads the conformance programs: as they are, as other editors save them, and damaged. */
class WholeProgramsTest {
    private static List<String> programs() throws IOException {
        List<String> texts = new ArrayList<>();
        try (Stream<Path> files = Files.walk(Peer.ROOT.resolve("codegen-bb/conformance"))) {
            for (Path file : files.filter(path -> path.toString().endsWith(".bas"))
                    .sorted()
                    .toList()) {
                texts.add(Files.readString(file));
            }
        }
        assertThat(texts).isNotEmpty();
        return texts;
    }

    private static String reprinted(String text) {
        ParsedProgram parsed = BasicParser.parse(new SourceText("test.bas", text));
        assertThat(parsed.faults()).isEmpty();
        return BasicPrinter.print(parsed.program()).text();
    }

    @Test
    void whatIsPrintedReadsBackTheSame() throws IOException {
        for (String program : programs()) {
            String printed = reprinted(program);
            assertThat(reprinted(printed)).isEqualTo(printed);
        }
    }

    @Test
    void lineEndsTabsAndAByteOrderMarkChangeNothing() throws IOException {
        for (String program : programs()) {
            for (String lineEnd : List.of("\r\n", "\r")) {
                String saved = "\uFEFF"
                        + program.stripTrailing().replace("\n ", "\n\t").replace("\n", lineEnd);
                assertThat(reprinted(saved)).isEqualTo(reprinted(program));
            }
        }
    }

    @Test
    void damagedProgramsGiveFaultsOrATreeThatPrints() throws IOException {
        Random random = new Random(1977);
        int refused = 0;
        for (String program : programs()) {
            for (int round = 0; round < 100; round++) {
                String damaged = Damage.to(program, random);
                ParsedProgram parsed = BasicParser.parse(new SourceText("test.bas", damaged));
                long lines = damaged.lines().count();
                assertThat(parsed.faults())
                        .allMatch(fault ->
                                fault.span().line() <= lines && fault.span().column() >= 1);
                if (parsed.succeeded()) {
                    String printed = BasicPrinter.print(parsed.program()).text();
                    assertThat(BasicParser.parse(new SourceText("printed.bas", printed))
                                    .faults())
                            .as(printed)
                            .noneMatch(SourceFault::isError);
                } else {
                    refused++;
                }
            }
        }
        assertThat(refused).isGreaterThan(1000);
    }
}
