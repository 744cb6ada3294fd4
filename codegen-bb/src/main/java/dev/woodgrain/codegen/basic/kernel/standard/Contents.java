package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.FarJump;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.layout.Arithmetic;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import dev.woodgrain.codegen.basic.kernel.layout.ScoreFont;
import dev.woodgrain.codegen.basic.kernel.layout.Table;
import dev.woodgrain.codegen.basic.kernel.layout.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Which parts of the kernel and its library one program needs. It pays for no others. */
final class Contents {
    static final FarJump FIRST_LINE = new FarJump("game", 1);

    private static final String FONT = "scoretable";
    private static final Set<Routine> VERTICAL_SCROLLS =
            EnumSet.of(Routine.SCROLL_UP, Routine.SCROLL_DOWN, Routine.SCROLL_UP_TWICE, Routine.SCROLL_DOWN_TWICE);

    private final KernelSettings settings;
    private final Program program;
    private final Banks banks;
    private final Words words;

    Contents(KernelSettings settings, Program program) {
        this.settings = settings;
        this.program = program;
        this.banks = new Banks(settings.cartridge());
        this.words = new Words(program);
    }

    Program program() {
        return program;
    }

    Banks banks() {
        return banks;
    }

    /** The order matters: the timed loops come first, where no page boundary falls within them. */
    List<String> kernelFiles() {
        List<String> files = new ArrayList<>(
                words.defines(StandardKernel.OWN_PICTURE)
                        ? List.of("drawscreen", "own-picture")
                        : List.of(
                                "objects",
                                "rows",
                                "hidden-row",
                                "picture-end",
                                "score",
                                "overscan",
                                "drawscreen",
                                "picture-start"));
        if (settings.constant("debugscore").isPresent()) {
            files.add("debug");
        }
        return files;
    }

    /** Tells the kernel's source what has been left out. */
    void writeSwitches(AssemblyText out) {
        out.define("wg_moves_objects", words.mentions("HMOVE") ? "1" : "0");
        out.define("wg_scrolls", scrolls() ? "1" : "0");
        out.define("wg_has_font", font().isPresent() || words.defines(FONT) ? "1" : "0");
    }

    /** Aligned, so that even a digit above 9 is read from within one page, and takes no longer. */
    Optional<Table> font() {
        if (words.defines(FONT) || (words.defines("noscore") && !words.mentions(FONT))) {
            return Optional.empty();
        }
        return Optional.of(new Table(FONT, ScoreFont.of(settings).bytes(), ScoreFont.SIZE, 0));
    }

    int fontBytes() {
        return font().map(font -> font.bytes().size()).orElse(0);
    }

    /** The source of the routines that lie in a bank. */
    List<String> routines(int bank) {
        Set<Routine> routines = EnumSet.noneOf(Routine.class);
        for (int caller = 1; caller <= banks.last(); caller++) {
            for (Routine routine : program.bank(caller).routines()) {
                if (bank == (Library.liesInKernelBank(routine) ? banks.last() : caller)) {
                    routines.add(routine);
                }
            }
        }
        List<String> sources = new ArrayList<>(Library.source(routines, bank));
        if (bank == banks.last()) {
            sources.add(ifNeeded(Routine.RANDOM, "randomize"));
        }
        return sources;
    }

    String arithmeticMacro() {
        return "\n        MAC " + LibraryFiles.ARITHMETIC_MACRO + "\n" + ifNeeded(Routine.MULTIPLY, "mul8")
                + ifNeeded(Routine.DIVIDE, "div8") + "        ENDM";
    }

    List<FarJump> farJumps(int bank) {
        List<FarJump> jumps = new ArrayList<>(program.bank(bank).farJumps());
        for (Routine routine : program.bank(bank).routines()) {
            banks.farJumpTo(routine, bank).ifPresent(jumps::add);
        }
        if (bank == banks.last() && bank > 1) {
            jumps.add(FIRST_LINE);
        }
        return jumps;
    }

    private String ifNeeded(Routine routine, String label) {
        return words.needs(label) ? Arithmetic.publicSource(routine, label) : "";
    }

    /** Whether the hidden row can come into view. Rows of their own heights allow that only with colours. */
    private boolean scrolls() {
        if (settings.has(KernelOption.PF_HEIGHTS)) {
            return settings.has(KernelOption.PF_COLOURS);
        }
        return words.mentions("playfieldpos")
                || program.banks().stream().anyMatch(bank -> !Collections.disjoint(bank.routines(), VERTICAL_SCROLLS));
    }
}
