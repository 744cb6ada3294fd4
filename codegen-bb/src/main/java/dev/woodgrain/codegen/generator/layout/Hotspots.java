package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Keeps loops in assembly from switching banks in stock batari Basic's build. A branch back out of a bank's last page
 * first reads its target's place in that page, which for a few targets is a hotspot. Stock's own branches all go
 * forwards, and our linker sees to its own build.
 */
final class Hotspots {
    private static final int FIRST_UNSAFE = 0xEF4;

    /** More than any bank has ahead of its first line. */
    private static final int LATEST_START = 0x180;

    private static final Pattern BRANCH = Pattern.compile("(?i)\\sb(?:cc|cs|eq|mi|ne|pl|vc|vs)\\s+(\\w+)");
    private static final List<String> GUARD = List.of(
            "    IF [[. - $EF4] & $FFF] < 8 ; A branch back to here from the next page would switch banks.",
            "        ds $EFC - [. & $FFF], $EA",
            "    ENDIF");

    private Hotspots() {}

    /** Guards only the lines that may come so late in their bank. */
    static List<Listing> guarded(List<Listing> bank, StockSizes sizes) {
        List<Listing> guarded = new ArrayList<>();
        int end = LATEST_START;
        for (Listing listing : bank) {
            List<Op> ops = new ArrayList<>();
            for (Op op : listing.ops()) {
                end += sizes.of(List.of(op));
                ops.add(
                        end > FIRST_UNSAFE
                                        && op.step() instanceof Verbatim raw
                                        && raw.language() == Verbatim.Language.ASSEMBLY
                                ? new Op(raw.withLines(guarded(raw.lines())), op.blocks())
                                : op);
            }
            guarded.add(listing.withOps(ops));
        }
        return guarded;
    }

    private static List<String> guarded(List<String> lines) {
        List<String> guarded = new ArrayList<>();
        Set<String> branchedTo = new HashSet<>();
        for (int at = lines.size() - 1; at >= 0; at--) {
            String code = Verbatim.withoutComment(lines.get(at));
            BRANCH.matcher(code).results().forEach(branch -> branchedTo.add(branch.group(1)));
            guarded.add(0, lines.get(at));
            Matcher label = Verbatim.WORD.matcher(code);
            if (label.lookingAt() && branchedTo.contains(label.group())) {
                guarded.addAll(0, GUARD);
            }
        }
        return guarded;
    }
}
