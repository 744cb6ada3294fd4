package dev.woodgrain.emulator.board;

import dev.woodgrain.emulator.cartridge.Cartridge;
import dev.woodgrain.emulator.controller.Socket;
import dev.woodgrain.emulator.cpu.Bus;
import dev.woodgrain.emulator.cpu.Cpu;
import dev.woodgrain.emulator.riot.Riot;
import dev.woodgrain.emulator.state.Archive;
import dev.woodgrain.emulator.television.Loudspeaker;
import dev.woodgrain.emulator.television.Raster;
import dev.woodgrain.emulator.television.Screen;
import dev.woodgrain.emulator.tia.Tia;
import java.util.Locale;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/**
 * The chips and the bus between them. Only the processor runs: it counts cycles here, and every other chip catches up
 * with that count when it is addressed.
 */
public final class Board implements Bus {
    // The address lines that select the chips. The rest are not decoded, so each chip appears many times over.
    static final int CARTRIDGE_LINE = 0x1000;
    static final int RIOT_LINE = 0x80;
    private static final int RIOT_REGISTER_LINE = 0x200;
    private static final int CARTRIDGE_OFFSET = CARTRIDGE_LINE - 1;
    private static final int RAM_OFFSET = RIOT_LINE - 1;

    private final byte[] ram = new byte[RAM_OFFSET + 1];
    private final byte[] tiaRegisters = new byte[Insides.TIA_REGISTERS];
    private final Cartridge cartridge;
    private final Tia tia;
    private final Riot riot;
    private final Cpu cpu;

    private long cycle;
    private long stopAt;
    private int dataBus;
    private int lastWritten;
    private long haltedAt;
    private long haltedUntil = -1;

    public Board(Cartridge cartridge, Screen screen, Loudspeaker loudspeaker, Socket left, Socket right) {
        this.cartridge = cartridge;
        tia = new Tia(screen, loudspeaker, left, right);
        riot = new Riot(left, right);
        cpu = new Cpu(this, peek(Cpu.RESET_VECTOR) | peek(Cpu.RESET_VECTOR + 1) << 8);
    }

    /** Starts a run that lasts until VSYNC ends, or for this many scanlines without that. */
    public void beginFrame(int mostScanlines) {
        stopAt = tia.startOfLine() + (long) mostScanlines * Raster.CYCLES_PER_LINE;
        if (cartridge.fault().isPresent()) {
            // The cartridge no longer answers, so only time goes on.
            cycle = stopAt;
        }
    }

    public void runToEndOfFrame() {
        while (cycle < stopAt) {
            cpu.step();
        }
        tia.catchUp(cycle);
    }

    /** Asks after each instruction whether to stop, and says whether the frame is over. */
    public boolean runUntil(BooleanSupplier stops) {
        boolean stopped = false;
        while (cycle < stopAt && !stopped) {
            lastWritten = -1;
            cpu.step();
            stopped = stops.getAsBoolean();
        }
        tia.catchUp(cycle);
        return cycle >= stopAt;
    }

    public boolean endedWithVsync() {
        return stopAt == 0;
    }

    public Insides insides() {
        return new Insides(this, cpu, cartridge, tia);
    }

    /** The address of the last write by the instruction that has just run under {@link #runUntil}, or -1. */
    int lastWritten() {
        return lastWritten;
    }

    int tiaRegister(int register) {
        return tiaRegisters[register] & 0xFF;
    }

    @Override
    public int read(int address) {
        cycle++;
        int value = (address & CARTRIDGE_LINE) != 0
                ? cartridge.read(address & CARTRIDGE_OFFSET, dataBus, cycle)
                : readChip(address);
        dataBus = value;
        return value;
    }

    private int readChip(int address) {
        if (isRam(address)) {
            return ram[address & RAM_OFFSET] & 0xFF;
        }
        return (address & RIOT_LINE) != 0 ? riot.read(address, cycle) : tia.read(address, dataBus, cycle);
    }

    @Override
    public void write(int address, int value) {
        dataBus = value;
        lastWritten = address;
        if ((address & (CARTRIDGE_LINE | RIOT_LINE)) == 0) {
            writeTia(address, value);
            return;
        }
        cycle++;
        if (isRam(address)) {
            ram[address & RAM_OFFSET] = (byte) value;
        } else if ((address & CARTRIDGE_LINE) != 0) {
            cartridge.write(address & CARTRIDGE_OFFSET, value, cycle);
        } else {
            riot.write(address, value, cycle);
        }
    }

    private void writeTia(int address, int value) {
        // WSYNC's wait is spent at once, so that reads need not check for it. But the processor halts only on a
        // read, so a write that follows directly (as in INC WSYNC) takes place before the wait.
        boolean halting = cycle == haltedUntil && haltedAt != haltedUntil;
        cycle = (halting ? haltedAt : cycle) + 1;
        tiaRegisters[address & (Insides.TIA_REGISTERS - 1)] = (byte) value;
        Tia.Signal signal = tia.write(address, value, cycle);
        if (signal == Tia.Signal.VSYNC_ENDED) {
            stopAt = 0;
        }
        if (halting || signal == Tia.Signal.HALT) {
            haltedAt = cycle;
            haltedUntil = tia.endOfHalt(cycle);
            cycle = haltedUntil;
        }
    }

    /** The byte of RAM or cartridge at an address, with no side effect. */
    public int peek(int address) {
        if (isRam(address)) {
            return ram[address & RAM_OFFSET] & 0xFF;
        }
        if ((address & CARTRIDGE_LINE) == 0) {
            throw noSuch("memory", address);
        }
        return cartridge.peek(address & CARTRIDGE_OFFSET);
    }

    public int peekDisplayRam(int offset) {
        return cartridge.peekDisplayRam(offset);
    }

    public void poke(int address, int value) {
        if (isRam(address)) {
            ram[address & RAM_OFFSET] = (byte) value;
        } else if ((address & CARTRIDGE_LINE) == 0 || !cartridge.poke(address & CARTRIDGE_OFFSET, value)) {
            throw noSuch("RAM", address);
        }
    }

    public void setSwitches(int levels) {
        riot.setSwitches(levels);
    }

    public long cycle() {
        return cycle;
    }

    public long armCycles() {
        return cartridge.armCycles();
    }

    public int soundRegister(int register) {
        return tia.soundRegister(register);
    }

    /** Why the game has stopped for good. */
    public Optional<String> fault() {
        if (cartridge.fault().isPresent() || cpu.jammedAt().isEmpty()) {
            return cartridge.fault();
        }
        return Optional.of(String.format(
                Locale.ROOT,
                "The game stopped at $%04X, on an instruction that jams the processor. "
                        + "It has probably run into data, or returned once too often.",
                cpu.jammedAt().getAsInt()));
    }

    static boolean isRam(int address) {
        return (address & (CARTRIDGE_LINE | RIOT_REGISTER_LINE | RIOT_LINE)) == RIOT_LINE;
    }

    private static IllegalArgumentException noSuch(String thing, int address) {
        return new IllegalArgumentException(String.format(Locale.ROOT, "There is no %s at $%04X.", thing, address));
    }

    public void keepIn(Archive archive) {
        archive.keepAll(ram);
        archive.keepAll(tiaRegisters);
        cartridge.keepIn(archive);
        tia.keepIn(archive);
        riot.keepIn(archive);
        cpu.keepIn(archive);
        cycle = archive.keep(cycle);
        dataBus = archive.keep(dataBus);
        haltedAt = archive.keep(haltedAt);
        haltedUntil = archive.keep(haltedUntil);
    }
}
