package dev.woodgrain.codegen.basic.optimise;

import dev.woodgrain.codegen.basic.code.Code;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/**
 * Runs the passes in order. None changes the user's assembly, and none drops an access to hardware that would have
 * happened, or moves one past another.
 */
public final class Optimiser {
    /** Each round of tidying can open the way for another, but after two there is next to nothing to gain. */
    private static final int MOST_ROUNDS = 2;

    private final Marks names = new Marks();
    private @Nullable Code tidied;

    private Optimiser() {}

    /**
     * Code that does the same in fewer bytes.
     *
     * @param foldedCalls for each line of a subroutine that is now run into, the line of its one call
     */
    public record Optimised(Code code, Map<Integer, Integer> foldedCalls) {}

    /**
     * Optimises a whole program.
     *
     * @param stackBytes how deep the stack may grow
     * @param bareTables whether the program may read on from one table into the next
     */
    public static Optimised optimise(Code code, int stackBytes, boolean bareTables) {
        return new Optimiser().run(code, stackBytes, bareTables);
    }

    private Optimised run(Code generated, int stackBytes, boolean bareTables) {
        Code code = tidy(DataTables.moveAside(generated));
        Calls calls = new Calls(code, names);
        code = peephole(tidy(calls.shortenTails(calls.inline(code))));
        code = tidy(settle(code, unmerged -> Tails.merge(unmerged, names)));
        code = Grouping.group(code);
        code = settle(tidy(Tracking.track(code)), this::peephole);
        code = settle(code, repeating -> Outlining.outline(repeating, names, CallSites.in(repeating, stackBytes)));
        code = tidy(settle(calls.shortenTails(code), unmerged -> Tails.merge(unmerged, names)));
        code = bareTables ? code : DataTables.share(code, names);
        code = Shortening.branch(settle(code, far -> Shortening.relay(far, names)), names);
        return new Optimised(code, calls.folded());
    }

    private Code peephole(Code code) {
        return Peephole.improve(code, names);
    }

    private Code tidy(Code code) {
        if (code != tidied) {
            tidied = settle(
                    code, untidy -> Placing.place(Unreachable.drop(Threading.thread(untidy, names), names), names));
        }
        return tidied;
    }

    /** Repeats a pass until it changes nothing. */
    private static Code settle(Code start, UnaryOperator<Code> pass) {
        Code code = start;
        for (int round = 0; round < MOST_ROUNDS; round++) {
            Code next = pass.apply(code);
            if (next == code) {
                break;
            }
            code = next;
        }
        return code;
    }
}
