package dev.woodgrain.codegen.generator.layout;

import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.generator.lowering.Listing;
import dev.woodgrain.codegen.generator.program.Contents;
import dev.woodgrain.codegen.generator.program.KernelStep;
import dev.woodgrain.codegen.generator.program.Program;
import dev.woodgrain.codegen.generator.program.Routine;
import dev.woodgrain.codegen.generator.program.Target;
import dev.woodgrain.codegen.generator.program.Verbatim;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The bytes of the console's RAM that the kernel leaves to the game. */
final class FreeRam {
    /** What the stack takes beyond its own bytes on DPC+, when the kernel calls into another bank. */
    static final int LENT_TO_STACK = 5;

    private static final int PLAYFIELD = 0xA4;
    private static final int PLAYFIELD_BYTES = 48;
    private static final int HIDDEN_ROW = 44;
    private static final int LETTERS = 0xD4;
    private static final int AUX = 0xEF;
    private static final int MISSILE_0_X = 0x82;
    private static final int DPC_PLUS_LETTERS = 0xD1;
    private static final int DPC_PLUS_VARS = 0xEC;
    private static final int DPC_PLUS_VAR_COUNT = 9;

    /** One byte, by its name in batari Basic. */
    record Location(String name, int address) {}

    private FreeRam() {}

    /** The most familiar names come first. Those that raw Basic or assembly mentions are left to it. */
    static List<Location> of(Target target, List<Listing> listings) {
        Contents program = Listing.contents(listings);
        List<Location> free = new ArrayList<>();
        for (char letter = 'a'; letter <= 'z'; letter++) {
            int first = target.isDpcPlus() ? DPC_PLUS_LETTERS : LETTERS;
            free.add(new Location(String.valueOf(letter), first + letter - 'a'));
        }
        if (target.isDpcPlus()) {
            int count = DPC_PLUS_VAR_COUNT - (lendsToStack(listings) ? LENT_TO_STACK : 0);
            IntStream.range(0, count).forEach(index -> free.add(new Location("var" + index, DPC_PLUS_VARS + index)));
        } else {
            free.addAll(besideStandardKernel(target, program));
        }
        for (Verbatim lines : program.all(Verbatim.class)) {
            Set<String> words = lines.words();
            free.removeIf(location -> words.contains(location.name())
                    || words.contains(location.name().toUpperCase(Locale.ROOT)));
        }
        return free;
    }

    static boolean lendsToStack(List<Listing> listings) {
        return listings.stream().anyMatch(listing -> listing.routine().site() == Routine.Site.VBLANK);
    }

    private static List<Location> besideStandardKernel(Target target, Contents program) {
        List<Location> free = new ArrayList<>();
        // A Superchip takes the whole playfield.
        int firstSpare = target.hasSuperchip() ? 0 : usesHiddenRow(target, program) ? PLAYFIELD_BYTES : HIDDEN_ROW;
        IntStream.range(firstSpare, PLAYFIELD_BYTES)
                .forEach(index -> free.add(new Location("var" + index, PLAYFIELD + index)));
        boolean hasRowTable = target.has(Program.Need.PLAYFIELD_COLOURS);
        Stream.of(
                        hasRowTable ? List.<Integer>of() : List.of(1, 2),
                        target.has(Program.Need.BARS) ? List.of(6) : List.of(3, 4, 5, 6))
                .flatMap(List::stream)
                .forEach(index -> free.add(new Location("aux" + index, AUX + index)));
        if (target.has(Program.Need.PADDLES)) {
            free.add(new Location("missile0x", MISSILE_0_X));
        }
        return free;
    }

    /** A kernel without blank lines shows a line of it. */
    private static boolean usesHiddenRow(Target target, Contents program) {
        return target.has(Program.Need.HIDDEN_ROW)
                || target.kernelOptions().contains(KernelOption.NO_BLANK_LINES)
                || target.constants().containsKey("pfres")
                || program.has(KernelStep.ClearPlayfield.class)
                || program.has(KernelStep.Scroll.class)
                || program.all(KernelStep.ShowPlayfield.class).stream()
                        .anyMatch(show -> show.picture().height() >= Target.USUAL_ROWS);
    }
}
