package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.lowering.Tidier;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Mark;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Step;
import dev.woodgrain.codegen.generator.program.Steps;
import dev.woodgrain.codegen.generator.program.Truth;
import dev.woodgrain.codegen.generator.program.Value;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;

/** Keeps calls within the stack's ten bytes, by copying a routine into its caller wherever they would go deeper. */
final class StackFitter {
    private static final int STACK_BYTES = 10;
    private static final int RETURN_ADDRESS = 2;
    private static final int KERNEL_COMMAND = 4;
    private static final int JUMP_TO_ANOTHER_BANK = 4;
    private static final int CALL_TO_ANOTHER_BANK = 6;

    /** Far more lines than any cartridge holds. */
    private static final int MOST_LINES = 20_000;

    /** The call through which a routine needs the most stack, if any call is to blame. */
    private record Deepest(int bytes, Optional<Op> call) {}

    private final Map<Mark, Listing> routines = new LinkedHashMap<>();
    private final Map<Mark, Deepest> depths = new HashMap<>();
    private final IdentityHashMap<Step, Integer> ownNeeds = new IdentityHashMap<>();
    private final boolean banked;
    private final int stackBytes;
    private final boolean dpcPlus;

    private StackFitter(List<Listing> listings, RomSize size) {
        banked = size.isBanked();
        dpcPlus = size == RomSize.DPC_PLUS;
        stackBytes = STACK_BYTES + (dpcPlus && FreeRam.lendsToStack(listings) ? 1 + FreeRam.LENT_TO_STACK : 0);

        listings.forEach(listing -> routines.put(listing.entry(), listing));
    }

    /** The program has no recursion. It is empty if the copies would make it too long for any cartridge. */
    static Optional<List<Listing>> fit(List<Listing> listings, RomSize size) {
        StackFitter fitter = new StackFitter(listings, size);
        for (Optional<Mark> top = fitter.tooDeep(); top.isPresent(); top = fitter.tooDeep()) {
            fitter.flatten(top.get());
            if (fitter.routines.values().stream()
                            .mapToInt(listing -> listing.ops().size())
                            .sum()
                    > MOST_LINES) {
                return Optional.empty();
            }
        }
        return Optional.of(Tidier.tidy(List.copyOf(fitter.routines.values())).stream()
                .map(listing -> listing.withOps(listing.ops().stream()
                        .filter(op -> op.callee().filter(fitter::isHook).isEmpty())
                        .toList()))
                .toList());
    }

    /** The kernel makes the calls to these. */
    private boolean isHook(Mark entry) {
        return listing(entry).routine().site().isHook();
    }

    /** How many are on the stack for the way into a routine. The DPC+ minikernel drops the kernel's own. */
    private int returnAddresses(Mark entry) {
        return switch (listing(entry).routine().site()) {
            case VBLANK -> dpcPlus ? 3 : 2;
            case MINIKERNEL -> dpcPlus ? 1 : 2;
            default -> 1;
        };
    }

    private Optional<Mark> tooDeep() {
        depths.clear();
        return routines.keySet().stream()
                .filter(entry -> depth(entry).bytes() > stackBytes)
                .max(Comparator.comparingInt(entry -> depth(entry).bytes()));
    }

    private Deepest depth(Mark entry) {
        Deepest known = depths.get(entry);
        if (known != null) {
            return known;
        }
        Deepest deepest = new Deepest(0, Optional.empty());
        for (Op op : listing(entry).ops()) {

            int own = Math.max(ownNeeds.computeIfAbsent(op.step(), this::ownNeed), banked ? JUMP_TO_ANOTHER_BANK : 0);
            int bytes = Math.max(
                    own,
                    op.callee()
                            .map(callee -> RETURN_ADDRESS * returnAddresses(callee)
                                    + depth(callee).bytes())
                            .orElse(0));
            if (bytes > deepest.bytes()) {
                deepest = new Deepest(bytes, op.callee().map(callee -> op));
            }
        }
        depths.put(entry, deepest);
        return deepest;
    }

