package dev.woodgrain.codegen.basic.generate;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.check.Names;
import dev.woodgrain.codegen.basic.check.Scratchpad;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Operand;
import dev.woodgrain.codegen.basic.code.StackDepths;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.source.SourceSpan;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.IntStream;

/**
 * What the generator may do to make smaller code, as a first pass over the program found.
 *
 * @param spareTemps the temps that the program never names
 * @param roomy the statements at which the stack has room for a call of the compiler's own
 * @param readsTemp1 whether the program may want what {@code **} and {@code //} leave in {@code temp1}
 */
record Liberties(List<Operand> spareTemps, Set<SourceSpan> roomy, boolean readsTemp1) {
    static final Liberties NONE = new Liberties(List.of(), Set.of(), true);

    private static final Set<Routine> LEAVING_TEMP1 = Set.of(Routine.MULTIPLY_WIDE, Routine.DIVIDE_WITH_REMAINDER);

    /** Works out where the stack has room only if the first pass wanted to know. */
    static Liberties of(Code draft, Names names, boolean wantsCalls) {
        return new Liberties(
                Scratchpad.unnamed(names),
                wantsCalls ? roomyIn(draft, Scratchpad.stackBytes(names)) : Set.of(),
                names.isNamed(names.kernelVariable("temp1").value()));
    }

    /** Whether a second pass would make anything smaller than the first did. */
    boolean improveOn(Code draft) {
        return !roomy.isEmpty()
                || IntStream.range(0, draft.length())
                        .anyMatch(i -> draft.op(i) instanceof Op.Library call
                                ? !readsTemp1 && LEAVING_TEMP1.contains(call.routine())
                                : !spareTemps.isEmpty()
                                        && draft.instructionAt(i).mnemonic() == Mnemonic.TSX);
    }

    boolean mayCall(SourceSpan statement) {
        return roomy.contains(statement);
    }

    private static Set<SourceSpan> roomyIn(Code draft, int stackBytes) {
        StackDepths depths = new StackDepths(draft);
        Set<SourceSpan> roomy = new HashSet<>();
        Set<SourceSpan> cramped = new HashSet<>();
        for (int i = 0; i < draft.length(); i++) {
            (depths.hasRoomForCall(i, stackBytes) ? roomy : cramped)
                    .add(draft.steps().get(i).source());
        }
        roomy.removeAll(cramped);
        return roomy;
    }
}
