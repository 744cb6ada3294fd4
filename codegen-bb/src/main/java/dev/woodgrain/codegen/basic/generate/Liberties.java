package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.check.Scratchpad;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.StackDepths;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * What the generator may do to make smaller code, as a first pass over the program found.
 *
 * @param spareTemps the temps that the program never names
 * @param roomy the statements at which the stack has room for a call of the compiler's own
 */
record Liberties(List<Operand> spareTemps, Set<SourceSpan> roomy) {
    static final Liberties NONE = new Liberties(List.of(), Set.of());

    static Liberties of(Code draft, Names names) {
        StackDepths depths = new StackDepths(draft);
        int stackBytes = Scratchpad.stackBytes(names);
        Set<SourceSpan> roomy = new HashSet<>();
        Set<SourceSpan> cramped = new HashSet<>();
        for (int i = 0; i < draft.length(); i++) {
            (depths.hasRoomForCall(i, stackBytes) ? roomy : cramped)
                    .add(draft.steps().get(i).source());
        }
        roomy.removeAll(cramped);
        return new Liberties(Scratchpad.unnamed(names), roomy);
    }

    boolean mayCall(SourceSpan statement) {
        return roomy.contains(statement);
    }
}
