package dev.woodgrain.codegen.basic.kernel.standard;

import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Store;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyResource;
import dev.woodgrain.codegen.basic.kernel.layout.Contents;
import dev.woodgrain.codegen.basic.kernel.layout.LinkedKernel;
import java.util.List;
import java.util.Map;

/** The standard kernel, on a cartridge of 2K to 32K. */
public final class StandardKernel extends LinkedKernel {
    /** The label of a program's own version of the part that draws the picture and the score. */
    public static final String OWN_PICTURE = "wg_own_picture";

    private final MemoryMap memory;
    private final GraphicTables graphics;

    public StandardKernel(KernelSettings settings) {
        super(settings);
        this.memory = new MemoryMap(settings);
        this.graphics = new GraphicTables(settings, memory);
    }

    @Override
    public Map<String, Symbol> symbols() {
        return memory.names().symbols();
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
    protected Contents contentsFor(Program program) {
        return new StandardContents(settings(), program, memory, graphics);
    }

    @Override
    protected String livesMinikernel(String name) {
        return AssemblyResource.read(StandardKernel.class, "minikernels/" + name)
                .with("copies", StandardContents.file("minikernels/copies").text())
                .text();
    }
}
