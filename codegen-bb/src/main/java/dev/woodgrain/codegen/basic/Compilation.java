package dev.woodgrain.codegen.basic;

import dev.woodgrain.codegen.source.SourceFault;
import java.util.List;
import java.util.Optional;

/**
 * What came of compiling a program.
 *
 * @param faults the errors and warnings, in the order of the text
 * @param program present unless one of the faults is an error
 */
public record Compilation(List<SourceFault> faults, Optional<CompiledProgram> program) {
    public Compilation {
        faults = List.copyOf(faults);
    }

    public List<SourceFault> errors() {
        return faults.stream().filter(SourceFault::isError).toList();
    }
}