    /** Banks are not settled yet, so whatever might cross to another is taken to. */
    private int ownNeed(Step step) {
        if (step instanceof Verbatim lines) {
            return lines.stackBytes();
        }
        Contents line = Contents.of(step);
        boolean command = line.has(KernelStep.DrawScreen.class)
                || line.has(KernelStep.Draw.class)
                || line.has(KernelStep.ClearPlayfield.class)
                || line.has(KernelStep.Scroll.class)
                || line.has(Truth.PixelLit.class);
        boolean calls = line.has(Step.Call.class) || StockSizes.callsMathLibrary(line);
        if (banked && (command || calls)) {
            return CALL_TO_ANOTHER_BANK;
        }
        return command ? KERNEL_COMMAND : calls || line.has(Value.NextRandom.class) ? RETURN_ADDRESS : 0;
    }

    /** Of the calls on the deepest way down from a routine, replaces the one that adds least to the program. */
    private void flatten(Mark top) {
        Map<Mark, Long> callCounts = routines.values().stream()
                .flatMap(listing -> listing.ops().stream())
                .flatMap(op -> op.callee().stream())
                .collect(Collectors.groupingBy(callee -> callee, Collectors.counting()));
        List<Mark> callers = new ArrayList<>();
        for (Mark caller = top; depth(caller).call().isPresent(); caller = deepestCallee(caller)) {
            if (!listing(deepestCallee(caller)).isFixed()) {
                callers.add(caller);
            }
        }
        if (callers.isEmpty()) {
            throw refusal(top);
        }
        Mark caller = Collections.min(callers, Comparator.comparingLong(candidate -> {
            Mark callee = deepestCallee(candidate);
            return listing(callee).ops().size() * (callCounts.getOrDefault(callee, 1L) - 1);
        }));
        Mark callee = deepestCallee(caller);
        List<Op> ops = new ArrayList<>();
        for (Op op : listing(caller).ops()) {
            ops.addAll(op.callee().equals(Optional.of(callee)) ? copyFor(op, listing(callee)) : List.of(op));
        }
        routines.put(caller, listing(caller).withOps(ops));
    }

    private Refusal refusal(Mark top) {
        List<String> names = new ArrayList<>();
        List<Id> blocks = new ArrayList<>();
        for (Mark caller = top; depth(caller).call().isPresent(); caller = deepestCallee(caller)) {
            names.add("“" + deepestCallee(caller).name() + "”");
            blocks.addAll(depth(caller).call().orElseThrow().blocks());
        }
        return new Refusal(
                blocks,
                "The calls through " + String.join(", ", names) + " need "
                        + depth(top).bytes() + " bytes of the console’s stack, which has " + stackBytes + ".",
                "Call one of them from an event, and not from another subroutine.");
    }

    private static List<Op> copyFor(Op call, Listing callee) {
        Map<Mark, Mark> copies = new HashMap<>();
        Listing.contents(List.of(callee)).all(Mark.class).forEach(mark -> copies.put(mark, new Mark(mark.name())));
        Mark end = new Mark(callee.entry().name() + " done");
        List<Op> ops = new ArrayList<>();
        ops.add(call.doing(Steps.jump(Objects.requireNonNull(copies.get(callee.entry())))));
        ops.add(new Op(Steps.jump(end), call.blocks()));
        for (Op op : callee.ops()) {
            if (op.step() instanceof Mark mark) {
                ops.add(op.doing(Objects.requireNonNull(copies.get(mark))));
            } else if (op.action() instanceof Step.Jump jump) {
                ops.add(op.doing(Steps.jump(copies.getOrDefault(jump.target(), jump.target()))));
            } else {
                ops.add(op.mayReturn() ? op.doing(Steps.jump(end)) : new Op(op.step(), op.blocks()));
            }
        }
        ops.add(new Op(end, call.blocks()));
        return ops;
    }

    private Mark deepestCallee(Mark caller) {
        return depth(caller).call().flatMap(Op::callee).orElseThrow();
    }

    private Listing listing(Mark entry) {
        return Objects.requireNonNull(routines.get(entry));
    }
}
