package dev.woodgrain.emulator.board;

import dev.woodgrain.emulator.cartridge.Cartridge;
import dev.woodgrain.emulator.cpu.Cpu;
import dev.woodgrain.emulator.tia.Tia;

/**
 * A debugger's way into a console. It numbers every byte that can hold a variable as a <i>place</i>: RAM by its address
 * from $80 to $FF, DPC+ display RAM by its own from $100 to $FFF, and a Superchip's by the address that reads it.
 */
public final class Insides {
    public static final int TIA_REGISTERS = 64;
    public static final int NOWHERE = -1;

    private static final int FIRST_IN_DISPLAY_RAM = 0x100;
    private static final int ADDRESS_LINES = 0x1FFF;

    private final Board board;
    private final Cpu cpu;
    private final Cartridge cartridge;
    private final Tia tia;

    Insides(Board board, Cpu cpu, Cartridge cartridge, Tia tia) {
        this.board = board;
        this.cpu = cpu;
        this.cartridge = cartridge;
        this.tia = tia;
    }

    /** The place of a name, whose value may have any of the address lines that the console lacks. */
    public static int placeOf(int address) {
        return address & ADDRESS_LINES;
    }

    public Cpu cpu() {
        return cpu;
    }

    /** Counted from 1. */
    public int bank() {
        return cartridge.bank();
    }

    public void goTo(int bank, int address) {
        cartridge.setBank(bank);
        cpu.goTo(address);
    }

    /** The next instruction's first byte, or {@link #NOWHERE} if the processor has left the cartridge. */
    public int nextOpcode() {
        return (cpu.pc() & Board.CARTRIDGE_LINE) == 0 ? NOWHERE : board.peek(cpu.pc());
    }

    public int read(int place) {
        return isInDisplayRam(place) ? cartridge.peekDisplayRam(place) : board.peek(place);
    }

    public void write(int place, int value) {
        if (isInDisplayRam(place)) {
            cartridge.pokeDisplayRam(place, value);
        } else {
            board.poke(place, value);
        }
    }

    /** The place that the last instruction wrote, or {@link #NOWHERE}. */
    public int placeWritten() {
        int address = board.lastWritten();
        if (address < 0) {
            return NOWHERE;
        }
        if (Board.isRam(address)) {
            return address & 0xFF;
        }
        int place = (address & Board.CARTRIDGE_LINE) == 0
                ? NOWHERE
                : cartridge.placeWrittenThrough(address & (Board.CARTRIDGE_LINE - 1));
        return place < FIRST_IN_DISPLAY_RAM ? NOWHERE : place;
    }

    /** The register of the TIA that the last instruction wrote, or {@link #NOWHERE}. */
    public int registerWritten() {
        int address = board.lastWritten();
        return (address & (Board.CARTRIDGE_LINE | Board.RIOT_LINE)) == 0 ? address & (TIA_REGISTERS - 1) : NOWHERE;
    }

    /** What was last written to a register of the TIA. */
    public int register(int register) {
        return board.tiaRegister(register);
    }

    /** Takes a cycle, as the processor's own write would. */
    public void writeRegister(int register, int value) {
        board.write(register, value);
    }

    /** The processor's cycles since the beam began its line, as of the last stop. */
    public int cycleOfLine() {
        return (int) (board.cycle() - tia.startOfLine());
    }

    private static boolean isInDisplayRam(int place) {
        return place >= FIRST_IN_DISPLAY_RAM && place < Board.CARTRIDGE_LINE;
    }
}
