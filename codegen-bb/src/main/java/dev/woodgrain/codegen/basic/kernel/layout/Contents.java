package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.FarJump;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Which parts of a kernel and its library one program needs. It pays for no others. */
public abstract class Contents {
    static final FarJump FIRST_LINE = new FarJump("game", 1);

    /** Stands where {@code mul8} and {@code div8} go, if the program's own assembly calls them. */
    static final String ARITHMETIC_MACRO = "wg_public_arithmetic";

    protected static final String FONT = "scoretable";

    protected final KernelSettings settings;
    protected final Program program;
    protected final Words words;
    final Banks banks;

    protected Contents(KernelSettings settings, Program program) {
        this.settings = settings;
        this.program = program;
        this.words = new Words(program);
        this.banks = new Banks(settings.cartridge());
    }

    /** Defines the kernel's names, and tells its source what has been left out. */
    protected abstract void writeNames(AssemblyText out);

    /** What the kernel's bank begins with. */
    protected abstract void writeKernel(AssemblyText out);

    /** The code for power-on, which runs on into whatever follows it. */
    protected abstract AssemblyResource startUp();

    /** The sources of a routine, or none if it is part of the kernel. Routines may have sources in common. */
    protected Stream<String> sources(Routine routine, int bank) {
        return Arithmetic.has(routine) ? Stream.of(Arithmetic.source(routine, bank)) : Stream.of();
    }

    /** The program's graphics that lie in the kernel's bank. Names that point into one are written out. */
    protected List<Table> graphics(AssemblyText names) {
        return List.of();
    }

    /** The font, if it lies among the graphics. */
    protected Optional<Table> font() {
        return Optional.empty();
    }

    /** Writes what the image holds ahead of bank 1. */
    protected void writeAhead(AssemblyText out) {}

    /** Writes what the image holds behind the last bank. */
    protected void writeBehind(AssemblyText out) {}

    /** The room for graphics, if they have a bank of their own. */
    protected Optional<Listing.Bank> graphicsBank() {
        return Optional.empty();
    }

    /** The source of the routines that lie in a bank, in a fixed order, with each shared part once. */
    final List<String> routines(int bank) {
        Stream<String> called = IntStream.rangeClosed(1, banks.last())
                .boxed()
                .flatMap(caller -> program.bank(caller).routines().stream()
                        .filter(routine -> banks.bankOf(routine, caller) == bank))
                .sorted()
                .flatMap(routine -> sources(routine, bank))
                .distinct();
        return Stream.concat(called, Stream.of(bank == banks.kernel() ? ifNeeded(Routine.RANDOM, "randomize") : ""))
                .toList();
    }

    final String arithmeticMacro() {
        return "\n        MAC " + ARITHMETIC_MACRO + "\n" + ifNeeded(Routine.MULTIPLY, "mul8")
                + ifNeeded(Routine.DIVIDE, "div8") + "        ENDM";
    }

    final List<FarJump> farJumps(int bank) {
        List<FarJump> jumps = new ArrayList<>(program.bank(bank).farJumps());
        for (Routine routine : program.bank(bank).routines()) {
            banks.farJumpTo(routine, bank).ifPresent(jumps::add);
        }
        if (bank == banks.kernel() && bank > 1) {
            jumps.add(FIRST_LINE);
        }
        return jumps;
    }

    private String ifNeeded(Routine routine, String label) {
        return words.needs(label) ? Arithmetic.publicSource(routine, label) : "";
    }
}
