package dev.woodgrain.codegen.generator.program;

import dev.woodgrain.blocks.project.Options;
import dev.woodgrain.blocks.project.Television;
import dev.woodgrain.codegen.basic.kernel.KernelOption;
import java.util.EnumSet;
import java.util.Set;
import java.util.SortedMap;

/**
 * The kernel and the cartridge that a program runs on.
 *
 * @param constants the kernel's settings that are numbers, such as {@code pfres}
 * @param displayRam the stretches of DPC+ display RAM that features have taken for themselves
 */
public record Target(
        Options options, Set<Program.Need> needs, SortedMap<String, Integer> constants, DisplayRam displayRam) {
    /** How many rows the standard kernel's playfield has in the console's own RAM. */
    public static final int USUAL_ROWS = 12;

    public boolean isDpcPlus() {
        return options.isDpcPlus();
    }

    public boolean has(Program.Need need) {
        return needs.contains(need);
    }

    /** Whether the kernel itself draws the score, or the bars. */
    public boolean draws(Program.Need need) {
        return has(need) && !has(Program.Need.OWN_SCORE) && options.score() != Options.Score.NOTHING;
    }

    /** A colour as this television needs it, for a cell that assembly puts on the screen. */
    public Value shown(Value colour) {
        if (options.television() == Television.NTSC) {
            return colour;
        }
        Preparation first = new Preparation();
        return first.then(Colours.shownOn(options.television(), first.hold(colour)));
    }

    public boolean hasSuperchip() {
        return !isDpcPlus() && options.superchip() == Options.Superchip.ALWAYS;
    }

    public boolean needsSuperchip() {
        return !isDpcPlus() && playfieldRows() > USUAL_ROWS;
    }

    public boolean mayGetSuperchip() {
        return !isDpcPlus()
                && options.superchip() == Options.Superchip.AUTOMATIC
                && options.cartridge().canHaveSuperchip();
    }

    /** On the standard kernel, the hidden one included. */
    public int playfieldRows() {
        return constants.getOrDefault("pfres", USUAL_ROWS);
    }

    /** Whether the standard kernel spends missile 0's time and RAM on something else. */
    public boolean lacksMissile0() {
        return kernelOptions().contains(KernelOption.NO_BLANK_LINES)
                || kernelOptions().contains(KernelOption.PLAYER_COLOURS);
    }

    /**
     * What goes after {@code set kernel_options}. Batari Basic refuses player 0's colours there unless the playfield
     * has a table too, though its kernel can do without; then a constant of that name turns them on.
     */
    public Set<KernelOption> listedOptions() {
        Set<KernelOption> words = kernelOptions();
        if (words.equals(Set.of(KernelOption.PLAYER_COLOURS, KernelOption.PLAYER1_COLOURS))) {
            words.remove(KernelOption.PLAYER_COLOURS);
        }
        return words;
    }

    /** What the standard kernel is to do beyond the usual. */
    public Set<KernelOption> kernelOptions() {
        Set<KernelOption> words = EnumSet.noneOf(KernelOption.class);
        if (!isDpcPlus()) {
            needs.forEach(need -> words.addAll(need.kernelOptions()));
        }
        return words;
    }
}
