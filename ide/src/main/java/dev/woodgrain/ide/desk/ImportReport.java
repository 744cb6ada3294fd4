package dev.woodgrain.ide.desk;

import dev.woodgrain.blocks.vcsgm.Imported;
import dev.woodgrain.ide.dialog.Answer;
import dev.woodgrain.ide.dialog.Prompts;
import dev.woodgrain.ide.layout.Ruler;
import dev.woodgrain.ide.words.Words;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Collectors;

/** Tells the user what an import did not carry over. */
final class ImportReport {
    private static final int MOST_LINES = 8;
    private static final int LONGEST_LINE = 200;

    private ImportReport() {}

    static void tell(Prompts prompts, Path file, Imported imported) {
        List<String> findings = imported.findings().stream()
                .map(Imported.Finding::text)
                .distinct()
                .toList();
        if (findings.isEmpty()) {
            prompts.mention(Words.of("import.whole", file.getFileName()));
            return;
        }
        String list = findings.stream()
                .limit(MOST_LINES)
                .map(finding -> "• " + Ruler.shorten(finding, LONGEST_LINE))
                .collect(Collectors.joining("\n"));
        String more = findings.size() > MOST_LINES ? "\n" + Words.of("import.more", findings.size() - MOST_LINES) : "";
        prompts.ask(
                Words.of("import.in-part", file.getFileName()),
                Words.of("import.in-part.text", list + more),
                Answer.OK);
    }
}
