package dev.woodgrain.codegen.generator.lowering;

import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.List;

/** A routine as a flat list of lines, of which the first is its entry. */
public record Listing(Routine routine, List<Op> ops) {
    public Mark entry() {
        return routine.entry();
    }

    public Listing withOps(List<Op> changed) {
        return new Listing(routine, changed);
    }

    /** Those that the kernel calls. */
    public static List<Listing> hooks(List<Listing> listings) {
        return listings.stream()
                .filter(listing -> listing.routine.site().isHook())
                .toList();
    }

    public static Contents contents(List<Listing> listings) {
        return Contents.of(listings.stream()
                .flatMap(listing -> listing.ops.stream())
                .map(Op::step)
                .toList());
    }

    /** Whether it has to stay in one piece and in one place: it can be neither cut up nor copied into a caller. */
    public boolean isFixed() {
        return routine.site().isBinding()
                || ops.stream().anyMatch(op -> op.step() instanceof Verbatim lines && !lines.canBeCopied());
    }
}
