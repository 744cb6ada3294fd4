package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import java.util.List;

/** A routine as a flat list of lines, of which the first is its entry. */
public record Listing(Routine routine, List<Op> ops) {
    public Mark entry() {
        return routine.entry();
    }

    public Listing withOps(List<Op> changed) {
        return new Listing(routine, changed);
    }

    public static Contents contents(List<Listing> listings) {
        return Contents.of(listings.stream()
                .flatMap(listing -> listing.ops.stream())
                .map(Op::step)
                .toList());
    }
}
