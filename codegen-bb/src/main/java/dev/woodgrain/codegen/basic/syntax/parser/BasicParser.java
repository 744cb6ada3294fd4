package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.List;

/** Reads a batari Basic file. It goes on after an error, with the next line, so that one run finds several. */
public final class BasicParser {
    private BasicParser() {}

    public static ParsedProgram parse(SourceText source) {
        Faults faults = new Faults();
        if (source.text().length() > Limits.FILE_CHARACTERS) {
            return refused(
                    source,
                    "The file has more than " + Limits.FILE_CHARACTERS + " characters.",
                    "Check that it is a batari Basic program.");
        }
        if (source.text().indexOf('\0') >= 0) {
            return refused(
                    source,
                    "The file is not plain text: it is binary, or was saved as UTF-16.",
                    "If it is a batari Basic program, save it as UTF-8.");
        }
        List<SourceLine> lines = Comments.linesOf(source, faults);
        LineParser parser = new LineParser(new Lines(lines), new Definitions(faults), new LabelUses(lines), faults, 0);
        return new ParsedProgram(new BasicProgram(parser.allLines()), faults.inOrder());
    }

    private static ParsedProgram refused(SourceText source, String cause, String remedy) {
        SourceFault fault = SourceFault.error(new SourceSpan(source.name(), 1, 1, 1), cause, remedy);
        return new ParsedProgram(new BasicProgram(List.of()), List.of(fault));
    }
}
