package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.FarJump;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.SortedSet;
import java.util.TreeMap;
import java.util.TreeSet;

/**
 * The ways from bank to bank. A gate is a touch of a hotspot in one bank, followed at the next address of the other
 * bank by a jump. Gates fill three-byte slots, counted downwards from the same address in every bank.
 */
public final class Gates {
    private final int firstHotspot;
    private final int top;
    private final Map<Integer, SortedMap<Integer, String>> slotsByBank = new TreeMap<>();
    private final Map<FarJump, Integer> entrySlots = new TreeMap<>(Comparator.comparing(FarJump::label));

    /**
     * @param top the offset in a bank of the first byte above the gates
     * @param jumpsByBank where each bank goes, bank 1 first
     */
    public Gates(int firstHotspot, int top, List<? extends Iterable<FarJump>> jumpsByBank) {
        this.firstHotspot = firstHotspot;
        this.top = top;
        Map<FarJump, SortedSet<Integer>> users = new TreeMap<>(Comparator.comparing(FarJump::label));
        for (int bank = 1; bank <= jumpsByBank.size(); bank++) {
            for (FarJump jump : jumpsByBank.get(bank - 1)) {
                users.computeIfAbsent(jump, unused -> new TreeSet<>()).add(bank);
            }
        }
        // Gates that many banks share go first: the others can then fill the gaps between them.
        List<FarJump> jumps = new ArrayList<>(users.keySet());
        jumps.sort(Comparator.comparing(
                jump -> -users.getOrDefault(jump, new TreeSet<>()).size()));
        jumps.forEach(jump -> place(jump, users.getOrDefault(jump, new TreeSet<>())));
    }

    /** The room that a bank gives up, gaps included. */
    public int bytes(int bank) {
        SortedMap<Integer, String> slots = slots(bank);
        return slots.isEmpty() ? 0 : (slots.lastKey() + 1) * FarJump.GATE_BYTES;
    }

    /** Names each gate. Any bank's origin will do as a base, since the cartridge sees only the low 13 bits. */
    public void writeNames(AssemblyText out) {
        entrySlots.forEach((jump, slot) ->
                out.define(jump.gate(), AssemblyText.hex(0xF000 + top - (slot + 1) * FarJump.GATE_BYTES)));
    }

    /** Writes exactly {@link #bytes} bytes. */
    public void write(int bank, AssemblyText out) {
        for (int slot = bytes(bank) / FarJump.GATE_BYTES - 1; slot >= 0; slot--) {
            out.instruction(slots(bank).getOrDefault(slot, "ds " + FarJump.GATE_BYTES + ", $FF"));
        }
    }

    private void place(FarJump jump, SortedSet<Integer> users) {
        int exit = 0;
        while (!isFree(jump.bank(), exit) || !areFree(users, exit + 1)) {
            exit++;
        }
        slots(jump.bank()).put(exit, "jmp " + jump.label());
        String touch = "bit " + AssemblyText.hex(firstHotspot + jump.bank() - 1) + " ; " + jump.gate();
        for (int bank : users) {
            slots(bank).put(exit + 1, touch);
        }
        entrySlots.put(jump, exit + 1);
    }

    private boolean areFree(SortedSet<Integer> banks, int slot) {
        return banks.stream().allMatch(bank -> isFree(bank, slot));
    }

    private boolean isFree(int bank, int slot) {
        return !slots(bank).containsKey(slot);
    }

    private SortedMap<Integer, String> slots(int bank) {
        return slotsByBank.computeIfAbsent(bank, unused -> new TreeMap<>());
    }
}
