package dev.woodgrain.codegen.assembler;

import dev.woodgrain.codegen.assembler.syntax.AssemblyError;
import dev.woodgrain.codegen.assembler.syntax.Listing;
import dev.woodgrain.codegen.source.SourceFault;
import dev.woodgrain.codegen.source.SourceFolder;
import dev.woodgrain.codegen.source.SourceSpan;
import dev.woodgrain.codegen.source.SourceText;
import java.util.Collections;
import java.util.List;
import java.util.Optional;

/** Turns DASM source into a ROM. It goes through the source again and again, until every name has settled. */
public final class Assembler {
    private Assembler() {}

    /** Assembles a program, looking in the folder for what it includes. */
    public static Assembled assemble(SourceText source, SourceFolder folder) {
        SourceSpan start = new SourceSpan(source.name(), 1, 1, 1);
        try {
            Sources.checkSize(source.name(), source.text().length());
        } catch (AssemblyError error) {
            return new Assembled(
                    new byte[0], Collections.emptySortedMap(), List.of(), List.of(), List.of(error.at(start)));
        }
        Listing program = Listing.of(source);
        Limits limits = new Limits();
        Symbols symbols = new Symbols();
        Output output = new Output();
        Sources sources = new Sources(folder, limits);
        for (int passes = 1; ; passes++) {
            Pass pass = new Pass(symbols, output, sources, limits);
            Report report = pass.run(program);
            Optional<String> unsettled = pass.stopped() ? Optional.empty() : symbols.unsettled();
            if (unsettled.isEmpty() || passes == Limits.PASSES) {
                unsettled.ifPresent(name -> report.add(neverSettles(name, start)));
                return new Assembled(
                        output.bytes(), symbols.values(), output.placements(), report.echoes(), report.faults());
            }
        }
    }

    private static SourceFault neverSettles(String name, SourceSpan span) {
        return SourceFault.error(
                span,
                AssemblyError.quoted(name) + " still changes after " + Limits.PASSES + " passes.",
                "Look for an IF, a DS or an ORG above it that depends on it.");
    }
}
