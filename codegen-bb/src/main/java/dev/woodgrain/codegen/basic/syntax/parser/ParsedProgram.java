package dev.woodgrain.codegen.basic.syntax.parser;

import dev.woodgrain.codegen.basic.syntax.BasicProgram;
import dev.woodgrain.codegen.source.SourceFault;
import java.util.List;

/** A program's tree and the faults in its text. A line with an error keeps its label but loses its statements. */
public record ParsedProgram(BasicProgram program, List<SourceFault> faults) {
    public ParsedProgram {
        faults = List.copyOf(faults);
    }

    public boolean succeeded() {
        return faults.stream().noneMatch(SourceFault::isError);
    }
}
