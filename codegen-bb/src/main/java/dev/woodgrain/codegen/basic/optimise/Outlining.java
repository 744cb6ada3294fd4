package dev.woodgrain.codegen.basic.optimise;

import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PHA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.PLA;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.SED;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TSX;
import static dev.woodgrain.codegen.assembler.cpu.Mnemonic.TXS;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Index;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Op.Call;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Jump;
import dev.woodgrain.codegen.basic.code.Op.Library;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Return;
import dev.woodgrain.codegen.basic.code.Step;
import dev.woodgrain.codegen.basic.code.When;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** Makes a subroutine of instructions that stand in several places. Each place then takes twelve cycles more. */
final class Outlining {
    private static final int LONGEST = 48;
    private static final int CALL_BYTES = 3;

    /** What uses the stack; and a decimal sum, which is no quicker than stock's and so has no time to spare. */
    private static final Set<Mnemonic> STAYING = EnumSet.of(PHA, PLA, TSX, TXS, SED);
    /** The fewest bytes that are worth the time of a call. */
    private static final int LEAST_SAVING = 6;

    private final Code code;
    private final Marks names;
    private final Edits edits;
    private final Liveness liveness;
    private final BitSet allowed;
    private final int[] offsets;
    private final Map<Integer, List<Step>> subroutines = new TreeMap<>();

    /** The places where a run of so many steps stands. */
    private record Repeat(List<Integer> starts, int length, int saving) {}

    private Outlining(Code code, Marks names, BitSet allowed) {
        this.code = code;
        this.names = names;
        this.edits = new Edits(code, names);
        this.liveness = new Liveness(code);
        this.allowed = allowed;
        this.offsets = new int[code.length() + 1];
        for (int i = 0; i < code.length(); i++) {
            offsets[i + 1] = offsets[i] + code.op(i).size();
        }
    }

    /** Puts calls only at the allowed positions. */
    static Code outline(Code code, Marks names, BitSet allowed) {
        return new Outlining(code, names, allowed).outline();
    }

    private Code outline() {
        PriorityQueue<Repeat> repeats = new PriorityQueue<>(Comparator.comparingInt((Repeat repeat) -> -repeat.saving())
                .thenComparing(repeat -> repeat.starts().get(0))
                .thenComparingInt(Repeat::length));
        IntStream.range(0, code.length())
                .filter(i -> allowed.get(i) && code.op(i) instanceof Instruction)
                .boxed()
                .collect(Collectors.groupingBy(i -> code.bankAt(i)))
                .values()
                .forEach(starts -> extend(starts, 0, repeats));
        while (!repeats.isEmpty()) {
            Repeat stale = repeats.poll();
            Repeat repeat = assess(stale.starts(), stale.length());
            if (repeat.saving() == stale.saving()) {
                extract(repeat);
            } else if (repeat.saving() > 0) {
                repeats.add(repeat);
            }
        }
        return subroutines.isEmpty() ? code : edits.done().appending(subroutines);
    }

    /** Splits places that agree for so many steps by their next one. */
    private void extend(List<Integer> starts, int length, PriorityQueue<Repeat> repeats) {
        Map<Op, List<Integer>> byNext = new HashMap<>();
        for (int start : starts) {
            if (start + length < code.length() && canMove(code.op(start + length))) {
                byNext.computeIfAbsent(code.op(start + length), unused -> new ArrayList<>())
                        .add(start);
            }
        }
        byNext.forEach((op, alike) -> {
            if (alike.size() > 1) {
                Repeat repeat = assess(alike, length + 1);
                if (repeat.saving() > 0) {
                    repeats.add(new Repeat(alike, length + 1, repeat.saving()));
                }
                if (op instanceof Instruction && length + 1 < LONGEST) {
                    extend(alike, length + 1, repeats);
                }
            }
        });
    }

    /** A call can end a subroutine, as a jump. */
    private boolean canMove(Op op) {
        return (op instanceof Call call && code.positionOf(call.target()) != Code.FOREIGN)
                || (op instanceof Library library && !library.last())
                || (op instanceof Instruction instruction
                        && !STAYING.contains(instruction.mnemonic())
                        && !(instruction.index() == Index.X
                                && instruction.operand().value() == 0));
    }

    private Repeat assess(List<Integer> starts, int length) {
        int first = starts.get(0);
        int bytes = offsets[first + length] - offsets[first];
        List<Integer> usable = new ArrayList<>();
        int free = 0;
        for (int start : starts) {
            if (start >= free && bytes - CALL_BYTES >= LEAST_SAVING && edits.areUntouched(start, start + length)) {
                usable.add(start);
                free = start + length;
            }
        }
        int body = bytes + (code.op(first + length - 1) instanceof Instruction ? 1 : 0);
        return new Repeat(usable, length, usable.size() * (bytes - CALL_BYTES) - body);
    }

    private void extract(Repeat repeat) {
        String name = names.next("shared");
        int first = repeat.starts().get(0);
        int passedIn = 0;
        int passedOut = 0;
        for (int start : repeat.starts()) {
            passedIn |= liveness.before(start);
            passedOut |= liveness.after(start + repeat.length() - 1);
        }
        for (int start : repeat.starts()) {
            edits.remove(start + 1, start + repeat.length());
            edits.replace(start, new Call(name, passedIn));
        }
        List<Step> body = subroutines.computeIfAbsent(code.bankAt(first), unused -> new ArrayList<>());
        body.add(code.steps().get(first).with(new Mark(name)));
        for (int i = 0; i < repeat.length(); i++) {
            int offset = i;
            body.add(code.steps()
                    .get(first + offset)
                    .alsoFor(repeat.starts().stream()
                            .map(start -> code.steps().get(start + offset))
                            .toList()));
        }
        Step last = body.remove(body.size() - 1);
        if (last.op() instanceof Library call) {
            body.add(last.with(new Library(call.routine(), true)));
        } else if (last.op() instanceof Call call) {
            body.add(last.with(new Jump(When.ALWAYS, call.target())));
        } else {
            body.add(last);
            body.add(last.with(new Return(false, passedOut)));
        }
    }
}
