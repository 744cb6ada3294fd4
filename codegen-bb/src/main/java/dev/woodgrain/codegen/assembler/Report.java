package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.SourceLine;
import dev.woodgrain.codegen.source.SourceFault;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The faults and the echoes of one pass. Only the last pass's are shown, since earlier ones lacked values. */
final class Report {
    private final Set<SourceFault> faults = new LinkedHashSet<>();
    private final Set<String> missingNames = new HashSet<>();
    private final List<String> echoes = new ArrayList<>();
    private int errors;

    void add(SourceFault fault) {
        boolean room = (fault.isError() ? errors : faults.size()) < Limits.FAULTS;
        if (room && faults.add(fault) && fault.isError()) {
            errors++;
        }
    }

    /** Replaces the others, which may only be for want of a later pass. */
    void addFatal(SourceFault fault) {
        faults.clear();
        faults.add(fault);
    }

    /** Reports a name once, at its first use. */
    void missing(String name, SourceLine line) {
        if (errors < Limits.FAULTS && missingNames.add(name)) {
            add(SourceFault.error(
                    line.span(),
                    AssemblyError.quoted(name) + " is not defined.",
                    name.equalsIgnoreCase("a")
                            ? "For the accumulator, write the instruction with no operand."
                            : "Check its spelling and its capitals, or define it."));
        }
    }

    void echo(String text) {
        echoes.add(text);
    }

    /** What the program last printed, as the end of a message. */
    String lastEcho() {
        return echoes.isEmpty()
                ? ""
                : " It says: " + echoes.get(echoes.size() - 1).strip();
    }

    List<SourceFault> faults() {
        return List.copyOf(faults);
    }

    List<String> echoes() {
        return List.copyOf(echoes);
    }
}
