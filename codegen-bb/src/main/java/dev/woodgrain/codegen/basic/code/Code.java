package dev.woodgrain.codegen.basic.code;

import dev.woodgrain.codegen.basic.code.Op.BankStart;
import dev.woodgrain.codegen.basic.code.Op.Mark;
import dev.woodgrain.codegen.basic.code.Op.Verbatim;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A whole program, bank after bank.
 *
 * @param entries the marks and tables that are named from outside the steps: by assembly, a constant or the kernel
 * @param foreignBanks the bank of each label that the steps go to but the user's assembly defines
 */
public record Code(List<Step> steps, Set<String> entries, Map<String, Integer> foreignBanks) {
    public Code {
        steps = List.copyOf(steps);
    }

    public Code with(List<Step> others) {
        return new Code(others, entries, foreignBanks);
    }

    public Op op(int position) {
        return steps.get(position).op();
    }

    public int length() {
        return steps.size();
    }

    /** The position of each mark. */
    public Map<String, Integer> marks() {
        Map<String, Integer> marks = new HashMap<>();
        for (int i = 0; i < length(); i++) {
            if (op(i) instanceof Mark mark) {
                marks.put(mark.name(), i);
            }
        }
        return marks;
    }

    /** The bank at each position. */
    public int[] banks() {
        int[] banks = new int[length()];
        int bank = 1;
        for (int i = 0; i < length(); i++) {
            if (op(i) instanceof BankStart start) {
                bank = start.number();
            }
            banks[i] = bank;
        }
        return banks;
    }

    /** Whether control may arrive at a position from somewhere that the steps do not show. */
    public boolean isEntry(int position) {
        Op op = op(position);
        return (op instanceof Mark mark && entries.contains(mark.name()))
                || (op instanceof Verbatim assembly && assembly.entered());
    }
}
