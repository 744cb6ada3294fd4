package dev.woodgrain.codegen.basic.link;

import dev.woodgrain.codegen.assembler.Assembled;
import dev.woodgrain.codegen.assembler.Placement;
import dev.woodgrain.codegen.basic.check.Settings;
import dev.woodgrain.codegen.basic.code.Code;
import dev.woodgrain.codegen.basic.code.Op;
import dev.woodgrain.codegen.basic.code.Reach;
import dev.woodgrain.codegen.basic.kernel.Listing;
import java.util.ArrayList;
import java.util.BitSet;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A branch or an index that carries into another page first reads in the old one. If a hotspot or a register of the
 * cartridge is there, that read switches banks or moves a pointer. This finds such places, and keeps what avoids them.
 */
final class Hazards {
    private static final int PAGE = 0xF00;
    private static final int IN_BANK = 0xFFF;
    private static final int BRANCH_BYTES = 2;

    /** The lowest and the highest of any cartridge. */
    private static final int FIRST_HOTSPOT = 0xFF4;

    private static final int LAST_HOTSPOT = 0xFFB;
    private static final int DPC_READ_REGISTERS = 0x28;
    private static final String NEXT_PAGE = "ALIGN 256";
    private static final int NUDGE_BYTES = 8;
    private static final String NUDGE = "ds " + NUDGE_BYTES + ", $EA ; nop, to keep a branch clear of the cartridge";

    /** Assembly that aligns itself stays where it is, however often its bank is nudged. */
    private static final int MOST_NUDGES = 16;

    private static final Pattern BRANCH = Pattern.compile("(?i)\\S*+\\s++b(cc|cs|eq|ne|mi|pl|vc|vs)\\s");

    private final Settings settings;
    private final Code code;
    private final BitSet forcedLong = new BitSet();
    private final Map<Integer, List<String>> openings = new TreeMap<>();

    Hazards(Settings settings, Code code) {
        this.settings = settings;
        this.code = code;
    }

    Reach reach() {
        return new Reach(code, forcedLong);
    }

    /** The directives to put at the start of some banks, the last first. */
    Map<Integer, List<String>> openings() {
        return openings;
    }

    /** Says whether it has found anything new, so that the program must be assembled again. */
    boolean avoid(Draft draft, Listing listing, Assembled assembled) {
        Set<Integer> moved = new HashSet<>();
        int longBefore = forcedLong.cardinality();
        for (Placement placement : assembled.placements()) {
            Draft.Located located =
                    isNearAnEnd(placement) ? draft.at(listing, placement.line()).orElse(null) : null;
            if (located == null || located.bank() == 0 || moved.contains(located.bank())) {
                continue;
            }
            int position = located.line().position();
            Op op = position < 0 ? null : code.op(position);
            if (isTableOverRegisters(op, placement) && open(located.bank(), NEXT_PAGE, 1)) {
                moved.add(located.bank());
            } else if (op instanceof Op.Jump && isBranchThatStrays(placement, assembled)) {
                forcedLong.set(position);
            } else if (isBranch(located.line())
                    && isBranchThatStrays(placement, assembled)
                    && Linker.room(listing, assembled).get(located.bank() - 1) >= NUDGE_BYTES
                    && open(located.bank(), NUDGE, MOST_NUDGES)) {
                // The user's assembly is never changed, so it has to move.
                moved.add(located.bank());
            }
        }
        return !moved.isEmpty() || forcedLong.cardinality() > longBefore;
    }

    private boolean open(int bank, String directive, int mostTimes) {
        List<String> directives = openings.computeIfAbsent(bank, first -> new ArrayList<>());
        return Collections.frequency(directives, directive) < mostTimes && directives.add(directive);
    }

    private boolean isNearAnEnd(Placement placement) {
        return settings.banks() > 1
                && ((placement.address() & PAGE) == 0 || ((placement.address() + BRANCH_BYTES) & PAGE) == PAGE);
    }

    private boolean isTableOverRegisters(@Nullable Op op, Placement placement) {
        int offset = placement.address() & IN_BANK;
        return settings.isDpcPlus()
                && (op instanceof Op.Data || op instanceof Op.Dispatch)
                && (offset & PAGE) == 0
                && ((offset + op.size()) & PAGE) != 0;
    }

    private static boolean isBranch(PrintedLine line) {
        return line.written() != null && BRANCH.matcher(line.text()).lookingAt();
    }

    private boolean isBranchThatStrays(Placement placement, Assembled assembled) {
        if (placement.size() != BRANCH_BYTES) {
            return false;
        }
        int next = placement.address() + BRANCH_BYTES;
        int target = next + assembled.bytes()[placement.romOffset() + 1];
        int read = (next & PAGE) | (target & 0xFF);
        boolean isHotspot = read >= FIRST_HOTSPOT && read <= LAST_HOTSPOT;
        return (target & PAGE) != (next & PAGE) && (isHotspot || (settings.isDpcPlus() && read < DPC_READ_REGISTERS));
    }
}
