package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.source.SourceSpan;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/**
 * An operation, and the statement that it came from.
 *
 * @param sharers the other statements that it does the work of, since their own copies were merged with it
 */
public record Step(Op op, SourceSpan source, List<SourceSpan> sharers) {
    public Step(Op op, SourceSpan source) {
        this(op, source, List.of());
    }

    public Step with(Op other) {
        return new Step(other, source, sharers);
    }

    /** This step, standing in for some others as well. */
    public Step alsoFor(List<Step> others) {
        Set<SourceSpan> all = new LinkedHashSet<>(sharers);
        for (Step other : others) {
            all.add(other.source);
            all.addAll(other.sharers);
        }
        all.remove(source);
        return new Step(op, source, List.copyOf(all));
    }
}
