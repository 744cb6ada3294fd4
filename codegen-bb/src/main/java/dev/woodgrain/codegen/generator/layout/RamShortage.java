package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.blocks.edit.Edit;
import dev.woodgrain.blocks.edit.OptionEdits;
import dev.woodgrain.blocks.project.Id;
import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.lowering.Op;
import dev.woodgrain.codegen.generator.program.Cell;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Target;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Tells the user what takes the RAM that has run out. */
final class RamShortage {
    static final Edit ALLOW_SUPERCHIP =
            OptionEdits.change("Allow a Superchip", draft -> draft.superchip = Options.Superchip.AUTOMATIC);

    private static final int NAMED_IN_MESSAGE = 5;
    private static final Pattern SUBJECT = Pattern.compile("(?:player|missile|sound|fire) \\d|ball|music|text|title");

    private RamShortage() {}

    static Refusal refusal(List<Listing> listings, Allocator allocator, Spill spill, Target target) {
        int wanted = allocator.bytesWanted() + spill.bytesUsed();
        int available = allocator.bytesAvailable() + spill.bytesUsed() + spill.bytesFree();
        String cause = wanted > available
                ? "The game needs " + wanted + " bytes of memory, and has " + available + "."
                : "The game needs " + allocator.bytesWanted() + " bytes of the console’s own memory, which has "
                        + allocator.bytesAvailable() + ", and a list needs its bytes in a row.";
        List<Id> blame = listings.stream()
                .flatMap(listing -> listing.ops().stream())
                .filter(op -> !op.blocks().isEmpty()
                        && mentions(op, allocator.homeless().get(0)))
                .findFirst()
                .map(Op::blocks)
                .orElse(List.of());
        boolean superchipForbidden = !target.isDpcPlus() && !target.hasSuperchip();
        Refusal refusal = new Refusal(
                blame,
                cause + " The most goes to " + largestUsers(allocator, spill) + ".",
                "Shorten a list, use flags for what is only true or false, or let one variable do two jobs."
                        + (target.isDpcPlus()
                                ? ""
                                : superchipForbidden ? " A Superchip would add 124 bytes." : " DPC+ has more memory."));
        if (!superchipForbidden) {
            return refusal;
        }
        return refusal.fixedBy(
                target.options().cartridge().canHaveSuperchip() ? ALLOW_SUPERCHIP : Placer.LET_CARTRIDGE_GROW);
    }

    private static String largestUsers(Allocator allocator, Spill spill) {
        Map<String, Integer> bytes = new LinkedHashMap<>();
        Stream.concat(allocator.tenants().stream(), spill.moved().stream())
                .forEach(cell -> bytes.merge(userOf(cell), cell.length(), Integer::sum));
        return bytes.entrySet().stream()
                .sorted(Map.Entry.<String, Integer>comparingByValue().reversed())
                .limit(NAMED_IN_MESSAGE)
                .map(user -> user.getKey() + " (" + user.getValue() + ")")
                .collect(Collectors.joining(", "));
    }

    private static String userOf(Cell cell) {
        if (cell.type() == Cell.Type.FLAG) {
            return "flags";
        }
        if (cell.owner() == Cell.Owner.USER) {
            return cell.type() == Cell.Type.LIST ? "the list “" + cell.name() + "”" : "your numbers";
        }
        Matcher subject = SUBJECT.matcher(cell.name());
        return subject.lookingAt() ? subject.group() : "timers, loops and calls";
    }

    private static boolean mentions(Op op, Cell cell) {
        Contents contents = Contents.of(op.step());
        return contents.reads().contains(cell) || contents.writes().contains(cell);
    }
}
