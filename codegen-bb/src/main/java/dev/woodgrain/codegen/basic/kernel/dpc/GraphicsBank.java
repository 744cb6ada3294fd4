package dev.woodgrain.codegen.basic.kernel.dpc;

import dev.woodgrain.codegen.basic.kernel.Graphic;
import dev.woodgrain.codegen.basic.kernel.Store;
import dev.woodgrain.codegen.basic.kernel.layout.AssemblyText;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * The 4K that hold all of a program's graphics, which only the ARM can read, and how the kernel is told where one is.
 * A graphic whose bytes are there already, if only as part of another, takes no room.
 */
final class GraphicsBank {
    private static final int BYTES = 4096;

    /** Pointers count from the start of bank 1. */
    private static final int FIRST_POINTER = 6 * BYTES;

    /** Players 1 to 9 have two bytes each for their shapes, and then two each for their colours. */
    private static final int COLOUR_POINTERS = 18;

    private final List<String> bytes;
    private final int reserved;
    private final Map<String, Integer> offsets = new LinkedHashMap<>();

    /** The bank is also what display RAM holds at power-on, so it begins with whatever must be there. */
    GraphicsBank(List<Graphic> graphics, List<String> beginning) {
        this.bytes = new ArrayList<>(beginning);
        this.reserved = beginning.size();
        graphics.forEach(graphic -> offsets.put(graphic.label(), place(stored(graphic))));
    }

    static List<String> stored(Graphic graphic) {
        return PackedRows.suits(graphic) ? PackedRows.of(graphic) : graphic.rows();
    }

    static List<Store> show(Graphic graphic) {
        List<Store> stores = new ArrayList<>();
        if (PackedRows.suits(graphic)) {
            aim("wg_job", stores);
            stores.add(new Store("DF0WRITE", "wg_job_unpack"));
            writePointer(graphic, stores);
            stores.add(new Store("CALLFUNCTION", "255"));
            return stores;
        }
        boolean shape = graphic.kind() == Graphic.Kind.PLAYER;
        for (int player : graphic.players()) {
            if (player == 0) {
                stores.add(new Store(shape ? "player0pointerlo" : "player0color", "<" + graphic.label()));
                stores.add(new Store(shape ? "player0pointerhi" : "player0color+1", ">" + graphic.label()));
                continue;
            }
            if (player == Math.max(1, graphic.players().get(0))) {
                aim("playerpointers+" + (2 * (player - 1) + (shape ? 0 : COLOUR_POINTERS)), stores);
            }
            writePointer(graphic, stores);
        }
        if (shape) {
            graphic.players()
                    .forEach(player -> stores.add(new Store(
                            "player" + player + "height",
                            String.valueOf(graphic.rows().size() & 0xFF))));
        }
        return stores;
    }

    int programBytes() {
        return bytes.size() - reserved;
    }

    int bytesFree() {
        return BYTES - bytes.size();
    }

    void writeNames(AssemblyText out) {
        offsets.forEach((label, offset) -> out.define(label, AssemblyText.hex(FIRST_POINTER + offset)));
    }

    void write(AssemblyText out) {
        out.bytes(bytes);
    }

    private int place(List<String> graphic) {
        // Searching an overfull bank would only make the refusal slow.
        int found = bytesFree() < 0 ? -1 : Collections.indexOfSubList(bytes, graphic);
        if (found < 0) {
            bytes.addAll(graphic);
        }
        return found < 0 ? bytes.size() - graphic.size() : found;
    }

    private static void aim(String address, List<Store> stores) {
        stores.add(new Store("DF0LOW", "<[" + address + "]"));
        stores.add(new Store("DF0HI", ">[" + address + "]&$0F"));
    }

    private static void writePointer(Graphic graphic, List<Store> stores) {
        stores.add(new Store("DF0WRITE", "<" + graphic.label(), Store.Via.X));
        stores.add(new Store("DF0WRITE", ">" + graphic.label(), Store.Via.Y));
    }
}
