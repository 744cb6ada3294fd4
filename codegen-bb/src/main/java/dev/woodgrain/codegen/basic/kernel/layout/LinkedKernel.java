package dev.woodgrain.codegen.basic.kernel.layout;

import dev.woodgrain.codegen.basic.kernel.FarJump;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Routine;
import java.util.Optional;
import java.util.Set;

/** What every kernel does alike: its banks, the ways between them, and linking. */
public abstract class LinkedKernel implements Kernel {
    private static final Set<String> PUBLIC_LABELS =
            Set.of("start", "game", "drawscreen", "scoretable", "BS_jsr", "BS_return");

    private final KernelSettings settings;
    private final Banks banks;

    protected LinkedKernel(KernelSettings settings) {
        this.settings = settings;
        this.banks = new Banks(settings.cartridge());
    }

    protected abstract Contents contentsFor(Program program);

    /** The text of {@code 6lives.asm} or {@code 6lives_statusbar.asm}. */
    protected abstract String livesMinikernel(String name);

    @Override
    public KernelSettings settings() {
        return settings;
    }

    @Override
    public boolean reserves(String name) {
        return name.startsWith(PRIVATE_PREFIX)
                || PUBLIC_LABELS.contains(name)
                || symbols().containsKey(name);
    }

    @Override
    public int origin(int bank) {
        return banks.origin(bank);
    }

    @Override
    public int kernelBank() {
        return banks.kernel();
    }

    @Override
    public String entry(Routine routine, int fromBank) {
        return banks.farJumpTo(routine, fromBank).map(FarJump::gate).orElse(Banks.label(routine, fromBank));
    }

    @Override
    public Optional<String> libraryFile(String name) {
        return switch (name) {
            case "6lives.asm", "6lives_statusbar.asm" -> Optional.of(livesMinikernel(name));
            case "div_mul.asm" -> Optional.of("        " + Contents.ARITHMETIC_MACRO);
            case "div_mul16.asm",
                    "fixed_point_math.asm",
                    "pf_drawing.asm",
                    "pf_scrolling.asm",
                    "vcs.h",
                    "macro.h",
                    "2600basic.h" -> Optional.of("");
            default ->
                ScoreFont.inFile(name).map(font -> "        .byte " + String.join("\n        .byte ", font.bytes()));
        };
    }

    @Override
    public Listing link(Program program) {
        return new RomLayout(contentsFor(program), RomLayout.Purpose.ROM).listing();
    }

    @Override
    public Listing measure(Program program) {
        return new RomLayout(contentsFor(program), RomLayout.Purpose.MEASURING).listing();
    }
}
