package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.assembler.cpu.Mnemonic;
import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Instruction;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** A whole program, bank after bank. */
public final class Code {
    /** The mark that the kernel calls before each picture, if there is one. */
    public static final String VBLANK = "vblank_bB_code";

    /** Begins the name of the mark that stands at a label which is an entry point. */
    public static final String DOOR = "wg_entry_";

    /** The position of a label that the user's assembly defines. */
    public static final int FOREIGN = -1;

    private static final Instruction NOT_AN_INSTRUCTION = new Instruction(Mnemonic.NOP);
    private static final int[] NOWHERE = {};

    private final List<Step> steps;
    private final Set<String> entries;
    private final Set<String> doors;
    private final Map<String, Integer> foreignBanks;

    // Every pass of the optimiser asks for these.
    private final Op[] ops;
    private final int[] banks;
    private final int[][] targets;
    private final Map<String, Integer> marks;

    /**
     * @param entries the marks and tables that are named from outside the steps: by assembly, a constant or the kernel
     * @param doors the marks that a debugger may go to, with nothing in the registers or on the stack
     * @param foreignBanks the bank of each label that the steps go to but the user's assembly defines
     */
    public Code(List<Step> steps, Set<String> entries, Set<String> doors, Map<String, Integer> foreignBanks) {
        this.steps = Collections.unmodifiableList(new ArrayList<>(steps));
        this.marks = new HashMap<>(steps.size() / 2);
        this.entries = entries;
        this.doors = doors;
        this.foreignBanks = foreignBanks;
        this.ops = new Op[steps.size()];
        this.banks = new int[ops.length];
        this.targets = new int[ops.length][];
        int bank = 1;
        for (int i = 0; i < ops.length; i++) {
            ops[i] = steps.get(i).op();
            if (ops[i] instanceof BankStart start) {
                bank = start.number();
            } else if (ops[i] instanceof Mark mark) {
                marks.put(mark.name(), i);
            }
            banks[i] = bank;
        }
        for (int i = 0; i < ops.length; i++) {
            if (ops[i] instanceof Op.Jump jump) {
                targets[i] = new int[] {positionOf(jump.target())};
            } else {
                targets[i] = ops[i] instanceof Instruction || ops[i] instanceof Mark
                        ? NOWHERE
                        : positionsOf(ops[i].targets());
            }
        }
    }

    public Code with(List<Step> others) {
        return new Code(others, entries, doors, foreignBanks);
    }

    public List<Step> steps() {
        return steps;
    }

    public Set<String> entries() {
        return entries;
    }

    public Map<String, Integer> foreignBanks() {
        return foreignBanks;
    }

    public Op op(int position) {
        return ops[position];
    }

    public int length() {
        return ops.length;
    }

    /** The instruction at a position; a NOP where there is anything else, or nothing. */
    public Instruction instructionAt(int position) {
        return position >= 0 && position < length() && op(position) instanceof Instruction instruction
                ? instruction
                : NOT_AN_INSTRUCTION;
    }

    /** The first position from this one on that is not a mark. */
    public int pastMarks(int position) {
        int next = position;
        while (next < length() && op(next) instanceof Mark) {
            next++;
        }
        return next;
    }

    /** This code with more steps at the ends of banks, by the banks' numbers. */
    public Code appending(Map<Integer, List<Step>> additions) {
        List<Step> all = new ArrayList<>();
        int bank = 0;
        for (Step step : steps) {
            if (step.op() instanceof BankStart start) {
                all.addAll(additions.getOrDefault(bank, List.of()));
                bank = start.number();
            }
            all.add(step);
        }
        all.addAll(additions.getOrDefault(bank, List.of()));
        return with(all);
    }

    /** The position of a mark, or {@link #FOREIGN}. */
    public int positionOf(String mark) {
        return marks.getOrDefault(mark, FOREIGN);
    }

    /** The positions of a step's {@link Op#targets()}. The array is not a copy. */
    public int[] targetsOf(int position) {
        return targets[position];
    }

    /** The position that a jump or a call goes to. */
    public int targetOf(int position) {
        return targets[position][0];
    }

    public int bankAt(int position) {
        return banks[position];
    }

    /** Whether two positions are in one bank, and neither is {@link #FOREIGN}. */
    public boolean areInOneBank(int first, int second) {
        return first != FOREIGN && second != FOREIGN && banks[first] == banks[second];
    }

    /** Whether control may arrive at a position from somewhere that the steps do not show. */
    public boolean isEntry(int position) {
        return isCalledFromOutside(position) || (op(position) instanceof Mark mark && doors.contains(mark.name()));
    }

    /** Whether it may also arrive with calls on the stack that the steps do not show. */
    public boolean isCalledFromOutside(int position) {
        Op op = op(position);
        return (op instanceof Mark mark && entries.contains(mark.name()))
                || (op instanceof Verbatim assembly && assembly.entered());
    }

    private int[] positionsOf(List<String> names) {
        int[] positions = new int[names.size()];
        for (int i = 0; i < positions.length; i++) {
            positions[i] = positionOf(names.get(i));
        }
        return positions;
    }
}
