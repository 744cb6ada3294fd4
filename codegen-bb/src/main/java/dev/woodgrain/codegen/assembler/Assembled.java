package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.source.SourceFault;
import java.util.List;
import java.util.SortedMap;

/**
 * What the assembler made of a program. If there are errors, the rest is as far as it came.
 *
 * @param bytes the ROM
 * @param symbols the value of each label and constant; of local labels, those above the first {@code SUBROUTINE}
 * @param placements where each line's bytes went, in the order of the source
 * @param echoes what {@code ECHO} printed in the last pass
 */
@SuppressWarnings("ArrayRecordComponent")
public record Assembled(
        byte[] bytes,
        SortedMap<String, Integer> symbols,
        List<Placement> placements,
        List<String> echoes,
        List<SourceFault> faults) {
    public boolean succeeded() {
        return faults.stream().noneMatch(SourceFault::isError);
    }
}
