package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.basic.check.CheckedProgram;
import dev.woodgrain.codegen.basic.check.Faults;
import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.check.Values;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.source.SourceSpan;

/** What the generator of every family of statements works with. */
record Context(CheckedProgram program, Output out, Values values, Expressions expressions, Liberties liberties) {
    Names names() {
        return program.names();
    }

    Faults faults() {
        return program.faults();
    }

    Kernel kernel() {
        return program.kernel();
    }

    boolean isDpcPlus() {
        return program.settings().isDpcPlus();
    }

    /** Whether the kernel is DPC+. If not, that is reported. */
    boolean needsDpcPlus(String what, SourceSpan span) {
        if (!isDpcPlus()) {
            faults().error(span, "Only the DPC+ kernel has " + what + ".", "Put \"set kernel DPC+\" at the top.");
        }
        return isDpcPlus();
    }

    /** Whether the kernel is the standard one. If not, that is reported. */
    boolean needsStandardKernel(String what, SourceSpan span) {
        if (isDpcPlus()) {
            faults().error(
                            span,
                            "The DPC+ kernel does not have " + what + ".",
                            "Remove it, or use the standard kernel.");
        }
        return !isDpcPlus();
    }
}
