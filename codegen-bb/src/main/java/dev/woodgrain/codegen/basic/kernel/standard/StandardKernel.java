package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.FarJump;
import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.Kernel;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.Listing;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Routine;
import dev.woodgrain.codegen.basic.kernel.Store;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;

/** The standard kernel, on a cartridge of 2K to 32K. */
public final class StandardKernel implements Kernel {
    /** The label of a program's own version of the part that draws the picture and the score. */
    public static final String OWN_PICTURE = "wg_own_picture";

    private static final Set<String> PUBLIC_LABELS =
            Set.of("start", "game", "drawscreen", "scoretable", "BS_jsr", "BS_return");

    private final KernelSettings settings;
    private final MemoryMap memory;
    private final Banks banks;
    private final GraphicTables graphics;

    public StandardKernel(KernelSettings settings) {
        this.settings = settings;
        this.memory = new MemoryMap(settings);
        this.graphics = new GraphicTables(settings, memory);
        this.banks = new Banks(settings.cartridge());
    }

    @Override
    public KernelSettings settings() {
        return settings;
    }

    @Override
    public Map<String, Symbol> symbols() {
        return memory.symbols();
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
        return banks.last();
    }

    @Override
    public String entry(Routine routine, int fromBank) {
        return banks.farJumpTo(routine, fromBank).map(FarJump::gate).orElse(Library.label(routine, fromBank));
    }

    @Override
    public PlayfieldMemory playfield() {
        return memory.playfield();
    }

    @Override
    public List<Store> show(Graphic graphic) {
        return graphics.show(graphic);
    }

    @Override
    public Optional<String> libraryFile(String name) {
        return LibraryFiles.text(name);
    }

    @Override
    public Listing link(Program program) {
        return new Linker(new Contents(settings, program), memory, graphics, Linker.Purpose.ROM).link();
    }

    @Override
    public Listing measure(Program program) {
        return new Linker(new Contents(settings, program), memory, graphics, Linker.Purpose.MEASURING).link();
    }
}
