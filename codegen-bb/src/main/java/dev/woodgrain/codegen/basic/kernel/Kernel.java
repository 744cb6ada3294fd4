package dev.woodgrain.codegen.basic.kernel;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A display kernel with its library and its ROM layout, set up for one program. Banks count from 1. */
public interface Kernel {
    /** Every label of the kernel's own starts so, which keeps it clear of the names that people choose. */
    String PRIVATE_PREFIX = "wg_";

    KernelSettings settings();

    /** The names that a program may use without declaring them: registers, variables and constants. */
    Map<String, Symbol> symbols();

    /** Whether a program must not declare this name: one of {@link #symbols()}, or a label in the kernel. */
    boolean reserves(String name);

    /** The address at which a bank is assembled. */
    int origin(int bank);

    /** The bank of {@code drawscreen}, in which the {@code vblank} routine and a minikernel must lie. */
    int kernelBank();

    /** The label through which code in a bank reaches a routine, wherever that lies. */
    String entry(Routine routine, int fromBank);

    PlayfieldMemory playfield();

    /** What the statement that defines a graphic does when control passes it. */
    List<Store> show(Graphic graphic);

    /** The most ROM that a graphic takes. */
    default int bytesOf(Graphic graphic) {
        return graphic.rows().size();
    }

    /** Our text for one of the files that come with batari Basic; blank for those that are linked on demand. */
    Optional<String> libraryFile(String name);

    /** The whole ROM as one assembly source. It does not assemble if a bank is overfull. */
    Listing link(Program program);

    /** A source that assembles even if banks are overfull, good only for asking {@link Listing#room}. */
    Listing measure(Program program);
}
