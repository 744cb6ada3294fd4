package dev.woodgrain.codegen.generator.blocks;

import dev.woodgrain.blocks.check.Problem;
import dev.woodgrain.blocks.project.Id;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Who calls which subroutine. The console's stack is far too small for a subroutine that calls itself. */
final class Calls {
    private static final int DEEPEST = 64;

    private record Call(Id block, Id callee) {}

    private final Set<Id> called = new HashSet<>();
    private final Deque<Id> toTranslate = new ArrayDeque<>();
    private final Map<Id, List<Call>> callsFrom = new LinkedHashMap<>();
    private final Map<Id, Integer> depths = new HashMap<>();
    private final Set<Id> open = new LinkedHashSet<>();
    private final List<Problem> problems = new ArrayList<>();

    private final Function<Id, String> nameOf;

    Calls(Function<Id, String> nameOf) {
        this.nameOf = nameOf;
    }

    /** The caller is the top block of the stack that the call is in. */
    void note(Id caller, Id block, Id callee) {
        callsFrom.computeIfAbsent(caller, first -> new ArrayList<>()).add(new Call(block, callee));
        if (called.add(callee)) {
            toTranslate.add(callee);
        }
    }

    /** Each subroutine comes once, after the first call to it was noted. */
    Optional<Id> nextToTranslate() {
        return Optional.ofNullable(toTranslate.poll());
    }

    List<Problem> problems() {
        callsFrom.keySet().forEach(this::depth);
        return problems;
    }

    private int depth(Id caller) {
        Integer known = depths.get(caller);
        if (known != null) {
            return known;
        }
        open.add(caller);
        int depth = 0;
        for (Call call : callsFrom.getOrDefault(caller, List.of())) {
            if (open.contains(call.callee())) {
                problems.add(Problem.error(
                        call.block(),
                        "This call leads back to the subroutine that it is in (" + circleFrom(call.callee())
                                + "), and the console’s stack has no room for that.",
                        "Use a repeat block instead."));
            } else if (open.size() > DEEPEST || open.size() + depth(call.callee()) > DEEPEST) {
                problems.add(Problem.error(
                        call.block(),
                        "Here subroutines call each other more than " + DEEPEST + " levels deep.",
                        "Call some of them one after the other instead."));
            } else {
                depth = Math.max(depth, 1 + depth(call.callee()));
            }
        }
        open.remove(caller);
        depths.put(caller, depth);
        return depth;
    }

    private String circleFrom(Id first) {
        return Stream.concat(open.stream().dropWhile(id -> !id.equals(first)), Stream.of(first))
                .map(id -> "“" + nameOf.apply(id) + "”")
                .collect(Collectors.joining(" calls "));
    }
}
