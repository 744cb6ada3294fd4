package dev.woodgrain.emulator.cartridge;

import dev.woodgrain.emulator.state.Archive;
import java.util.Optional;

/**
 * The 4K that a cartridge shows to the console. A cartridge has no read/write line: it acts on addresses alone.
 *
 * <p>Nearly all reads are of plain ROM, so those are answered here without asking the subclass.
 */
public abstract class Cartridge {
    static final int BANK_SIZE = 0x1000;

    final byte[] rom;
    int bankStart;

    // The offsets at which a read has no side effect.
    int plainFrom;
    int plainTo = BANK_SIZE;

    Cartridge(byte[] rom) {
        this.rom = rom;
    }

    /** Reads at an offset from 0 to $FFF. {@code dataBus} is what was last on the bus. */
    public final int read(int offset, int dataBus, long cycle) {
        return offset >= plainFrom && offset < plainTo ? romAt(offset) : readSpecial(offset, dataBus, cycle);
    }

    public abstract void write(int offset, int value, long cycle);

    /** What is stored at an offset, with no side effect. */
    public int peek(int offset) {
        return romAt(offset);
    }

    /** A byte of DPC+ display RAM; 0 on any other cartridge. */
    public int peekDisplayRam(int offset) {
        return 0;
    }

    public void pokeDisplayRam(int offset, int value) {}

    /** Which RAM a write to this offset has just changed, as {@code Insides} numbers places; -1 if none. */
    public abstract int placeWrittenThrough(int offset);

    /** The bank in view, counted from 1. */
    public int bank() {
        return bankStart / BANK_SIZE + 1;
    }

    public void setBank(int bank) {
        bankStart += (bank - bank()) * BANK_SIZE;
    }

    /** Changes the RAM at an offset, or returns false if there is none. */
    public boolean poke(int offset, int value) {
        return false;
    }

    /** An estimate of the clock cycles that the cartridge's own processor has spent, if it has one. */
    public long armCycles() {
        return 0;
    }

    /** Why the cartridge's own processor has stopped for good. */
    public Optional<String> fault() {
        return Optional.empty();
    }

    public void keepIn(Archive archive) {
        bankStart = archive.keep(bankStart);
    }

    abstract int readSpecial(int offset, int dataBus, long cycle);

    final int romAt(int offset) {
        return rom[bankStart + offset] & 0xFF;
    }
}
