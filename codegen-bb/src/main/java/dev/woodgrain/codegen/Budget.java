package dev.woodgrain.codegen;

import dev.woodgrain.codegen.basic.CompiledProgram;
import dev.woodgrain.codegen.generator.Generated;
import java.util.Optional;

/** How much of the cartridge and of the console's memory a game takes, in bytes. */
public final class Budget {
    private final CompiledProgram program;
    private final Optional<Generated.Memory> memory;

    Budget(CompiledProgram program, Optional<Generated.Memory> memory) {
        this.program = program;
        this.memory = memory;
    }

    /** Stella's name for the kind of cartridge, such as {@code 4K}, {@code F8} or {@code F6SC}. */
    public String cartridge() {
        return program.cartridge();
    }

    public int romBytesUsed() {
        return program.sizes().romBytesUsed();
    }

    public int romBytesFree() {
        return program.sizes().romBytesFree();
    }

    /** The game's own code and data, without the kernel. */
    public int programBytes() {
        return program.sizes().programBytes();
    }

    /** The RAM that variables take, Woodgrain's own included. */
    public int ramBytesUsed() {
        return memory.map(Generated.Memory::bytesUsed).orElse(program.sizes().ramBytesUsed());
    }

    /** The RAM left for variables on this cartridge. */
    public int ramBytesFree() {
        return memory.map(Generated.Memory::bytesFree).orElse(program.sizes().ramBytesFree());
    }

    /** Internal: about what batari Basic's own compiler would leave free of a project's cartridge. */
    public Optional<Integer> stockRomBytesFree() {
        return memory.map(Generated.Memory::stockRomBytesFree);
    }
}
