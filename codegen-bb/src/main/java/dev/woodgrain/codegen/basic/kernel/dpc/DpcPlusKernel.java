package dev.woodgrain.codegen.basic.kernel.dpc;

import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.KernelSettings;
import dev.woodgrain.codegen.basic.kernel.PlayfieldMemory;
import dev.woodgrain.codegen.basic.kernel.Program;
import dev.woodgrain.codegen.basic.kernel.Store;
import dev.woodgrain.codegen.basic.kernel.Symbol;
import dev.woodgrain.codegen.basic.kernel.layout.Contents;
import dev.woodgrain.codegen.basic.kernel.layout.LinkedKernel;
import dev.woodgrain.codegen.basic.kernel.layout.SymbolList;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** The DPC+ kernel, which has a cartridge of its own. */
public final class DpcPlusKernel extends LinkedKernel {
    private static final int PLAYFIELD_ROWS = 256;

    private final SymbolList names;

    public DpcPlusKernel(KernelSettings settings) {
        super(settings);
        this.names = MemoryMap.of(settings);
    }

    @Override
    public Map<String, Symbol> symbols() {
        return names.symbols();
    }

    @Override
    public PlayfieldMemory playfield() {
        int address = Objects.requireNonNull(symbols().get("PF1L")).value();
        return new PlayfieldMemory(address, address, PLAYFIELD_ROWS, PackedRows.PLAYFIELD_BUFFERS);
    }

    @Override
    public List<Store> show(Graphic graphic) {
        return GraphicsBank.show(graphic);
    }

    @Override
    public int bytesOf(Graphic graphic) {
        return GraphicsBank.stored(graphic).size();
    }

    @Override
    protected Contents contentsFor(Program program) {
        return new DpcPlusContents(settings(), program, names);
    }

    @Override
    protected String livesMinikernel(String name) {
        return DpcPlusContents.file("no-lives").text();
    }
}
