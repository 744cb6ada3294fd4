package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.Refusal;
import dev.woodgrain.codegen.generator.program.Target;
import java.util.Comparator;
import java.util.List;
import java.util.function.ToIntFunction;
import java.util.stream.Collectors;

/** Tells the user what takes the ROM that has run out. */
final class RomShortage {
    private static final int NAMED_IN_MESSAGE = 3;

    private RomShortage() {}

    static void checkGraphics(List<Listing> listings, Target target) {
        Contents program = Listing.contents(listings);
        int bytes = target.isDpcPlus() ? KernelSizes.dpcPlusGraphics(program) : KernelSizes.extras(target, program);
        int room = target.isDpcPlus()
                ? RomSize.ROOM_FOR_DPC_PLUS_GRAPHICS
                : RomSize.K32.room(RomSize.K32.kernelBank(), target.hasSuperchip());
        if (bytes > room) {
            throw new Refusal(
                    List.of(),
                    (target.isDpcPlus()
                                    ? "The players’ pictures, the playfields and their colours"
                                    : "The players’ pictures")
                            + " take " + bytes + " bytes, and the one bank of the cartridge that can hold them has "
                            + room + ".",
                    "Use fewer or shorter animation frames" + (target.isDpcPlus() ? " or playfields." : "."));
        }
    }

    static Refusal refusal(List<Listing> listings, Target target, RomSize size) {
        ToIntFunction<Listing> bytes = StockSizes.atBest(target)::of;
        List<Listing> largest = listings.stream()
                .sorted(Comparator.comparingInt(bytes).reversed())
                .limit(NAMED_IN_MESSAGE)
                .toList();
        boolean canGrow = size != RomSize.K32 && size != RomSize.DPC_PLUS;
        Refusal refusal = new Refusal(
                largest.stream()
                        .flatMap(listing -> listing.ops().stream())
                        .flatMap(op -> op.blocks().stream())
                        .limit(1)
                        .toList(),
                "The game does not fit on " + size.label() + (canGrow ? "" : ", and there is no larger one")
                        + ". Its largest parts are "
                        + largest.stream()
                                .map(listing ->
                                        "“" + listing.entry().name() + "” (" + bytes.applyAsInt(listing) + " bytes)")
                                .collect(Collectors.joining(", "))
                        + ".",
                canGrow
                        ? "Choose a larger cartridge in Options."
                        : "Put blocks that repeat into one subroutine, and keep subroutines from calling each other"
                                + " many levels deep.");
        return canGrow ? refusal.fixedBy(Placer.LET_CARTRIDGE_GROW) : refusal;
    }
}
